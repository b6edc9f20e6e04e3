import { assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { SEA_CELLS, startBattle } from "../../support/client.ts";
import { defeat, engage, entrants, matchOf } from "../../support/match_day.ts";
import { withServer } from "../../support/test_server.ts";

async function areaOf(server, id, visitor = server.visitor()) {
  return (await visitor.page("/projector")).split(`<section id="${id}"`)[1].split(
    /<section id=|<\/main/,
  )[0];
}

const featuredOn = async (server) =>
  `/matches/${/shooter-(\w+)/.exec(await areaOf(server, "feature"))[1]}`;

describe("the wall", () => {
  it(
    "shows the address and those who arrive, until the room has settled down to play",
    withServer(async (server) => {
      const pair = [await server.person("Sari"), await server.person("<b>Budi")];
      await startBattle(...pair, { clock: "600" });
      assertMatch(await areaOf(server, "aside"), /2 on board.*Sari.*&lt;b&gt;Budi/s);
      assertMatch(await areaOf(server, "address"), /large.*armada.test:1234/s);
      server.time.advance(60_000);
      await pair[0].page("/");
      assertMatch(await areaOf(server, "feature"), /class="duel".*fires at/s);
    }),
  );

  it(
    "shows all who are level at the top, on even pages, within 30 s",
    withServer(async (server) => {
      const { host } = await entrants(server, Array.from({ length: 41 }, (_, n) => `Pupil ${n}`));
      async function pages() {
        const seen = new Map();
        for (let second = 0; second < 30; second += 3) {
          const names = (await areaOf(server, "aside")).match(/Pupil \d+/g);
          seen.set(names[0], names.length);
          server.time.advance(3000);
        }
        return [...seen.values()].sort();
      }
      await host.do("/host/pause", { paused: "on" });
      assertEquals(await pages(), [8, 8, 8, 8, 9]);
    }),
  );

  it(
    "names the top half, but none of those who are level across its end, unless asked for all",
    withServer(async (server) => {
      const names = Array.from({ length: 6 }, (_, n) => `Pupil ${n}`);
      const { host, players } = await entrants(server, names);
      const named = async () => (await areaOf(server, "aside")).match(/Pupil \d/g);
      const match = matchOf(server, players[0]);
      const pair = players.filter((player) => matchOf(server, player) === match);
      await defeat(server, ...pair, 0);
      assertEquals((await named()).length, 1);
      assertStringIncludes(await areaOf(server, "aside"), "and 5 more");
      await host.do("/host/wall/names", { all: "on" });
      assertEquals((await named()).length, 6);
    }),
  );

  it(
    "tells namesakes apart by the start of what it shows",
    withServer(async (server) => {
      for (const name of ["Muhammad Rizky", "Muhammad Fajar", "Siti Nurhaliza"]) {
        await server.person(name);
      }
      assertMatch(await areaOf(server, "aside"), />M\. Rizky<.*>M\. Fajar<.*>Siti Nurhaliza</s);
    }),
  );

  it(
    "opens neither the next tournament nor the final with older news, and names the final",
    withServer(async (server) => {
      const { host, players: [sari, budi] } = await entrants(server, ["Sari", "Budi"]);
      async function sariWins() {
        await defeat(server, sari, budi);
        server.time.advance(250);
        assertStringIncludes(await areaOf(server, "foot"), "Sari beat Budi");
        await host.do("/host/tournament/end");
      }
      await sariWins();
      await host.do("/host/tournament", { minutes: "10", everyone: "on" });
      assertFalse((await areaOf(server, "foot")).includes("Sari"));
      server.time.advance(2000);
      await sariWins();
      await host.do("/host/playoff", { size: "2" });
      server.time.advance(5000);
      assertFalse((await areaOf(server, "foot")).includes("Sari"));
      assertMatch(await server.visitor().page("/projector"), /class="round">Final</);
    }),
  );

  it(
    "shows for a minute who arrives beside an old podium",
    withServer(async (server) => {
      const { host, players } = await entrants(server, ["Sari", "Budi"]);
      await defeat(server, ...players);
      await host.do("/host/tournament/end");
      assertFalse((await areaOf(server, "aside")).includes("on board"));
      await server.person("Dewi");
      assertMatch(await areaOf(server, "aside"), /3 on board.*Dewi/s);
      assertStringIncludes(await areaOf(server, "feature"), "podium");
      server.time.advance(60_000);
      assertFalse((await areaOf(server, "aside")).includes("on board"));
    }),
  );

  it(
    "stays with a match, moves on to the closest, and obeys the host through a restart",
    withServer(async (server) => {
      const { host, players: [a, b, c, d] } = await entrants(server, [..."ABCD"], { clock: "600" });
      const dull = await engage(server, a, b);
      assertEquals(await featuredOn(server), dull);
      const close = await engage(server, c, d);
      for (const player of [c, d]) await player.fire(close, "J5", "H5", "A7");
      assertEquals(await featuredOn(server), dull);
      server.time.advance(20_000);
      assertEquals(await featuredOn(server), close);
      await host.do(`/host${dull}/feature`);
      server.restart();
      assertEquals(await featuredOn(server), dull);
      await a.do(`${dull}/resign`);
      server.time.advance(5000);
      await c.page(close);
      assertEquals(await featuredOn(server), close);
    }),
  );

  it(
    "shows no ship afloat, to a player of the match either, and no private match",
    withServer(async (server) => {
      const { host, players: [a, b] } = await entrants(server, ["A", "B"]);
      await a.fire(await engage(server, a, b), "A1", "J5");
      const feature = await areaOf(server, "feature", a);
      assertEquals(feature, await areaOf(server, "feature"));
      assertEquals(feature.match(/ships.svg#\w+/g), ["ships.svg#destroyer1"]);
      await host.do("/host/new-class");
      const { match, first } = await startBattle(
        await server.person("C"),
        await server.person("D"),
        { private: "on" },
      );
      await first.fire(match, "J5");
      server.time.advance(250);
      assertEquals([
        (await host.post(`/host${match}/feature`)).status,
        server.room.ticker.headlines,
      ], [409, []]);
    }),
  );

  it(
    "tells of sinkings, runs, wins and streaks, at a pace that can be read",
    withServer(async (server) => {
      const { players: [sari, budi] } = await entrants(server, ["Sari", "Budi"]);
      async function latest() {
        server.time.advance(2000);
        return /<span>(.*?)<\/span>/.exec(await areaOf(server, "foot"))[1];
      }
      const match = await engage(server, sari, budi);
      await sari.fire(match, ...SEA_CELLS.slice(0, 4));
      assertEquals(await latest(), "Sari sank Budi&#39;s Battleship");
      await sari.fire(match, SEA_CELLS[4]);
      assertEquals(await latest(), "Sari has hit 5 times in a row");
      await sari.fire(match, ...SEA_CELLS.slice(5));
      assertEquals(await latest(), "Sari beat Budi");
      await defeat(server, sari, budi);
      await latest();
      await defeat(server, sari, budi);
      assertEquals(await latest(), "Sari beat Budi: 3 wins in a row!");
    }),
  );

  it(
    "counts down to the bell, and gives awards that outlast a restart",
    withServer(async (server) => {
      const { host, players: [sari, budi] } = await entrants(server, ["Sari", "Budi"], {
        minutes: "1",
        clock: "600",
      });
      await defeat(server, sari, budi, 12);
      server.time.advance(250);
      for (const player of [sari, budi]) await player.lockIn(matchOf(server, player));
      server.time.advance(48_000);
      assertStringIncludes(await areaOf(server, "countdown"), "hidden");
      server.time.advance(8500);
      assertStringIncludes(await areaOf(server, "countdown"), ">3<");
      server.restart(10_000);
      for (const _step of ["review", "count"]) {
        server.time.advance(250);
        await server.settle();
      }
      const awards =
        /Best choices.*Longest run.*Sari.*20 hits in a row.*Best comeback.*Sari.*from 12 hits/s;
      assertMatch(await areaOf(server, "foot"), awards);
      assertFalse((await areaOf(server, "feature")).includes("shooter"));
      await host.do("/host/new-class");
      assertMatch(await host.page("/host/tournaments/1"), awards);
    }),
  );
});
