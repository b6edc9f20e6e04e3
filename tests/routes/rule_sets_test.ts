import { assert, assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { formatCell } from "../../game/grid.ts";
import { alertIn, startBattle } from "../support/client.ts";
import { withServer } from "../support/test_server.ts";

async function battle(server, rules, fields = {}) {
  const [sari, budi] = [await server.person("Sari"), await server.person("Budi")];
  const { match, first, second } = await startBattle(sari, budi, { rules, ...fields });
  const { id } = server.room.players.byName(first === sari ? "Sari" : "Budi");
  const view = () => server.room.matches.view(id, match.slice(9));
  const aim = (fields) => first.do(`${match}/aim`, fields);
  const fired = () => view().position.shots.map(({ cell }) => formatCell(cell)).join(" ");
  return { match, first, second, view, aim, fired };
}

/** The enemy's cells that have this class. */
const cellsWith = (style, html) =>
  [...html.matchAll(/id="enemy-(\w+)" class="([^"]*)"/g)]
    .filter(([, , classes]) => classes.split(" ").includes(style)).map(([, name]) => name).join(
      " ",
    );

async function assertRefused(answer, status, words) {
  assertEquals((await answer).status, status);
  assertStringIncludes(alertIn((await answer).text), words);
}

describe("a quick match", () => {
  it(
    "has a board of 7 x 7, and nothing beyond it",
    withServer(async (server) => {
      const { match, first } = await battle(server, "quick");
      const page = await first.page(match);
      assertEquals(cellsWith("cell", page).split(" ").length, 49);
      const watched = await server.visitor().page(match);
      assertStringIncludes(watched, "Sink all 4 ships, which never touch");
      await assertRefused(first.post(`${match}/shots`, { cell: "H1" }), 422, "on this board");
      await first.fire(match, "A1", "B1", "C1");
      const { text } = await first.htmx(`${match}/shots`, { cell: "D1" });
      assertStringIncludes(text, "Battleship sunk!");
    }),
  );
});

describe("a volley", () => {
  for (
    const cells of ["A1 B1 A9 B9 J10", "a1,b1, a9;b9  j10", "A 1 B 1 9A 9b J10", "A1B1A9B9J10"]
  ) {
    it(
      `is read from "${cells}"`,
      withServer(async (server) => {
        const { match, first, second, fired } = await battle(server, "salvo");
        await first.do(`${match}/shots`, { cells });
        assertEquals(fired(), "A1 B1 A9 B9 J10");
        assertStringIncludes(
          await second.page(match),
          "5 shots: hits at A1, B1, A9, B9! Destroyer sunk!",
        );
        await assertRefused(second.post(`${match}/shots`, { cells }), 422, "exactly 4 different");
      }),
    );
  }

  it(
    "is refused whole if any of it is wrong",
    withServer(async (server) => {
      const { match, first, fired } = await battle(server, "salvo");
      for (const fields of [{}, { cell: "A1" }, { cells: "A1 A1 B1 C1 D1" }]) {
        await assertRefused(first.post(`${match}/shots`, fields), 422, "exactly 5 different cells");
      }
      await assertRefused(first.post(`${match}/shots`, { cells: "A1 B1 C1 D1 K1" }), 422, "“K1”");
      assertEquals(fired(), "");
    }),
  );

  it(
    "is marked and unmarked click by click, through a restart",
    withServer(async (server) => {
      const { match, first, aim, fired } = await battle(server, "salvo");
      await assertRefused(first.post(`${match}/aim`, { do: "fire" }), 409, "Nothing is marked");
      for (const cell of ["A1", "B2", "C3", "B2"]) await aim({ cell });
      server.restart();
      const page = await first.page(match);
      assertEquals(cellsWith("marked", page), "A1 C3");
      assertStringIncludes(page, "Mark 3 more cells.");
      await assertRefused(first.post(`${match}/aim`, { do: "fire" }), 422, "exactly 5");
      await aim({ cell: "D4 E5 F6" });
      await assertRefused(first.post(`${match}/aim`, { cell: "G7" }), 422, "exactly 5");
      await aim({ do: "fire" });
      assertEquals(fired(), "A1 C3 D4 E5 F6");
    }),
  );

  it(
    "goes off as far as it is marked when the time is up",
    withServer(async (server) => {
      const { match, second, aim, fired } = await battle(server, "salvo");
      await aim({ cell: "A1 J1" });
      server.time.advance(30_250);
      assertEquals(fired(), "A1 J1");
      assert(await second.isOnTurn(match));
    }),
  );
});

describe("a weapon", () => {
  const USES = {
    bomb: ["B1", "A1 B1 C1 B2", "bombed B1: hits at B1, A1, C1!"],
    torpedo: ["J2", "A2 B2 C2 D2 E2 F2 G2 H2 I2 J2", "along row 2: no hit."],
    sonar: ["A2", "A1 B1 A2 B2 A3 B3", "sonar at A2: 4 ship cells"],
  };
  for (const [weapon, [cell, reach, news]] of Object.entries(USES)) {
    it(
      `shows its reach first, and works once: ${weapon}`,
      withServer(async (server) => {
        const { match, first, second, aim } = await battle(server, "arsenal");
        await aim({ weapon });
        await aim({ cell: "F6" });
        await aim({ cell });
        server.restart();
        assertEquals(cellsWith("in-reach", await first.page(match)), reach);
        await aim({ cell });
        assertStringIncludes(await second.page(match), news);
        await second.do(`${match}/shots`, { weapon: weapon.toUpperCase(), cell });
        for (const route of ["shots", "aim"]) {
          await assertRefused(first.post(`${match}/${route}`, { weapon, cell: "F6" }), 409, weapon);
        }
      }),
    );
  }

  it(
    "can be put away, and a click is then one shot",
    withServer(async (server) => {
      const { aim, fired } = await battle(server, "arsenal");
      for (const step of [{ weapon: "bomb" }, { cell: "C3" }, { weapon: "none" }, { cell: "C3" }]) {
        await aim(step);
      }
      assertEquals(fired(), "C3");
    }),
  );

  it(
    "goes off when the time is up only if it was aimed",
    withServer(async (server) => {
      const { match, second, aim, view, fired } = await battle(server, "arsenal");
      await aim({ weapon: "bomb" });
      server.time.advance(30_250);
      await second.fire(match, "J10");
      assertEquals([fired(), view().armed], ["J10", null]);
      await aim({ weapon: "bomb" });
      await aim({ cell: "J1" });
      server.time.advance(30_250);
      assertEquals(fired(), "J10 J1 I1 J2");
    }),
  );

  it(
    "is not there under other rules",
    withServer(async (server) => {
      const { match, first } = await battle(server, "classic");
      await assertRefused(
        first.post(`${match}/shots`, { weapon: "bomb", cell: "A1" }),
        409,
        "bomb",
      );
      assertFalse(/turns\.(css|js)|id="orders"/.test(await first.page(match)));
    }),
  );

  it(
    "changes what the coach shows, even if it fires nothing",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      const match = await sari.do("/matches", { opponent: "cadet", rules: "arsenal" });
      await sari.lockIn(match, "random");
      await server.settle();
      await sari.do(`${match}/coach`, { coach: "on" });
      const heat = async () => (await sari.page(match)).match(/data-heat="\d+"/g).join();
      const before = await heat();
      await sari.do(`${match}/shots`, { weapon: "sonar", cell: "E5" });
      assert(await heat() !== before);
    }),
  );

  it(
    "is a move of the review",
    withServer(async (server) => {
      const { match, first, second } = await battle(server, "arsenal");
      await first.do(`${match}/shots`, { weapon: "sonar", cell: "A1" });
      await second.do(`${match}/shots`, { weapon: "bomb", cell: "J10" });
      await first.fire(match, "J10");
      await first.do(`${match}/resign`);
      const move = (number) => first.page(`${match}/review?move=${number}`);
      assertMatch(await move(1), /Move 1 of 3.*2 ship cells.*in bits/s);
      assertMatch(await move(2), /bombed J10: no hit.*The best aim was/s);
      assertMatch(await move(3), /fired at J10: miss.*shots\/\d+">Move 3: J10</s);
    }),
  );
});

describe("own rules", () => {
  for (
    const [size, ships] of [["8", "4,3,2"], ["8 x 8", "2 3 4"], [" 8×8", "4; 3; 2;"], [
      "8",
      "4-3-2",
    ]]
  ) {
    it(
      `are read from "${size}" and "${ships}"`,
      withServer(async (server) => {
        const sari = await server.person("Sari");
        const match = await sari.do("/matches", { opponent: "human", size, ships, touching: "ON" });
        assertStringIncludes(await sari.page(match), "Own rules · 8 × 8 · ships 4 3 2 · may touch");
      }),
    );
  }

  const FAULTS = [
    [{ size: "5" }, "from 6 to 10"],
    [{ size: "7x8" }, "“7x8”"],
    [{ ships: "4,six" }, "“six”"],
    [{ ships: "6" }, "1 to 5"],
    [{ ships: "1 1 1 1 1 1 1 1 1 1 1" }, "that one has 11"],
    [{ touching: "maybe" }, "touching="],
    [{ size: "6" }, "Choose a board of"],
    [{ ships: "5 5 5 5 5 5 5 5 5 5" }, "try the ships"],
  ];
  for (const [fields, words] of FAULTS) {
    it(
      `with ${JSON.stringify(fields)} say what to change`,
      withServer(async (server) => {
        const sari = await server.person("Sari");
        await assertRefused(sari.post("/matches", { opponent: "admiral", ...fields }), 422, words);
      }),
    );
  }

  it(
    "have their own average in the review",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      const match = await sari.do("/matches", { opponent: "cadet", size: "6", ships: "3 2" });
      await sari.lockIn(match, "random");
      await sari.do(`${match}/resign`);
      assertStringIncludes(await sari.page(`${match}/review`), "The average is …");
      assertMatch(await sari.page(`${match}/review?hiding`), /The average is \d+;/);
    }),
  );
});

describe("the lobby", () => {
  const chosen = async (player) =>
    /value="(\w+)" aria-pressed="true"/.exec(await player.page("/"))[1];

  it(
    "remembers the rules last chosen, for its forms only",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      assertEquals(await chosen(sari), "sea");
      await sari.do("/lobby/rules", { rules: "salvo" });
      assertEquals(await chosen(sari), "salvo");
      await sari.do("/matches", { opponent: "cadet", rules: "Quick" });
      await sari.do("/matches", { opponent: "cadet" });
      assertEquals(await chosen(sari), "quick");
      assertEquals(server.room.matches.unfinished().at(-1).setup.rules.name, "sea");
    }),
  );

  it(
    "pairs a Quick match with one for the same rules",
    withServer(async (server) => {
      const quick = async (name, rules) =>
        (await server.person(name)).do("/lobby/quick", { rules });
      const [salvo, sea] = [await quick("Sari", "salvo"), await quick("Budi", "")];
      assertEquals([await quick("Dewi", "sea"), await quick("Eka", "salvo")], [sea, salvo]);
    }),
  );
});
