import { assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { alertIn, SEA_CELLS, startBattle } from "../../support/client.ts";
import { beat, rowsOf, school, WEEK_MS } from "../../support/school.ts";
import { withServer } from "../../support/test_server.ts";

const signIn = async (server, form, path = "/players") =>
  (await server.visitor().post(path, form)).status;

describe("a pupil", () => {
  it(
    "is the same player next week on any PC: rating, history, language and matches",
    withServer(async (server) => {
      const { host, a, b, idOf } = await school(server);
      const [ayu, budi] = [await server.person("Ayu Lestari"), await server.person("Budi Santoso")];
      await beat(ayu, budi);
      const { match, first } = await startBattle(ayu, budi, { clock: "10" });
      await first.fire(match, "A1");
      await ayu.do("/preferences", { language: "id" });
      await host.do(`${b}/start`);
      assertMatch(await ayu.page("/"), /7B.*Eka Sari/s);

      server.restart(WEEK_MS + 60_000);
      await host.do(`${a}/start`);
      const [newAyu, newBudi] = [
        await server.person("ayu  lestari"),
        await server.person("Budi Santoso"),
      ];
      assertMatch(
        await newAyu.page(`/players/${idOf("Ayu Lestari")}`),
        /lang="id".*1216.*Budi Santoso/s,
      );
      assertStringIncludes(await newBudi.page("/"), match);
      await (first === ayu ? newAyu : newBudi).fire(match, ...SEA_CELLS.slice(1));
      assertEquals(server.room.matches.view(null, match.slice(-4)).position.outcome.reason, "sunk");
    }),
  );

  it(
    "cannot lose last week's match by a claim, until both have opened it",
    withServer(async (server) => {
      const { host, a } = await school(server);
      const names = ["Ayu Lestari", "Budi Santoso"];
      const [ayu, budi] = [await server.person(names[0]), await server.person(names[1])];
      const { match, first } = await startBattle(ayu, budi, { clock: "0" });
      const [onTurn, waiting] = first === ayu ? names : names.toReversed();
      server.restart(WEEK_MS);
      await host.do(`${a}/start`);
      const claimant = await server.person(waiting);
      await claimant.page(match);
      server.time.advance(121_000);
      assertEquals((await claimant.post(`${match}/claim`)).status, 409);

      for (const pupil of [claimant, await server.person(onTurn)]) await pupil.page(match);
      server.time.advance(121_000);
      await claimant.do(`${match}/claim`);
    }),
  );

  it(
    "is neither called nor timed by last week's match until both have opened it",
    withServer(async (server) => {
      const { host, a } = await school(server);
      const pair =
        async () => [await server.person("Ayu Lestari"), await server.person("Budi Santoso")];
      const { match } = await startBattle(...await pair(), { clock: "10" });
      const turn = () => server.room.matches.view(null, match.slice(-4)).position.turn;
      const first = turn();
      server.restart(WEEK_MS);
      await host.do(`${a}/start`);
      const [ayu, budi] = await pair();
      assertFalse((await budi.page("/help")).includes("Go to the match"));
      await ayu.page(match);
      assertStringIncludes(await budi.page("/help"), "Go to the match");
      const other = await budi.do("/matches", { opponent: "cadet", clock: "600" });
      await budi.page(match);
      server.time.advance(20_000);
      assertEquals(turn(), first);
      await budi.do(`${other}/resign`);
      await ayu.page(match);
      server.time.advance(11_000);
      assertEquals(turn(), 1 - first);
    }),
  );

  it(
    "keeps a name in use until they sign out or the host frees it, and loses no match by either",
    withServer(async (server) => {
      const { host, a, idOf } = await school(server);
      const ayu = await server.person("Ayu Lestari");
      const match = await ayu.do("/matches", { opponent: "cadet" });
      await host.do(`${a}/start`);
      const taken = await server.visitor().post("/players", { name: "Ayu Lestari" });
      assertEquals([taken.status, alertIn(taken.text).includes("another PC")], [409, true]);
      await host.do(`/host/players/${idOf("Ayu Lestari")}/release`);
      const second = await server.person("Ayu Lestari");
      assertFalse((await ayu.page("/")).includes(match));
      assertEquals((await second.post("/account/name", { name: "Queen" })).status, 409);
      await second.do("/account/sign-out");
      assertStringIncludes(await (await server.person("Ayu Lestari")).page("/"), match);
    }),
  );

  it(
    "is marked in the same lesson after a wrong click, and in a new one a week later",
    withServer(async (server) => {
      const { host, a, b } = await school(server);
      await server.person("Ayu Lestari");
      await host.do(`${b}/start`);
      await host.do(`${a}/start`);
      await server.person("Budi Santoso");
      server.restart(WEEK_MS);
      assertEquals(server.room.classes.today, undefined);
      await host.do(`${a}/start`);
      await server.person("Ayu Lestari");
      const attendance = (await rowsOf(host, `${a}/markbook.csv`)).slice(1, 4).map((row) =>
        row.slice(10)
      );
      assertEquals(attendance, [["1", "1"], ["1", "0"], ["0", "0"]]);
    }),
  );

  it(
    "needs a PIN where the class has them, with five guesses and a reset",
    withServer(async (server) => {
      const { host, a, idOf } = await school(server);
      await host.do(`${a}/pins`, { pins: "on" });
      const name = "Ayu Lestari";
      const printed = async () =>
        /Ayu Lestari<\/bdi><b>PIN (\d{4})/.exec(await host.page(`${a}/slips`))[1];
      const pin = await printed();
      const first = server.visitor();
      assertFalse(
        (await first.page((await first.htmx("/players", { name })).location)).includes(`>${pin}<`),
      );
      await first.do("/players", { name, pin: ` ${pin} ` });
      assertEquals(await signIn(server, { name, pin }), 303);
      assertStringIncludes(await first.page("/"), "Find your name");

      const statuses = [await signIn(server, { name })];
      for (let guess = 0; guess < 5; guess++) {
        statuses.push(await signIn(server, { name, pin: `x${guess}` }));
      }
      assertEquals([...statuses, await signIn(server, { name, pin })], [
        403,
        403,
        403,
        403,
        403,
        403,
        429,
      ]);
      await host.do(`/host/pupils/${idOf(name)}/pin`);
      assertEquals([
        await signIn(server, { name, pin }),
        await signIn(server, { name, pin: await printed() }),
      ], [403, 303]);
    }),
  );
});

describe("a guest", () => {
  it(
    "joins only if the host allows it, and never under a pupil's name",
    withServer(async (server) => {
      const { host, a } = await school(server);
      assertEquals(await signIn(server, { name: "Visitor" }), 403);
      await host.do(`${a}/guests`, { guests: "on" });
      const guest = await server.person("Visitor");
      assertEquals((await guest.post("/account/name", { name: "ayu lestari" })).status, 409);
      assertEquals((await server.visitor().api("/players", { name: "Ayu Lestari" })).status, 409);
      assertEquals((await rowsOf(host, `${a}/markbook.csv`)).length, 5);
    }),
  );
});

describe("another class", () => {
  it(
    "sees none of the last one's names, on any page or in the API",
    withServer(async (server) => {
      const { host, a, b, idOf } = await school(server);
      const [ayu, budi] = [await server.person("Ayu Lestari"), await server.person("Budi Santoso")];
      const ayusBot = await server.bot("Ayu-bot");
      const ended = await beat(ayu, budi);
      await ayu.do(`${ended}/chat`, { text: "Budi lost" });
      const { match } = await startBattle(ayu, budi, { clock: "0" });
      await host.do("/host/tournament", { minutes: "5" });
      await ayu.do("/tournament/join");
      server.room.arcade.bests.record(idOf("Ayu Lestari"), "river", { figure: 7, ms: 1 });
      assertStringIncludes(await budi.page("/arcade"), "Ayu");
      await host.do(`${b}/start`);

      const [eka, bot] = [await server.person("Eka Sari"), await server.bot("Robo")];
      const PATHS = [
        "/",
        "/leaderboard",
        "/tournament",
        "/projector",
        "/arcade",
        "/bots",
        ended,
        `${ended}/review`,
      ];
      for (const path of PATHS) assertFalse(/Ayu|Budi/.test(await eka.page(path)), path);
      assertFalse(/Ayu|Budi/.test((await bot.api(ended)).text + await host.page("/host")));
      for (const path of [match, `/players/${idOf("Ayu Lestari")}`]) {
        assertEquals((await eka.get(path)).status, 404);
      }
      assertEquals((await ayusBot.api("/me")).status, 401);

      await host.do(`${a}/start`);
      assertMatch(
        await server.visitor().page("/leaderboard"),
        /Ayu Lestari.*1216.*Budi Santoso.*1184/s,
      );
      assertEquals([(await ayusBot.api("/me")).status, (await bot.api("/me")).status], [200, 401]);
    }),
  );
});

describe("a crew", () => {
  const CREW = { name: "Budi Santoso", name2: "Ayu Lestari" };

  it(
    "is two or three different pupils, none of whom is signed in elsewhere",
    withServer(async (server) => {
      await school(server);
      await server.person("Dani Putra");
      const tries = [{ name2: "" }, { name2: "budi santoso" }, { name3: "Nobody" }, {
        name3: "Dani Putra",
      }, { name3: "Citra Dewi" }];
      const statuses = [];
      for (const change of tries) {
        statuses.push(await signIn(server, { ...CREW, ...change }, "/players/crew"));
      }
      assertEquals(statuses, [422, 422, 403, 409, 303]);
      assertEquals(await signIn(server, { name: "Citra Dewi" }), 409);
    }),
  );

  it(
    "plays as one, changes nobody's rating, and is the same crew next time",
    withServer(async (server) => {
      const { host, a, idOf } = await school(server);
      const crew = server.visitor();
      await crew.do("/players/crew", CREW);
      const match = await beat(crew, await server.person("Citra Dewi"));
      assertStringIncludes(await crew.page(match), "Ayu &amp; Budi");
      assertEquals(
        (await rowsOf(host, `${a}/markbook.csv`)).slice(1).map((row) => row[5]),
        Array(4).fill("1200"),
      );
      await host.do(`/host/players/${idOf("Ayu Lestari")}/rename`, { name: "Ayunda Lestari" });
      await host.do(`/host/players/${idOf("Budi Santoso")}/release`);
      const again = server.visitor();
      await again.do("/players/crew", { name: "Ayunda Lestari", name2: "Budi Santoso" });
      assertMatch(await again.page(match), /Victory!.*Ayunda &amp; Budi/s);
    }),
  );
});
