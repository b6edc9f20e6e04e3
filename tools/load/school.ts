import { type Latency, pacedShots, summarise } from "./pace.ts";
import { Rig } from "./rig.ts";
import { shortScript } from "./scripts.ts";

const SHOTS_PER_SECOND = 500;
const CHURNING_PAIRS = 25;
const MEMORY_READINGS = 5;

export interface School {
  readonly armada: Latency;
  readonly baseline: Latency;
  readonly rssMb: number;
  /** With everyone still connected, after each fifth of the finished matches. */
  readonly rssMbWhileFinishing: readonly number[];
}

/** Many players at a human pace; then, while they stay connected, matches begun and finished. */
export async function measureSchool(
  matches: number,
  seconds: number,
  finished: number,
): Promise<School> {
  await using armada = await Rig.armada();
  await using baseline = await Rig.baseline();
  const runs = [];
  for (const rig of [armada, baseline]) {
    runs.push({ duels: await rig.duels(await rig.pairs(matches)), latencies: [] as number[] });
  }
  for (const round of ["warm-up", "first half", "second half"]) {
    for (const { duels, latencies } of runs) {
      const measured = await pacedShots(duels, SHOTS_PER_SECOND, seconds / 2);
      if (round !== "warm-up") latencies.push(...measured);
    }
  }
  const rssMb = armada.rssMb();
  for (const duel of runs[1]!.duels) duel.leave();

  const pairs = await armada.pairs(CHURNING_PAIRS);
  const rssMbWhileFinishing = [];
  while (rssMbWhileFinishing.length < MEMORY_READINGS) {
    await Promise.all(pairs.map(async (pair) => {
      for (let played = 0; played < finished / MEMORY_READINGS / pairs.length; played++) {
        const duel = await armada.duel(pair, shortScript);
        await duel.playOut();
        duel.leave();
      }
    }));
    rssMbWhileFinishing.push(armada.rssMb());
  }
  const [ours, bare] = runs.map(({ latencies }) => summarise(latencies));
  return { armada: ours!, baseline: bare!, rssMb, rssMbWhileFinishing };
}
