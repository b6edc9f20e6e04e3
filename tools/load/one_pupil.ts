import { ServerProcess } from "../server_process.ts";
import { pacedShots, percentile } from "./pace.ts";
import { Rig } from "./rig.ts";

const PESTERINGS = [
  "offers",
  "ownRules",
  "renames",
  "random",
  "reviews",
  "practice",
  "pages",
  "programs",
];
const MATCHES = 20;
const SHOTS_PER_SECOND = 100;

/**
 * For each action, the median time of the others' shots while one player repeats it, as a ratio to
 * the same room just before. Twenty more pupils watch the lobby, so that redrawing it has its cost.
 */
export async function measureOnePupil(seconds: number): Promise<Record<string, number>> {
  await using rig = await Rig.armada([]);
  const pairs = await rig.pairs(MATCHES);
  const played = await rig.duels(pairs);
  await Promise.all(played.map((duel) => duel.playOut().then(() => duel.leave())));
  const lobbies = await Promise.all(
    pairs.map(async () => (await rig.player()).listen("/lobby/socket", () => {})),
  );

  async function median(): Promise<number> {
    const duels = await rig.duels(pairs);
    const latencies = await pacedShots(duels, SHOTS_PER_SECOND, seconds);
    for (const duel of duels) await duel.giveUp();
    return percentile(latencies, 0.5);
  }

  const ratios: Record<string, number> = {};
  for (const action of PESTERINGS) {
    const quiet = await median();
    const command = [Deno.execPath(), "run", "--no-remote", "--allow-net", "tools/load/pest.ts"];
    const pest = new ServerProcess([
      ...command,
      rig.server.origin,
      action,
      ...played.map(({ path }) => path),
    ]);
    await pest.waitFor(/looping/);
    ratios[action] = await median().finally(() => pest.stop()) / quiet;
  }
  for (const socket of lobbies) socket.close();
  return ratios;
}
