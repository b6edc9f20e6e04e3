import { assert, assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { startBattle } from "../../support/client.ts";
import { defeat, matchOf, viewOf } from "../../support/match_day.ts";
import { beat, rowsOf, school, WEEK_MS } from "../../support/school.ts";
import { withServer } from "../../support/test_server.ts";

const NAMES = ["Ayu Lestari", "Budi Santoso", "Citra Dewi", "Dani Putra"];

/** `school`, with the first pupils of 7A signed in. */
async function lesson(server, count = 2) {
  const room = await school(server);
  const pupils = [];
  for (const name of NAMES.slice(0, count)) {
    pupils.push(Object.assign(await server.person(name), { id: room.idOf(name) }));
  }
  const book = async (path) =>
    (await rowsOf(room.host, `${path}/markbook.csv`)).slice(1).map(String);
  async function nextWeek(path) {
    server.restart(WEEK_MS);
    await room.host.do(`${path}/start`);
  }
  return { ...room, pupils, book, nextWeek };
}

/** After the bell: Ayu has beaten Budi, and the two are in the final. */
async function final(server) {
  const room = await lesson(server);
  const { host, pupils: [ayu, budi] } = room;
  await host.do("/host/tournament", { minutes: "30" });
  for (const pupil of room.pupils) await pupil.do("/tournament/join");
  server.time.advance(250);
  await defeat(server, ayu, budi);
  await host.do("/host/tournament/end");
  await host.do("/host/playoff", { size: "2" });
  server.time.advance(250);
  return { ...room, ayu, budi, match: matchOf(server, ayu) };
}

const outcomeOf = (server, match) =>
  server.room.matches.view(null, match.slice(9)).position.outcome;
const decisionOf = (server) => server.room.tournaments.state.ties.at(-1).decision;

describe("the markbook", () => {
  it(
    "keeps a moved pupil's row, and counts her in the new class from her first lesson there",
    withServer(async (server) => {
      const { host, a, b, pupils: [ayu, budi], book, nextWeek } = await lesson(server);
      await beat(ayu, budi);
      await nextWeek(b);
      await server.person("Eka Sari");
      await host.do("/host/new-class");
      await host.do(`/host/pupils/${ayu.id}/move`, { class: "2" });
      await nextWeek(b);
      await beat(await server.person("Ayu Lestari"), await server.person("Eka Sari"));

      const old = await book(a);
      assertMatch(old.at(-1), /^007,Ayu Lestari,1,1,1,1216,\d+,0,0,,1,moved to another class$/);
      const fresh = await book(b);
      assertMatch(fresh.at(-1), /^007,Ayu Lestari,1,1,1,1231,\d+,0,0,,,1$/);
      await host.do(`${a}/erase`, { confirm: "erase" });
      server.restart();
      assertEquals(await book(b), fresh);
    }),
  );

  it(
    "does not call a newcomer absent, and has a pupil back who was taken off by mistake",
    withServer(async (server) => {
      const { host, a, pupils: [ayu, budi], book, nextWeek } = await lesson(server);
      await beat(ayu, budi);
      await nextWeek(a);
      await server.person("Budi Santoso");
      await host.do("/host/classes", { class: "1", list: "Gita Savitri" });
      const before = await book(a);
      assert(before.at(-1).endsWith("Gita Savitri,0,0,0,1200,,0,0,,,"));
      await host.do(`/host/pupils/${ayu.id}/remove`);
      assertEquals(await book(a), before.slice(1));
      assertMatch(await host.page(a), /Taken off the list.*Ayu Lestari.*Put back/s);
      await host.do(`/host/pupils/${ayu.id}/restore`);
      assertEquals(await book(a), before);
      assertEquals((await host.post(`/host/pupils/${ayu.id}/restore`)).status, 404);
    }),
  );

  it(
    "does not call a pupil absent from a lesson that she came back to late, after an older stay",
    withServer(async (server) => {
      const { host, a, b, idOf, book } = await lesson(server, 0);
      const citra = `/host/pupils/${idOf("Citra Dewi")}`;
      await host.do(`${citra}/remove`);
      await server.person("Ayu Lestari");
      await host.do("/host/new-class");
      await host.do(`${citra}/restore`);
      await host.do(`${citra}/move`, { class: "2" });
      for (const path of [b, a]) await host.do(`${path}/start`);
      await host.do(`${citra}/move`, { class: "1" });
      assertEquals((await book(a)).at(-1), "009,Citra Dewi,0,0,0,1200,,0,0,,");
    }),
  );

  it(
    "lets the host correct attendance, and delete a lesson that has ended",
    withServer(async (server) => {
      const { host, a, idOf, pupils: [ayu, budi], book } = await lesson(server);
      await beat(ayu, budi);
      const mark = (name, present) =>
        host.post("/host/lessons/1/attendance", { pupil: idOf(name), present });
      await mark("Citra Dewi", "on");
      await mark("Budi Santoso", "off");
      assertEquals((await mark("Eka Sari", "on")).status, 404);
      assertEquals((await book(a)).map((row) => row.at(-1)), ["1", "0", "1", "0"]);
      assertEquals((await host.post("/host/lessons/1/delete", { confirm: "erase" })).status, 409);
      await host.do("/host/new-class");
      assertStringIncludes(await host.page("/host/lessons/1"), "Delete this lesson");
      assertEquals((await host.post("/host/lessons/1/delete")).status, 422);
      await host.do("/host/lessons/1/delete", { confirm: "erase" });
      assertEquals((await book(a))[0], "007,Ayu Lestari,0,0,0,1200,,0,0,");
    }),
  );
});

describe("a result", () => {
  it(
    "outside a tournament can be made void from the console",
    withServer(async (server) => {
      const { host, pupils: [ayu, budi] } = await lesson(server);
      const match = await beat(ayu, budi);
      assertStringIncludes(await host.page("/host"), 'href="/host/results"');
      assertStringIncludes(await host.page("/host/results"), `action="/host${match}/void"`);
      await host.do(`/host${match}/void`);
      assertFalse(/Ayu Lestari<\/bdi><\/a><\/th>/.test(await budi.page("/leaderboard")));
      assertEquals(server.room.players.get(ayu.id).rating, 1200);
    }),
  );

  it(
    "stops counting when its match is played again",
    withServer(async (server) => {
      const { host, ayu, budi } = await final(server);
      await defeat(server, budi, ayu, 10);
      await host.do("/host/playoff/replay", { tie: "1" });
      server.time.advance(250);
      await defeat(server, budi, ayu, 10);
      const { wins, rating } = server.room.record.career(budi.id, 1);
      assertEquals([wins, rating], [1, 1216]);
      const finals = (await rowsOf(host, "/host/results.csv")).filter((row) =>
        row[4] === "Budi Santoso"
      ).slice(1);
      assertEquals(finals.map((row) => [row[6], row.at(-1)]), [["No result", "played again"], [
        "Win",
        "",
      ]]);
    }),
  );
});

describe("a pupil who leaves", () => {
  it(
    "by signing out keeps her match, also when she fires once and the server restarts",
    withServer(async (server) => {
      const { pupils: [ayu, budi] } = await lesson(server);
      const { match, first, second } = await startBattle(ayu, budi, { clock: "10" });
      await second.do("/account/sign-out");
      await first.fire(match, "J10");
      server.restart();
      for (let minute = 0; minute < 8; minute++) {
        assertStringIncludes(await first.page(match), "waits until both players");
        server.time.advance(15_000);
      }
      const back = await server.person(second === ayu ? NAMES[0] : NAMES[1]);
      for (const pupil of [back, first]) await pupil.page(match);
      server.time.advance(500);
      assertEquals([outcomeOf(server, match), viewOf(server, ayu).clock.running], [null, true]);
    }),
  );

  for (
    const [how, path, fields] of [
      ["moved", "pupils/ID/move", { class: "2" }],
      ["removed", "players/ID/remove"],
      ["taken off the list", "pupils/ID/remove"],
    ]
  ) {
    it(
      `the final by being ${how} loses no match, and holds nothing up`,
      withServer(async (server) => {
        const { host, ayu, budi, match } = await final(server);
        await host.do(`/host/${path.replace("ID", ayu.id)}`, fields);
        server.restart();
        server.time.advance(250);
        assertEquals(outcomeOf(server, match), { winner: null, reason: "host" });
        assertEquals(decisionOf(server), { winner: budi.id, by: "bye", scores: null });
        assertFalse((await budi.page("/tournament")).split('id="standings"')[0].includes("Ayu"));
        assertEquals((await host.post("/host/playoff/replay", { tie: "1" })).status, 409);
        await host.do("/host/tournament", { minutes: "5" });
      }),
    );
  }

  it(
    "a dead PC gets in again while admissions are closed, and New PIN signs an impostor out",
    withServer(async (server) => {
      const { host, pupils: [ayu, budi] } = await lesson(server);
      await host.do("/host/admissions", { open: "off" });
      await host.do(`/host/players/${ayu.id}/release`);
      await server.person("Ayu Lestari");
      assertEquals((await server.visitor().post("/players", { name: "Citra Dewi" })).status, 403);
      await host.do(`/host/pupils/${budi.id}/pin`);
      assertEquals((await budi.post("/lobby/quick")).status, 403);
    }),
  );

  it(
    "for another PC has her open page told to load anew",
    withServer(async (server) => {
      const { host, pupils: [ayu] } = await lesson(server);
      const [, version] = /data-page-version="([^"]+)"/.exec(await ayu.page("/account"));
      const poll = async () => (await ayu.get(`/account/socket?pageVersion=${version}`)).status;
      assertEquals(await poll(), 200);
      await host.do(`/host/players/${ayu.id}/release`);
      assertEquals(await poll(), 409);
    }),
  );

  it(
    "takes her bot along, which also follows her name",
    withServer(async (server) => {
      const { host, pupils: [ayu] } = await lesson(server);
      await ayu.post("/bots/editor/league");
      await host.do(`/host/players/${ayu.id}/rename`, { name: "Polite" });
      await host.do(`/host/pupils/${ayu.id}/move`, { class: "2" });
      const bots = server.database.all("SELECT name, class_id FROM players WHERE kind = 'bot'");
      assertEquals(bots.map(Object.values), [["Polite-bot", 2]]);
    }),
  );
});

describe("a press on a class", () => {
  it(
    "that is on does nothing, also after a restart",
    withServer(async (server) => {
      const { host, a, ayu, match } = await final(server);
      server.restart();
      await host.do(`${a}/start`);
      assertEquals([matchOf(server, ayu), server.room.settings.current.lesson.id], [match, 1]);
    }),
  );

  it(
    "that is the wrong one is asked about, and going back restores everything",
    withServer(async (server) => {
      const { host, a, b, ayu, budi, match } = await final(server);
      assertStringIncludes(await host.page("/host"), `${b}/start?ask=changeClass`);
      await host.do(`${b}/start`);
      assertEquals((await ayu.post(`${match}/ready`)).status, 403);
      server.restart(10 * 60_000);
      await host.do(`${a}/start`);
      await defeat(server, budi, ayu);
      assertEquals([decisionOf(server).winner, server.room.settings.current.lesson.id], [
        budi.id,
        1,
      ]);
    }),
  );

  it(
    "gives the bell back the time that the class lost",
    withServer(async (server) => {
      const { host, a, b } = await lesson(server);
      await host.do("/host/tournament", { minutes: "5" });
      await host.do(`${b}/start`);
      server.restart(10 * 60_000);
      await host.do(`${a}/start`);
      const { running, now } = server.room.tournaments;
      assertEquals(running.tournament.bellAt - now, 5 * 60_000);
    }),
  );

  for (const way of ["ending the lesson", "the next class", "twelve hours"]) {
    it(
      `leaves the bracket as far as it got, after ${way}`,
      withServer(async (server) => {
        const { host, b, match } = await final(server);
        if (way !== "twelve hours") {
          await host.do(way === "the next class" ? `${b}/start` : "/host/new-class");
        }
        server.restart(way === "twelve hours" ? 12 * 3_600_000 : 15 * 60_000);
        const page = await (await server.host()).page("/host/tournaments/1");
        assertMatch(page, /Final.*Ayu Lestari.*Budi Santoso.*ended before the play-off did/s);
        assertFalse(page.includes("Champion"));
        assertEquals(outcomeOf(server, match).winner, null);
      }),
    );
  }
});

describe("the host of a play-off", () => {
  it(
    "is told that End sends the higher seed through, and is offered the replay",
    withServer(async (server) => {
      const { host, match } = await final(server);
      assertMatch(
        await host.page("/host"),
        /end\?ask=stopPlayoffMatch.*higher seed then goes through/s,
      );
      await host.do(`/host${match}/end`);
      assertMatch(await host.page("/host"), /Ayu Lestari goes through as the higher seed.*Replay/s);
    }),
  );

  it(
    "chooses among those who are level at the cut",
    withServer(async (server) => {
      const { host, pupils } = await lesson(server, 3);
      await host.do("/host/tournament", { minutes: "5" });
      for (const pupil of pupils) await pupil.do("/tournament/join");
      await host.do("/host/tournament/end");
      const asked = await host.post("/host/playoff", { size: "2", clock: "60" });
      assertEquals([asked.status, asked.text.match(/name="through"/g).length], [409, 3]);
      assertStringIncludes(asked.text, 'name="clock" value="60"');
      const ids = pupils.map(({ id }) => id);
      assertEquals((await host.post("/host/playoff", { size: "2", through: ids })).status, 409);
      await host.do("/host/playoff", { size: "2", through: ids.slice(1) });
      assertEquals(server.room.tournaments.state.tournament.playoff.seeds, ids.slice(1));
    }),
  );
});

describe("erasing a long history", () => {
  it(
    "hides it at once, and finishes after a restart",
    withServer(async (server) => {
      const { host, a, pupils: [ayu] } = await lesson(server, 1);
      let last;
      for (let count = 0; count < 130; count++) {
        last = await ayu.do("/matches", { opponent: "cadet", rules: "quick" });
        await ayu.do(`${last}/resign`);
      }
      server.room.workQueue.stop();
      await host.do(`${a}/erase`, { confirm: "erase" });
      const left = () => server.database.get("SELECT count(DISTINCT match_id) AS n FROM events").n;
      assertEquals([left(), (await host.get(last)).status], [30, 404]);
      assertEquals((await rowsOf(host, "/host/results.csv")).length, 1);
      server.restart();
      server.time.advance(250);
      await server.settle();
      assertEquals(left(), 0);
    }),
  );
});
