import { assertEquals, assertFalse, assertMatch } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { formatCell } from "../../game/grid.ts";
import { Database } from "../../store/database.ts";
import { migrate, MIGRATIONS } from "../../store/schema.ts";
import { Store } from "../../store/store.ts";
import { postStep } from "../support/programs.ts";
import { withServer } from "../support/test_server.ts";

/** The text of each row of the list. */
async function rowsOn(visitor, path = "/bots") {
  const [, body = ""] = /<tbody>(.*)<\/tbody>/s.exec(await visitor.page(path)) ?? [];
  return body.split("</tr>").slice(0, -1).map((row) => row.replace(/(\s|<[^>]*>)+/g, " ").trim());
}

async function lose(bot, opponent) {
  const { code } = (await bot.api("/matches", { opponent })).json;
  await bot.api(`/matches/${code}/fleet`, { fleet: "random" });
  await bot.api(`/matches/${code}/resign`, {});
}

/** Cheats, by reading the computer's fleet. */
async function win(server, bot, opponent) {
  const { code } = (await bot.api("/matches", { opponent })).json;
  await bot.api(`/matches/${code}/fleet`, { fleet: "random" });
  await server.settle();
  const { fleets } = server.room.matches.view(server.room.players.computer(opponent).id, code);
  for (const cell of fleets[1].flatMap(({ cells }) => cells)) {
    await bot.api(`/matches/${code}/shots`, { cell: formatCell(cell) });
  }
}

describe("the list of bots", () => {
  it(
    "has each bot's record against each level, and its owner",
    withServer(async (server) => {
      const [robo, sari] = [await server.bot("Robo"), await server.person("Sari")];
      await win(server, robo, "cadet");
      for (const level of ["cadet", "captain"]) await lose(robo, level);
      await postStep(sari, "/bots/editor/league");
      assertEquals(await rowsOn(sari), [
        "Sari-bot by Sari 1200 – – – – – – –",
        "Robo 1200 1/2 – – – – 0/1 –",
      ]);
    }),
  );

  it(
    "goes on over pages, without the bots that the host has removed",
    withServer(async (server) => {
      for (let number = 1; number <= 52; number++) await server.bot(`Bot ${number}`);
      const host = await server.host();
      await host.do(`/host/players/${server.room.players.byName("Bot 2").id}/remove`);
      assertEquals((await rowsOn(host)).length, 50);
      assertEquals(await rowsOn(host, "/bots?page=2"), ["Bot 1 1200 – – – – – – –"]);
    }),
  );

  it("counts the matches that an earlier release stored", () => {
    const database = new Database(":memory:");
    migrate(database, MIGRATIONS.slice(0, 1));
    database.exec(`
      INSERT INTO players (id, kind, name, rating) VALUES (1, 'computer', 'hunter', 0), (2, 'bot', 'Robo', 0);
      INSERT INTO matches (id, code, setup, created_at) VALUES (1, 'A', '{}', 0), (2, 'B', '{}', 0), (3, 'C', '{}', 0);
      INSERT INTO results (match_id, verdict, seat, player_id, opponent_id, ended_at, score, shots, hits, misses)
        SELECT *, 0, 0, 0, 0, 0 FROM (VALUES (1, 'win', 0, 2, 1), (1, 'loss', 1, 1, 2),
          (2, 'loss', 0, 2, 1), (2, 'win', 1, 1, 2), (3, 'void', 0, 2, 1), (3, 'void', 1, 1, 2))`);
    migrate(database);
    assertEquals(new Store(database).record.bots(null, 9, 0).map(({ against }) => against), [{
      hunter: { won: 1, played: 2 },
    }]);
    database.close();
  });
});

describe("a page of another origin", () => {
  const origin = "http://armada.test:8080";
  const allowed = ({ headers }) =>
    ["origin", "credentials"].map((name) => headers.get(`access-control-allow-${name}`));

  it(
    "may register and use a token, and read refusals",
    withServer(async (server) => {
      const page = Object.assign(server.visitor(), { headers: { origin } });
      const preflight = await page.request("/api/v1/matches", { method: "OPTIONS" });
      assertEquals([preflight.status, ...allowed(preflight)], [204, "*", null]);
      assertMatch(preflight.headers.get("access-control-allow-headers"), /authorization/);
      await page.asBot("Webby");
      for (const [opponent, status] of [["cadet", 201], ["pirate", 422]]) {
        const answer = await page.api("/matches", { opponent });
        assertEquals([answer.status, ...allowed(answer)], [status, "*", null]);
      }
      assertEquals(page.cookies.size, 0);
    }),
  );

  it(
    "gets nothing by a cookie",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      sari.headers.origin = origin;
      assertEquals((await sari.api("/matches", { opponent: "cadet" })).status, 401);
      for (const path of ["/matches", "/bots/editor", "/bots/editor/league", "/api/../matches"]) {
        assertEquals((await sari.post(path, { opponent: "cadet" })).status, 403, path);
      }
      assertFalse((await sari.get("/bots/editor")).headers.has("access-control-allow-origin"));
    }),
  );
});
