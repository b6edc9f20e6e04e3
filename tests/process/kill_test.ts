import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { CELLS, formatCell } from "../../game/grid.ts";
import { pick, seededRandom } from "../../game/random.ts";
import { ServerProcess } from "../../tools/server_process.ts";
import { Client } from "../support/client.ts";

const KILLS = 50;
const PAIRS = 6;

describe("kill -9 under load", () => {
  it(`loses no acknowledged action, ${KILLS} times over`, async () => {
    const folder = await Deno.makeTempDir();
    const start = () => ServerProcess.start(["--data", folder, "--no-rate-limit"]);
    const random = seededRandom(9);
    let server = await start();
    const bot = (name) => new Client((path, init) => fetch(server.origin + path, init)).asBot(name);

    /** The last view of each match that the server answered with. */
    const acknowledged = new Map();

    async function step(pair) {
      const view = acknowledged.get(pair.code);
      const match = `/matches/${pair.code}`;
      const unready = view?.players.findIndex(({ ready }) => !ready);
      const open = () =>
        CELLS.filter((cell) => view.players[1 - view.turn].board.join("")[cell] === ".");
      const { status, json } =
        await (!view || view.phase === "over"
          ? pair.bots[0].api("/matches", { opponent: "human", clock: 0 })
          : view.phase === "waiting"
          ? pair.bots[1].api(`${match}/join`, {})
          : view.phase === "placing"
          ? pair.bots[unready].api(`${match}/fleet`, { fleet: "random" })
          : pair.bots[view.turn].api(`${match}/shots`, { cell: formatCell(pick(open(), random)) }));
      assert(status < 300, JSON.stringify(json));
      acknowledged.set(pair.code = json.code, json);
    }

    async function playUntilKilled(pair) {
      try {
        while (true) await step(pair);
      } catch (error) {
        if (!(error instanceof TypeError)) throw error;
      }
    }

    async function assertNothingLost({ bots }, code) {
      const told = acknowledged.get(code);
      const { json: kept } = await bots[told.seat].api(`/matches/${code}`);
      assert(kept.version >= told.version, `${code} went back to version ${kept.version}`);
      assertEquals(kept.shots.slice(0, told.shots.length), told.shots);
      if (told.players[told.seat].ready) {
        assertEquals(kept.players[told.seat].fleet, told.players[told.seat].fleet);
      }
      if (told.phase === "over") assertEquals(kept, told);
      acknowledged.set(code, kept);
    }

    try {
      const pairs = [];
      while (pairs.length < PAIRS) {
        const pair = { bots: [await bot(`A${pairs.length}`), await bot(`B${pairs.length}`)] };
        await step(pair);
        pairs.push(pair);
      }
      for (let kill = 0; kill < KILLS; kill++) {
        const playing = Promise.all(pairs.map(playUntilKilled));
        await new Promise((resolve) => setTimeout(resolve, 10 + random() * 120));
        await server.stop("SIGKILL");
        await playing;
        server = await start();
        for (const pair of pairs) await assertNothingLost(pair, pair.code);
      }
      for (const [code, { players }] of acknowledged) {
        await assertNothingLost(pairs[players[0].name.slice(1)], code);
      }
      assert([...acknowledged.values()].some(({ shots }) => shots.length > 10));
    } finally {
      await server.stop();
      await Deno.remove(folder, { recursive: true });
    }
  });
});
