import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { startBattle } from "../../support/client.ts";
import {
  defeat,
  enter,
  entrants,
  matchOf,
  shownStandings,
  viewOf,
} from "../../support/match_day.ts";
import { rowsOf } from "../../support/school.ts";
import { withServer } from "../../support/test_server.ts";

describe("a tournament's points", () => {
  it(
    "never come from a second name that keeps resigning, which rests after each",
    withServer(async (server) => {
      const { host, players: [sari, stooge] } = await entrants(server, ["Sari", "Stooge"]);
      for (let round = 0; round < 3; round++) {
        await stooge.do(`${matchOf(server, stooge)}/resign`);
        await sari.do("/tournament/leave");
        await stooge.do("/tournament/leave");
        await stooge.do("/tournament/join");
        assertStringIncludes(await stooge.page("/tournament"), "you rest for a minute");
        // The rest is on the play clock, which the time of day does not move.
        server.time.jump({ wall: -3_600_000 });
        await sari.do("/tournament/join");
        server.time.advance(15_000);
        await sari.do("/tournament/leave");
        server.time.advance(44_500);
        await sari.do("/tournament/join");
        assertEquals(viewOf(server, stooge), undefined);
        server.time.advance(750);
      }
      assertEquals(await shownStandings(server), [["Sari", 0, 0, 0, 0, 0, 0], [
        "Stooge",
        0,
        0,
        0,
        3,
        0,
        0,
      ]]);
      assertEquals(
        (await host.page("/host/tournaments/1")).match(/walkover \(no points/g).length,
        3,
      );
      const rows = await rowsOf(host, "/host/results.csv");
      assertEquals([rows[0].at(-1), rows[1].at(-1)], ["Note", "walkover (no points)"]);
    }),
  );

  it(
    "are none at the bell for someone who has fired no shot",
    withServer(async (server) => {
      const { host, players: [sari, budi] } = await entrants(server, ["Sari", "Budi"]);
      const match = matchOf(server, sari);
      for (const player of [sari, budi]) await player.lockIn(match);
      const [shooter, idler] = await sari.isOnTurn(match) ? [sari, budi] : [budi, sari];
      await shooter.fire(match, "J10");
      await host.do("/host/tournament/end");
      assertMatch(await idler.page(match), /A draw.*fires no shot earns no points/s);
      const { standings } = server.room.tournaments.state;
      assertEquals(standings.map(({ player, points }) => [player, points]), [[shooter.id, 1], [
        idler.id,
        0,
      ]]);
    }),
  );

  it(
    "wait for someone who is in a clocked match of their own",
    withServer(async (server) => {
      const { players: [sari] } = await entrants(server, ["Sari"]);
      const [budi, citra] = [await server.person("Budi"), await server.person("Citra")];
      const { match } = await startBattle(budi, citra, { clock: "600" });
      await budi.do("/tournament/join");
      server.time.advance(5000);
      assertEquals(viewOf(server, sari), undefined);
      await citra.do(`${match}/resign`);
      server.time.advance(250);
      assert(viewOf(server, sari));
    }),
  );

  it(
    "and the ratings lose a result that the host makes void, and get it back",
    withServer(async (server) => {
      const { host, players: [sari, budi] } = await entrants(server, ["Sari", "Budi"]);
      const match = await defeat(server, sari, budi, 10);
      const figures = async () => [
        await shownStandings(server),
        server.database.all("SELECT rating, wins, losses FROM players WHERE kind = 'person'"),
      ];
      const before = await figures();
      assertEquals(before[1][0].rating, 1216);
      assertEquals((await sari.post(`/host${match}/void`)).status, 403);
      for (const _click of [1, 2]) {
        assertEquals(await host.do(`/host${match}/void`), "/host/tournaments/1");
      }
      const [standings, players] = await figures();
      assertEquals([standings.map((row) => row[1]), players.flatMap(Object.values)], [[0, 0], [
        1200,
        0,
        0,
        1200,
        0,
        0,
      ]]);
      assertMatch(await host.page("/host/tournaments/1"), /made void.*Count it again/s);
      assertMatch(await sari.page(match), /<h1>No result.*made this result void/s);
      assertEquals(server.room.players.get(sari.id).rating, 1200);
      for (const _click of [1, 2]) await host.do(`/host${match}/restore`);
      assertEquals(await figures(), before);
      server.time.advance(250);
      assertEquals((await host.post(`/host${matchOf(server, sari)}/void`)).status, 409);
    }),
  );

  it(
    "are all counted after the bell of a large field, through a restart too",
    withServer(async (server) => {
      const { host } = await entrants(server, Array.from({ length: 170 }, (_, n) => `Pupil ${n}`));
      await host.do("/host/tournament/end");
      server.restart();
      server.time.advance(500);
      assertEquals(
        [server.room.matches.unfinished(), server.room.tournaments.state.results.length],
        [[], 170],
      );
    }),
  );

  it(
    "are listed for the top 50 and for oneself, and for all on request",
    withServer(async (server) => {
      await entrants(server, Array.from({ length: 59 }, (_, n) => `Pupil ${n}`));
      const last = await enter(server, "Last");
      const rows = await shownStandings(server, last);
      assertEquals([rows.length, rows.at(-1)[0]], [51, "Last"]);
      assertEquals((await last.page("/tournament?all")).match(/scope="row"/g).length, 60);
    }),
  );
});
