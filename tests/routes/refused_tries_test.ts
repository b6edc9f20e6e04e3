import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { formatCell } from "../../game/grid.ts";
import { LADDER } from "../../game/practice/stages.ts";
import { formatBerth } from "../../game/ship.ts";
import { cellsMarked } from "../../game/waters.ts";
import { renderWays } from "../../views/practice/ways.ts";
import { alertIn, startBattle } from "../support/client.ts";
import { withServer } from "../support/test_server.ts";

const BOARD = /<button id="question-/;
const exerciseAt = (server, number) =>
  server.room.practice.exercise("7A", number, { asker: "test" });
const battle = async (server, terms) =>
  startBattle(await server.person("Sari"), await server.person("Budi"), terms);

describe("a refused try", () => {
  it(
    "stays on the practice board, for the host and for a pupil without scripts",
    withServer(async (server) => {
      const [host, sari] = [await server.host(), await server.person("Sari")];
      const known = formatCell(cellsMarked((await exerciseAt(server, 13)).waters, "miss")[0]);
      for (const [cell, status] of [[known, 409], ["Z9", 422]]) {
        const replies = [
          await host.get(`/practice/7A/13?cell=${cell}`),
          await sari.post("/practice/7A/13", { cell }),
        ];
        for (const reply of replies) {
          assertEquals(reply.status, status);
          assertMatch(reply.text, BOARD);
          assertStringIncludes(alertIn(reply.text), cell);
        }
      }
    }),
  );

  it(
    "stays on a review's board, in the match's axes",
    withServer(async (server) => {
      const { match, first } = await battle(server, { axes: "xy" });
      await first.fire(match, "1,10", "10,1");
      await first.do(`${match}/resign`);
      const { status, text } = await first.get(`${match}/review/shots/2?cell=A1`);
      assertEquals(status, 409);
      assertMatch(text, BOARD);
      assertMatch(alertIn(text), /already fired at \(1,\s10\)/);
    }),
  );
});

describe("a cell's letter and number", () => {
  it(
    "do not fire where points must be typed",
    withServer(async (server) => {
      const { match, first } = await battle(server, { axes: "xy", typing: "on" });
      for (const action of ["shots", "aim"]) {
        const { status, text } = await first.post(`${match}/${action}`, { cell: "B2" });
        assertEquals(status, 422);
        assertStringIncludes(alertIn(text), "“B2” is not a point");
      }
    }),
  );

  it(
    "tell apart the costly shots of one volley",
    withServer(async (server) => {
      const { match, first, second } = await battle(server, { rules: "salvo" });
      await first.do(`${match}/shots`, { cells: "J10 A10 J1 I10 J9" });
      await second.do(`${match}/resign`);
      const page = await first.page(`${match}/review`);
      const labels = [...page.matchAll(/class="button" href="[^"]*shots\/\d+">(Move [^<]+)/g)]
        .map(([, label]) => label);
      assert(labels.length > 1);
      assertEquals(new Set(labels).size, labels.length);
    }),
  );
});

describe("the ways that practice lists", () => {
  it(
    "have their tick beside the ship that covers the cell",
    withServer(async (server) => {
      let later = 0;
      for (let number = 1; number <= LADDER.length; number++) {
        const exercise = await exerciseAt(server, number);
        const [best] = exercise.right;
        const { listed } = exercise.count;
        const ticked = [...renderWays(exercise, best, "en").matchAll(/✓ ([^<]+)/g)];
        const covering = listed.flat().filter((berth) => berth.includes(best));
        assertEquals(ticked.map(([, name]) => name), covering.map(formatBerth));
        later += listed.filter((way) => way.findIndex((berth) => berth.includes(best)) > 0).length;
      }
      assert(later > 0);
    }),
  );
});
