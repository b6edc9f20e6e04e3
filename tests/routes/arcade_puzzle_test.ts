import { assertEquals, assertMatch, assertNotEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { GOAL, RANKED_FROM } from "../../game/arcade/puzzle.ts";
import { boardIn, solutionOf } from "../game/arcade/solving.ts";
import { withServer } from "../support/test_server.ts";

const PATH = "/arcade/puzzle";
const isHard = (moves) => moves >= RANKED_FROM;

/** Shuffles until the deal's length is as wanted, stops, and returns the solution. */
async function begin(player, wanted = isHard) {
  while (true) {
    await player.do(PATH, { do: "shuffle" });
    const solution = solutionOf(boardIn((await player.htmx(PATH, { do: "stop" })).text));
    if (wanted(solution.length)) return solution;
  }
}

async function slide(player, tiles) {
  for (const tile of tiles) await player.do(PATH, { tile });
  return await player.page(PATH);
}

const ownBest = (html) => /Your best <b>(.*?)<\/b>/.exec(html)?.[1];

describe("the puzzle's routes", () => {
  it(
    "deal anew with the tiles locked, until Stop keeps the deal on show",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      assertEquals(await sari.do(PATH, { do: "shuffle" }), PATH);
      const first = boardIn(await sari.page(PATH));
      assertEquals(boardIn(await slide(sari, solutionOf(first))), first);

      const line = await server.socket(sari, `${PATH}/socket`);
      line.frames.length = 0;
      server.time.advance(500);
      const second = boardIn(await line.until("tray"));
      assertNotEquals(second, first);
      await sari.do(PATH, { do: "stop" });
      server.time.advance(2000);
      assertEquals(boardIn(await sari.page(PATH)), second);
    }),
  );

  it(
    "compare a win with the fewest moves, and keep only a better run",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      const run = async (detours, ms) => {
        const solution = await begin(sari);
        server.time.advance(ms);
        return [
          await slide(sari, [...Array(2 * detours).fill(solution[0]), ...solution]),
          solution.length,
        ];
      };
      const [won, fewest] = await run(1, 3000);
      assertStringIncludes(won, `Solved in ${fewest + 2} moves; the fewest possible is ${fewest}.`);
      assertEquals(ownBest(won), "+2 moves · 0:03");
      assertEquals(ownBest((await run(2, 1000))[0]), "+2 moves · 0:03");
      assertEquals(ownBest((await run(1, 2000))[0]), "+2 moves · 0:02");
      assertEquals(ownBest((await run(0, 9000))[0]), "Perfect · 0:09");
    }),
  );

  it(
    "leave hinted runs and easy deals out of the bests",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      const solution = await begin(sari);
      assertStringIncludes(
        (await sari.htmx(PATH, { do: "hint" })).text,
        `slide tile ${solution[0]}`,
      );
      assertEquals(boardIn(await slide(sari, solution)), GOAL);
      const easy = await slide(sari, await begin(sari, (moves) => !isHard(moves)));
      assertMatch(easy, /Perfect!.*too easy/);
      assertEquals(ownBest(easy), undefined);
    }),
  );

  it(
    "keep a puzzle through a restart, and charge no downtime",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      const [first, ...rest] = await begin(sari);
      server.time.advance(5000);
      const board = boardIn(await slide(sari, [first]));
      server.restart(3_600_000);
      assertEquals(boardIn(await sari.page(PATH)), board);
      server.time.advance(2000);
      server.time.jump({ wall: 600_000, monotonic: 600_000 });
      server.time.advance(250);
      assertEquals(ownBest(await slide(sari, rest)), "Perfect · 0:05");
    }),
  );

  it(
    "save neither the winning move nor its best if the disk fails",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      const solution = await begin(sari);
      const board = boardIn(await slide(sari, solution.slice(0, -1)));
      server.database.exec(`CREATE TRIGGER full BEFORE INSERT ON arcade_saves
                          BEGIN SELECT RAISE(ABORT, 'disk full'); END`);
      assertEquals((await sari.htmx(PATH, { tile: solution.at(-1) })).status, 503);
      assertEquals(server.reports.splice(0).length, 1);
      const page = await sari.page(PATH);
      assertEquals([boardIn(page), ownBest(page)], [board, undefined]);
    }),
  );

  it(
    "refuse a tile that does not exist",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      for (const tile of ["0", "9", "1.0", "x"]) {
        assertEquals((await sari.htmx(PATH, { tile })).status, 422);
      }
    }),
  );
});
