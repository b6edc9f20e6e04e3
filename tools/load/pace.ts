import { setTimeout as sleep } from "node:timers/promises";
import type { Duel } from "./duel.ts";

export interface Latency {
  readonly p50: number;
  readonly p99: number;
  readonly max: number;
}

export function percentile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.round((samples.length - 1) * share)]!;
}

export function summarise(samples: readonly number[]): Latency {
  return {
    p50: percentile(samples, 0.5),
    p99: percentile(samples, 0.99),
    max: percentile(samples, 1),
  };
}

/** Fires round the matches at a steady rate, however slowly earlier shots are being answered. */
export async function pacedShots(
  duels: readonly Duel[],
  perSecond: number,
  seconds: number,
): Promise<number[]> {
  const latencies: number[] = [];
  const pending = duels.map(() => Promise.resolve());
  const start = performance.now();
  for (let shot = 0; shot < perSecond * seconds; shot++) {
    const early = start + shot * 1000 / perSecond - performance.now();
    if (early > 0) await sleep(early);
    const index = shot % duels.length;
    const duel = duels[index]!;
    pending[index] = pending[index]!.then(async () => {
      if (!duel.over) latencies.push(await duel.shoot());
    });
  }
  await Promise.all(pending);
  return latencies;
}
