import { assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { alertIn } from "../../support/client.ts";
import {
  defeat,
  engage,
  entrants,
  matchOf,
  shownStandings,
  viewOf,
} from "../../support/match_day.ts";
import { rowsOf, school } from "../../support/school.ts";
import { withServer } from "../../support/test_server.ts";

const NAMES = ["Ayu Lestari", "Budi Santoso", "Citra Dewi", "Dani Putra"];

/** After the bell, with the standings in the order Ayu, Citra, Budi, Dani. */
async function afterBell(server, fields) {
  const { host, players } = await entrants(server, NAMES, { clock: "600", ...fields });
  const [ayu, budi, citra, dani] = players;
  const match = await engage(server, ayu, budi);
  await ayu.fire(match, "J5", "H5", "F5", "A7");
  await budi.fire(match, "J5");
  await citra.fire(await engage(server, citra, dani), "J5");
  await host.do("/host/tournament/end");
  return { host, ayu, budi, citra, dani };
}

const podiumIn = (page) =>
  [...page.matchAll(/<li class="rank(\d)">(.*?)<\/li>/gs)]
    .map(([, rank, step]) =>
      [rank, ...[...step.matchAll(/<bdi>(\w+)/g)].map(([, name]) => name)].join(" ")
    );

describe("a play-off", () => {
  it(
    "runs through a restart to a podium, which the exports and the markbook show",
    withServer(async (server) => {
      const { a } = await school(server);
      const { host, ayu, budi, citra, dani } = await afterBell(server);
      const standings = await shownStandings(server);
      await host.do("/host/playoff", { size: "4" });
      server.time.advance(250);
      assertEquals(matchOf(server, ayu), matchOf(server, dani));
      assertEquals(viewOf(server, ayu).setup.clock, 600);
      assertEquals((await host.post("/host/tournament", { minutes: "5" })).status, 409);
      await defeat(server, dani, ayu);
      server.restart(60_000);
      await defeat(server, citra, budi);
      assertMatch(await host.page("/projector"), /class="draw whole".*Semi-final.*Final/s);
      server.time.advance(5250);

      const final = matchOf(server, dani);
      assertStringIncludes(await ayu.page("/help"), 'href="/tournament/watch"');
      assertEquals((await ayu.get("/tournament/watch")).location, final);
      assertFalse((await ayu.page(final) + await dani.page("/help")).includes("/tournament/watch"));
      assertStringIncludes(await host.page("/projector"), 'class="duel final"');
      await defeat(server, dani, citra);
      server.time.advance(5000);

      assertEquals(podiumIn(await host.page("/projector")), ["1 Dani", "2 Citra", "3 Budi Ayu"]);
      assertEquals(await shownStandings(server), standings);
      const lastColumn = async (path) => (await rowsOf(host, path)).map((row) => row.at(-1)).join();
      assertEquals(await lastColumn("/host/standings.csv"), "Play-off,3,2,3,1");
      assertEquals(await lastColumn(`${a}/markbook.csv`), "Place in play-off 1,3,3,2,1");
      assertMatch(await lastColumn("/host/results.csv"), /^Round,,,,,(Semi-final,){4}Final,Final$/);
      assertStringIncludes(await host.page(`${a}/markbook`), "play-off: 1");
    }),
  );

  it(
    "takes only those who are here, under the rules chosen then",
    withServer(async (server) => {
      const { host, ayu, budi, citra } = await afterBell(server);
      await citra.do("/account/sign-out");
      assertMatch(alertIn((await host.post("/host/playoff", { size: "4" })).text), /Only 3 /);
      assertEquals((await host.post("/host/playoff", { size: "3" })).status, 422);
      assertEquals((await ayu.post("/host/playoff", { size: "2" })).status, 403);
      await host.do("/host/playoff", { size: "2", rules: "quick", clock: "10" });
      assertEquals((await host.post("/host/playoff", { size: "2" })).status, 409);
      server.time.advance(250);
      const { setup } = viewOf(server, budi);
      assertEquals([setup.rules.name, setup.clock, setup.creator.id], ["quick", 10, ayu.id]);
    }),
  );

  it(
    "does not begin before the bell",
    withServer(async (server) => {
      const { host } = await entrants(server, NAMES);
      assertMatch(
        alertIn((await host.post("/host/playoff", { size: "2" })).text),
        /after the bell/,
      );
    }),
  );

  it(
    "gives a void match to the higher seed, and a replay undoes what followed",
    withServer(async (server) => {
      const { host, ayu, budi, citra, dani } = await afterBell(server);
      await host.do("/host/playoff", { size: "4" });
      server.time.advance(250);
      await host.do(`/host${matchOf(server, ayu)}/end`);
      const semi = await defeat(server, budi, citra);
      assertEquals((await host.post(`/host${semi}/void`)).status, 409);
      server.time.advance(5250);
      assertEquals(matchOf(server, ayu), matchOf(server, budi));
      await host.do("/host/playoff/replay", { tie: "2" });
      server.time.advance(250);
      assertEquals([viewOf(server, budi), matchOf(server, ayu)], [
        undefined,
        matchOf(server, dani),
      ]);
      await dani.do(`${matchOf(server, dani)}/fleet`, { fleet: "random" });
      server.time.advance(51_000);
      assertEquals(matchOf(server, dani), matchOf(server, budi));
    }),
  );

  it(
    "waits for a finalist's other match, and tells the host",
    withServer(async (server) => {
      const { host, ayu, citra } = await afterBell(server);
      const other = await ayu.do("/matches", { opponent: "cadet", clock: "600" });
      await host.do("/host/playoff", { size: "2" });
      server.time.advance(1000);
      assertStringIncludes(await host.page("/host"), "Ayu Lestari is still in another match");
      await host.do(`/host${other}/end`);
      server.time.advance(250);
      assertEquals(matchOf(server, ayu), matchOf(server, citra));
    }),
  );

  for (const path of ["/host/playoff/cancel", "/host/new-class"]) {
    it(
      `leaves the podium to the standings after ${path}`,
      withServer(async (server) => {
        const { host } = await afterBell(server);
        await host.do("/host/playoff", { size: "2" });
        server.time.advance(250);
        await host.do(path);
        assertEquals(server.room.matches.unfinished(), []);
        assertEquals(podiumIn(await host.page("/host/tournaments/1")), ["1 Ayu", "2 Citra"]);
      }),
    );
  }
});
