import { Rig } from "./rig.ts";

export interface Cost {
  readonly cpuUsPerShot: number;
  readonly shotsPerSecond: number;
  readonly bytesPerShot: number;
}

const WARM_UP_ROUNDS = 2;

/**
 * Whole matches as fast as they will go; setting them up is not timed. The two servers take rounds
 * in turn, so that both meet the same state of the machine.
 */
export async function measureSaturation(
  matches: number,
  rounds: number,
): Promise<{ armada: Cost; baseline: Cost }> {
  await using armada = await Rig.armada();
  await using baseline = await Rig.baseline();
  const runs = [];
  for (const rig of [armada, baseline]) {
    runs.push({ rig, pairs: await rig.pairs(matches), shots: 0, bytes: 0, cpuMs: 0, ms: 0 });
  }
  for (let round = -WARM_UP_ROUNDS; round < rounds; round++) {
    for (const run of runs) {
      const duels = await run.rig.duels(run.pairs);
      const [cpuMs, startedAt] = [run.rig.cpuMs(), performance.now()];
      await Promise.all(duels.map((duel) => duel.playOut()));
      if (round >= 0) {
        run.cpuMs += run.rig.cpuMs() - cpuMs;
        run.ms += performance.now() - startedAt;
        for (const { shots, bytes } of duels) {
          [run.shots, run.bytes] = [run.shots + shots, run.bytes + bytes];
        }
      }
      for (const duel of duels) duel.leave();
    }
  }
  const [ours, bare] = runs.map(({ shots, bytes, cpuMs, ms }) => ({
    cpuUsPerShot: cpuMs * 1000 / shots,
    shotsPerSecond: shots * 1000 / ms,
    bytesPerShot: bytes / shots,
  }));
  return { armada: ours!, baseline: bare! };
}
