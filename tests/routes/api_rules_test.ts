import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { LEVEL_NAMES } from "../../game/ai/levels.ts";
import { CLASSIC_FLEET } from "../support/client.ts";
import { checked } from "../support/openapi.ts";
import { withServer } from "../support/test_server.ts";

/** The plainest legal turn: any weapon left, or else the last open cells. */
function turnIn({ seat, volley, players }) {
  const open = players[1 - seat].board.flatMap((marks, row) =>
    [...marks].flatMap((mark, column) => mark === "." ? "ABCDEFGHIJ"[column] + (row + 1) : [])
  );
  const [weapon] = players[seat].weapons;
  return weapon ? { weapon, cell: open[0] } : { cells: open.slice(-volley) };
}

describe("a bot", () => {
  const TERMS = [
    { rules: "quick" },
    { rules: "salvo" },
    { rules: "arsenal" },
    { rules: "salvo", size: 6, ships: [3, 2, 1], touching: false },
  ];
  for (const terms of TERMS) {
    it(
      `plays ${JSON.stringify(terms)} to the end against every level`,
      withServer(async (server) => {
        const bot = await server.bot("Robo");
        for (const opponent of LEVEL_NAMES) {
          const match = `/matches/${(await bot.api("/matches", { opponent, ...terms })).json.code}`;
          let { json: view } = await bot.api(`${match}/fleet`, { fleet: "random" });
          while (view.phase !== "over") {
            const answer = view.turn === view.seat
              ? await bot.api(`${match}/shots`, turnIn(view))
              : await bot.api(`${match}?after=${view.version}`);
            assertEquals(answer.status, 200, answer.text);
            view = answer.json;
          }
          assertEquals([view.reason, view.players[0].board.length], ["sunk", view.rules.size]);
          server.restart();
          assertEquals((await checked({ api: bot.api.bind(bot) }).api(match)).json, view);
          if (opponent === "admiral") await server.visitor().page(`${match}/review?move=2`);
        }
      }),
    );
  }

  it(
    "is told what it has left, and what its sonar heard",
    withServer(async (server) => {
      const bots = [checked(await server.bot("One")), checked(await server.bot("Two"))];
      const { json: { code } } = await bots[0].api("/matches", {
        opponent: "human",
        rules: "arsenal",
      });
      await bots[1].api(`/matches/${code}/join`, {});
      for (const bot of bots) await bot.api(`/matches/${code}/fleet`, { fleet: CLASSIC_FLEET });
      const { turn } = (await bots[0].api(`/matches/${code}`)).json;
      const fire = async (seat, body) =>
        (await bots[seat].api(`/matches/${code}/shots`, body)).json;

      const { players, shots } = await fire(turn, { weapon: "sonar", cell: "B2" });
      assertEquals(players[turn].sonar, { cell: "B2", count: 6 });
      assertEquals([players[turn].weapons, players[1 - turn].sonar, shots], [
        ["bomb", "torpedo"],
        null,
        [],
      ]);
      assertEquals((await fire(1 - turn, { cells: ["A1", "A2"] })).error, "bad-volley");
      await fire(1 - turn, { cell: "A1" });
      assertEquals((await fire(turn, { weapon: "sonar", cell: "B2" })).error, "no-weapon");
    }),
  );

  it(
    "is offered other rules only if it asks for them",
    withServer(async (server) => {
      const [sari, bot] = [await server.person("Sari"), await server.bot("Robo")];
      for (const terms of [{ rules: "classic" }, { rules: "salvo" }, { ships: "2" }]) {
        await sari.do("/matches", { opponent: "human", ...terms });
      }
      await sari.do("/challenges", { name: "Robo", rules: "quick" });
      const offered = async (path) =>
        (await bot.api(path)).json.matches.map(({ rules }) => rules.name);
      assertEquals(await offered("/matches"), ["classic"]);
      assertEquals(await offered("/matches?rules=all"), ["classic", "salvo", "own", "quick"]);
      assertEquals((await bot.api("/matches", { opponent: "device" })).json.error, "bad-opponent");
    }),
  );
});

describe("a tournament under other rules", () => {
  it(
    "admits only bots that know them, and evens out the first shot",
    withServer(async (server) => {
      const host = await server.host();
      await host.do("/host/tournament", { minutes: "20", field: "both", rules: "salvo" });
      const bots = [await server.bot("One"), await server.bot("Two")];
      const { status, json } = await bots[0].api("/tournament/join", {});
      assertEquals(status, 409);
      assertStringIncludes(json.message, "?rules=all");

      let lead = 0;
      for (let round = 0; round < 10; round++) {
        // Whoever resigns at once rests for a minute.
        for (const bot of bots) await bot.api("/tournament/leave", {});
        server.time.advance(60_000);
        for (const bot of bots) await bot.api("/tournament/join?rules=all", {});
        server.time.advance(250);
        const match = `/matches/${(await bots[0].api("/tournament")).json.match}`;
        for (const bot of bots) await bot.api(`${match}/fleet`, { fleet: "random" });
        const { json: view } = await bots[0].api(match);
        assertEquals(view.volley, 5);
        lead += view.turn === view.seat ? 1 : -1;
        assert(Math.abs(lead) <= 1);
        await bots[round % 2].api(`${match}/resign`, {});
      }
    }),
  );
});
