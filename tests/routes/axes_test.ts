import { assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { formatCell } from "../../game/grid.ts";
import { alertIn, SEA_FLEET, startBattle } from "../support/client.ts";
import { withServer } from "../support/test_server.ts";

const plain = (html) => html.replaceAll("\u00a0", " ");

async function battle(server, terms) {
  const [sari, budi] = [await server.person("Sari"), await server.person("Budi")];
  const { match, first, second } = await startBattle(sari, budi, terms);
  const shots = () => server.room.matches.view(null, match.slice(9)).position.shots;
  const fired = () => shots().map(({ cell }) => formatCell(cell)).join(" ");
  const refusalOf = async (action, fields) => {
    const { status, text } = await first.htmx(`${match}/${action}`, fields);
    return `${status} ${plain(alertIn(text))}`;
  };
  return { match, first, second, fired, refusalOf };
}

const headings = (scope, html) =>
  [...html.split('id="board-enemy"')[1].matchAll(new RegExp(`scope="${scope}"[^>]*>(.*?)<`, "g"))]
    .map(([, heading]) => heading).join(" ");

describe("a match with axes", () => {
  it(
    "numbers its boards, and tells of points, through a restart and into the rematch",
    withServer(async (server) => {
      const { match, first, second, fired } = await battle(server, {
        rules: "quick",
        axes: "quadrants",
      });
      await first.fire(match, "( -3 ; 3 )", "B1", "3,-2");
      assertEquals(fired(), "A1 B1 G6");
      server.restart();
      const page = plain(await second.page(match));
      assertEquals(headings("col", page), "−3 −2 −1 0 1 2 3");
      assertEquals(headings("row", page), "3 2 1 0 −1 −2 −3");
      assertMatch(page, /fired at \(3, −2\): miss.*aria-label="\(−3, 3\), Battleship, hit"/s);
      await first.do(`${match}/resign`);
      await first.do(`${match}/rematch`);
      assertStringIncludes(await second.page("/"), "Mini · four quadrants");
    }),
  );

  it(
    "says what is wrong with a point, at no cost",
    withServer(async (server) => {
      const { match, first, fired, refusalOf } = await battle(server, { axes: "xy" });
      await first.fire(match, "1,10", "10,6");
      const FAULTS = [
        ["", /^422 “” is not a point/],
        ["34", /^422 “34” is not a point/],
        ["1,2 3,4", /^422 “1,2 3,4” is not a point/],
        ["<b>", /^422 “&lt;b&gt;” is not a point/],
        ["0,4", /^422 \(0, 4\) is off the board\. x comes first/],
        ["4,11", /^422 \(4, 11\) is off the board\. y comes second/],
        ["1,10", /^409 \(1, 10\) is already known\. Did you swap x and y\?/],
        ["9,6", /^409 \(9, 6\) is already known\. Did you swap/],
        ["A1", /^409 You have already fired at \(1, 10\)/],
      ];
      for (const [cell, message] of FAULTS) {
        assertMatch(await refusalOf("shots", { cell }), message);
      }
      assertEquals(fired(), "A1 J5");
    }),
  );

  it(
    "names points while ships are placed",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      const match = await sari.do("/matches", { opponent: "cadet", axes: "xy" });
      await sari.do(`${match}/dock`, { cell: "A1" });
      const { text } = await sari.post(`${match}/dock`, { cell: "A2" });
      assertStringIncludes(plain(alertIn(text)), "(1, 9) – (3, 9) would touch");
    }),
  );

  it(
    "takes a volley and a weapon as points",
    withServer(async (server) => {
      const { match, first, second, fired } = await battle(server, {
        rules: "salvo",
        axes: "xy",
        clock: "0",
      });
      await first.do(`${match}/aim`, { cell: "(1,1) (2,1), 3;1 4 1 (5,1)" });
      await first.do(`${match}/aim`, { do: "fire" });
      assertEquals(fired(), "A10 B10 C10 D10 E10");

      const armed = await startBattle(first, second, {
        rules: "arsenal",
        axes: "xy",
        typing: "on",
      });
      await armed.first.do(`${armed.match}/aim`, { weapon: "torpedo" });
      assertStringIncludes(await armed.first.page(armed.match), "Type any cell of a row");
      for (const cell of ["5,10", "(5, 10)"]) await armed.first.do(`${armed.match}/aim`, { cell });
      assertMatch(plain(await armed.second.page(armed.match)), /y = 10: a hit at \(1, 10\)/);
    }),
  );

  it(
    "is refused on a board with no centre, or with axes that do not exist",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      const create = (fields) => sari.post("/matches", { opponent: "cadet", ...fields });
      const FAULTS = [
        [{ axes: "quadrants" }, "10 × 10 has none"],
        [{ axes: "polar" }, "letters, xy, quadrants"],
        [{ typing: "always" }, "typing="],
      ];
      for (const [fields, words] of FAULTS) {
        const { status, text } = await create(fields);
        assertEquals(status, 422);
        assertStringIncludes(alertIn(text), words);
      }
      assertEquals((await create({ axes: "quadrants", rules: "classic", size: "9" })).status, 303);
    }),
  );

  it(
    "is the same as ever to a bot",
    withServer(async (server) => {
      const [sari, bot] = [await server.person("Sari"), await server.bot("Robo")];
      const match = await sari.do("/matches", { opponent: "human", axes: "xy", typing: "on" });
      await bot.api(`${match}/join`, {});
      await bot.api(`${match}/fleet`, { fleet: SEA_FLEET });
      await sari.lockIn(match);
      if (await sari.isOnTurn(match)) await sari.fire(match, "1,1");
      assertEquals((await bot.api(`${match}/shots`, { cell: "3,4" })).json.error, "bad-cell");
      assertEquals((await bot.api(`${match}/shots`, { cell: "A1" })).json.shots.at(-1).cell, "A1");
      assertEquals((await bot.api(`${match}/shots`, { cell: "A1" })).json.error, "already-fired");
    }),
  );
});

describe("typing only", () => {
  it(
    "leaves no button on the enemy's board, and asks after a miss that looks swapped",
    withServer(async (server) => {
      const { match, first, second } = await battle(server, { axes: "xy", typing: "on" });
      assertFalse(/<button id="enemy-/.test(await first.page(match)));
      await first.fire(match, "1,10");
      const answer = await first.htmx(`${match}/shots`, { cell: "10,2" });
      assertStringIncludes(plain(answer.text), "Did you mean (2, 10)?");
      assertFalse((await second.page(match)).includes("Did you mean"));
      await second.fire(match, "1,1");
      const honestMiss = await first.htmx(`${match}/shots`, { cell: "1,9" });
      assertStringIncludes(honestMiss.text, "Both run from 1 to 10.");
    }),
  );

  it(
    "and the axes are a tournament's to choose, for every pairing",
    withServer(async (server) => {
      const host = await server.host();
      assertMatch(await host.page("/host"), /name="axes".*name="typing"/s);
      const terms = { rules: "quick", axes: "quadrants", typing: "on" };
      await host.do("/host/tournament", { minutes: "10", ...terms });
      server.restart();
      for (const name of ["Sari", "Budi"]) await (await server.person(name)).do("/tournament/join");
      server.time.advance(1000);
      const [{ setup: { rules } }] = server.room.matches.unfinished();
      assertEquals([rules.name, rules.axes, rules.typing], ["quick", "quadrants", true]);
    }),
  );
});

describe("the review of a match with axes", () => {
  it(
    "names points, also where a shot is tried again",
    withServer(async (server) => {
      const { match, first } = await startBattle(
        await server.person("Sari"),
        await server.person("Budi"),
        { axes: "xy" },
      );
      await first.fire(match, "1,10", "10,1");
      await first.do(`${match}/resign`);
      for (const path of ["review?move=2", "review/shots/2?cell=B1"]) {
        const text = (await first.page(`${match}/${path}`)).replace(/<[^>]*>/g, " ");
        assertEquals(
          [text.includes("(10,\u00a01)"), text.match(/\b[A-J]\d+\b/g)],
          [true, null],
          path,
        );
      }
    }),
  );
});
