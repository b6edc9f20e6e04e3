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

export interface Disturbances {
  /** For each action, while one player repeats it. */
  readonly besideOnePupil: Record<string, number>;
  /** While a class fetches Python, from the first request that the server has had for it. */
  readonly besidePython: number;
}

/**
 * The median time of the others' shots, as a ratio to the same room just before.
 * Twenty more pupils watch the lobby, so that redrawing it has its cost.
 */
export async function measureOnePupil(seconds: number): Promise<Disturbances> {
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

  async function beside(script: string, ...args: string[]): Promise<number> {
    const quiet = await median();
    const command = [Deno.execPath(), "run", "--no-remote", "--allow-net", `tools/load/${script}`];
    const other = new ServerProcess([...command, rig.server.origin, ...args]);
    await other.waitFor(/looping/);
    return await median().finally(() => other.stop()) / quiet;
  }

  const besideOnePupil: Record<string, number> = {};
  for (const action of PESTERINGS) {
    besideOnePupil[action] = await beside("pest.ts", action, ...played.map(({ path }) => path));
  }
  const besidePython = await beside("python_class.ts");
  for (const socket of lobbies) socket.close();
  return { besideOnePupil, besidePython };
}
