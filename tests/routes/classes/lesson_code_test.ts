import {
  assert,
  assertEquals,
  assertFalse,
  assertMatch,
  assertNotEquals,
  assertNotMatch,
  assertRejects,
  assertStringIncludes,
} from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { encode } from "uqr";
import { alertIn, lessonCodeIn, startBattle } from "../../support/client.ts";
import { beat, school, WEEK_MS } from "../../support/school.ts";
import { withServer } from "../../support/test_server.ts";

/** Whole words, since a random code may hold "7A". */
const OF_THE_CLASS = /\b(Ayu|Lestari|Budi|Santoso|Citra|Dani|7A)\b/;

const codeOn = async (client, path = "/host") => lessonCodeIn(await client.page(path));
const statusOf = async (client, path) => (await client.get(path)).status;

/** A lesson in which the class's names are on every kind of page. */
async function busyLesson(server) {
  const room = await school(server);
  const [ayu, budi] = [await server.person("Ayu Lestari"), await server.person("Budi Santoso")];
  const ended = await beat(ayu, budi);
  const { match } = await startBattle(ayu, budi, { clock: "0" });
  const offer = await ayu.do("/matches", { opponent: "human" });
  await ayu.post("/bots/editor/league");
  await room.host.do("/host/announcement", { text: "Citra, come here" });
  await room.host.do("/host/tournament", { minutes: "30" });
  await budi.do("/tournament/join");
  return { ...room, ayu, budi, matches: [ended, match, offer], code: await codeOn(room.host) };
}

/** Every route of the app, with each match and a pupil in its address. */
function everyRoute(server, { matches, idOf }) {
  const routes = server.app.routes.filter(({ method }) => method !== "ALL");
  const requests = routes.flatMap(({ method, path }) =>
    matches.map((match) =>
      `${method} ${path}`.replace(":code", match.slice(9))
        .replace(/:id(\{.*\})?/, idOf("Ayu Lestari")).replace(/:\w+(\{.*\})?/g, "1")
    )
  );
  return [...new Set(requests)].map((request) => request.split(" "));
}

async function withPins(server) {
  const room = await school(server);
  await room.host.do(`${room.a}/pins`, { pins: "on" });
  return { ...room, pinOf: (name) => server.room.classes.pupil(room.idOf(name)).pin };
}

describe("without the lesson's code", () => {
  it(
    "no route shows a browser a name or the code, or changes anything",
    withServer(async (server) => {
      const lesson = await busyLesson(server);
      const changes = () => server.database.get("SELECT total_changes() AS count").count;
      const [before, routes] = [changes(), everyRoute(server, lesson)];
      assert(routes.length > 150);
      for (const [method, path] of routes.filter(([, path]) => !/^\/(api|static)/.test(path))) {
        for (const headers of [{}, { "hx-request": "true" }]) {
          const { text } = method === "GET"
            ? await server.stranger().get(`${path}?name=ayu`, headers)
            : await server.stranger().post(path, { name: "ayu", name2: "citra" }, headers);
          assertNotMatch(text, OF_THE_CLASS, `${method} ${path}`);
          assertFalse(text.includes(lesson.code), `${method} ${path}`);
        }
      }
      assertEquals(changes(), before);
    }),
  );

  it(
    "a browser cannot sign in, as a pupil, a crew or a guest, and is answered alike for any name",
    withServer(async (server) => {
      const { host, a } = await school(server);
      await host.do(`${a}/guests`, { guests: "on" });
      const answers = new Set();
      for (const path of ["/players", "/players/crew"]) {
        for (const name of ["Citra Dewi", "Nobody", ""]) {
          const { status, text } = await server.stranger().post(path, {
            name,
            name2: "Dani Putra",
          });
          answers.add(`${status} ${alertIn(text)}`);
        }
      }
      assertEquals([...answers], [
        "403 A class is on. Type the lesson code first: your teacher has it.",
      ]);
    }),
  );

  it(
    "no socket opens but the one for notices, and one from before the lesson is closed",
    withServer(async (server) => {
      const early = await server.socket(server.stranger(), "/leaderboard/socket");
      const { matches, idOf } = await busyLesson(server);
      await early.closed;
      for (
        const page of [matches[1], "/projector", "/leaderboard", `/players/${idOf("Ayu Lestari")}`]
      ) {
        await assertRejects(() => server.socket(server.stranger(), `${page}/socket`));
      }
      const notices = await server.socket(server.stranger(), "/socket");
      assertNotMatch([...early.frames, ...notices.frames].join(), OF_THE_CLASS);
    }),
  );

  it(
    "a bot plays on, and no route tells it a name",
    withServer(async (server) => {
      const lesson = await busyLesson(server);
      const bot = await server.stranger().asBot("Robo");
      const { json } = await bot.api("/matches", { opponent: "cadet" });
      assertEquals(json.players.map(({ name }) => name), ["Robo", "cadet"]);
      const offers = (await bot.api("/matches")).json.matches;
      assertEquals(offers.map(({ creator }) => creator.name), [
        `Player ${lesson.idOf("Ayu Lestari")}`,
      ]);
      const calls = everyRoute(server, lesson).filter(([, path]) => path.startsWith("/api/"));
      for (const [method, path] of calls) {
        // The first is Ayu's name as a challenge takes it, and the second has a Cyrillic letter.
        for (const name of ["ayu", "citra dеwi"]) {
          const { text } = await bot.api(path.slice(7), method === "GET" ? undefined : { name });
          assertNotMatch(text, OF_THE_CLASS, `${method} ${path}`);
        }
      }
      await server.stranger().asBot("Rival");
      const challenge = async (name) => (await bot.api("/challenges", { name })).status;
      assertEquals(
        [await challenge("Budi Santoso"), await challenge("Nobody"), await challenge("Rival")],
        [403, 403, 201],
      );
    }),
  );

  it(
    "a pupil's PIN lets a browser in, and a wrong one does not say whether the name is right",
    withServer(async (server) => {
      const { pinOf } = await withPins(server);
      const browser = server.stranger();
      assertStringIncludes(await browser.page("/"), "I have a PIN");
      const answers = new Set();
      for (const name of ["nobody", ...Array(7).fill("budi santoso")]) {
        const { status, text } = await browser.post("/players", { name, pin: "x" });
        assertNotMatch(text, OF_THE_CLASS);
        answers.add(`${status} ${alertIn(text)}`);
      }
      assertEquals(answers.size, 1);
      const crew = { name: "Citra Dewi", pin: pinOf("Citra Dewi"), name2: "Dani Putra" };
      assertEquals((await browser.post("/players/crew", crew)).status, 403);
      await server.stranger().do("/players/crew", { ...crew, pin2: pinOf("Dani Putra") });

      await browser.asPerson("ayu lestari", { pin: pinOf("Ayu Lestari") });
      await browser.do("/account/sign-out");
      assertStringIncludes(await browser.page("/"), "Budi Santoso");
    }),
  );

  it(
    "a pupil's code for moving PC lets a browser in",
    withServer(async (server) => {
      await school(server);
      const ayu = await server.person("Ayu Lestari");
      const [, code] = /class="code">(\w+)/.exec(await ayu.page(await ayu.do("/account/code")));
      const newPc = server.stranger();
      await newPc.do("/players/move", { name: "Ayu Lestari", code });
      assertStringIncludes(await newPc.page("/"), "Ayu Lestari");
    }),
  );
});

describe("the lesson's code", () => {
  it(
    "is taken as people type it, and leads to the page that was asked for",
    withServer(async (server) => {
      const { code, matches: [, match] } = await busyLesson(server);
      const browser = server.stranger();
      const asked = await browser.get(match);
      assertEquals([asked.status, asked.text.includes(`name="next" value="${match}"`)], [
        403,
        true,
      ]);
      const typed = ` ${code.slice(0, 3).toLowerCase()} - ${code.slice(3)} `;
      assertEquals(await browser.do("/lesson", { code: typed, next: match }), match);
      assertStringIncludes(await browser.page(match), "Ayu Lestari");
      server.restart();
      await browser.asPerson("Citra Dewi");
    }),
  );

  it(
    "can come with the name, from a pupil, a crew or a bot",
    withServer(async (server) => {
      const { code: lesson } = await busyLesson(server);
      const wrong = { name: "Citra Dewi", lesson: "AAAAAA" };
      assertEquals((await server.stranger().post("/players", wrong)).status, 403);
      const refused = await server.stranger().api("/players", { ...wrong, name: "Robo" });
      assertEquals(refused.json.error, "wrong-lesson-code");

      const pc = await server.stranger().asPerson("Citra Dewi", { lesson });
      await pc.do("/account/sign-out");
      assertStringIncludes(await pc.page("/"), "Dani Putra");
      await server.stranger().do("/players/crew", {
        name: "Citra Dewi",
        name2: "Dani Putra",
        lesson,
      });
      const bot = server.stranger();
      const { token } = (await bot.api("/players", { name: "Robo", lesson })).json;
      bot.headers.authorization = `Bearer ${token}`;
      assertStringIncludes((await bot.api("/matches")).text, "Ayu Lestari");
    }),
  );

  it(
    "holds for its own lesson only, for a browser and for a bot",
    withServer(async (server) => {
      const { host, a, code, matches: [ended] } = await busyLesson(server);
      const [browser, bot] = [server.stranger(), await server.bot("Robo")];
      await browser.do("/lesson", { code });
      server.restart(WEEK_MS);
      server.time.advance(250);
      await host.do(`${a}/start`);
      assertNotEquals(await codeOn(host), code);
      assertEquals(await statusOf(browser, ended), 403);
      assertEquals((await browser.post("/lesson", { code })).status, 403);
      assertNotMatch((await bot.api(ended)).text, OF_THE_CLASS);
      await bot.api("/lesson", { code: await codeOn(host) });
      assertStringIncludes((await bot.api(ended)).text, "Ayu Lestari");
    }),
  );

  it(
    "is the same again when the host comes back from the wrong class",
    withServer(async (server) => {
      const { host, a, b, code } = await busyLesson(server);
      const browser = server.stranger();
      await browser.do("/lesson", { code });
      await host.do(`${b}/start`);
      assertEquals(await statusOf(browser, "/leaderboard"), 403);
      await host.do(`${a}/start`);
      assertEquals([await codeOn(host), await statusOf(browser, "/leaderboard")], [code, 200]);
    }),
  );

  it(
    "is not asked for with no class on, when no pupil's name shows",
    withServer(async (server) => {
      const lesson = await busyLesson(server);
      await lesson.host.do("/host/new-class");
      assertEquals(await codeOn(lesson.host), null);
      const guest = await server.stranger().asPerson("Sari", { lesson: "AAAAAA" });
      for (const [method, path] of everyRoute(server, lesson)) {
        if (method !== "GET" || path.startsWith("/static")) continue;
        assertNotMatch((await guest.get(path)).text, OF_THE_CLASS, path);
      }
      assertEquals(await statusOf(server.stranger(), "/leaderboard"), 200);
    }),
  );

  it(
    "stops one browser's guesses, and lets in 40 clumsy classmates at the same address",
    withServer(async (server) => {
      const code = await codeOn((await school(server)).host);
      const guess = async (browser, code) => (await browser.post("/lesson", { code })).status;
      const pest = server.stranger();
      const statuses = [];
      for (let tries = 0; tries < 400; tries++) statuses.push(await guess(pest, "AAAAAA"));
      assertEquals([statuses.indexOf(429), await guess(pest, code)], [11, 429]);
      for (let pupil = 0; pupil < 40; pupil++) {
        const browser = server.stranger();
        for (let slip = 0; slip < 3; slip++) assertEquals(await guess(browser, "AAAAAA"), 403);
        assertEquals(await guess(browser, code), 303);
      }
      server.time.advance(10_000);
      assertEquals(await guess(pest, code), 303);
    }),
  );

  it(
    "stops a script's guesses by its address, whichever way they come",
    withServer(async (server) => {
      const { host, pinOf } = await withPins(server);
      const code = await codeOn(host);
      const script = () => server.stranger("10.0.0.9");
      const ways = (code, pin) => [
        () => script().post("/lesson", { code }),
        () => script().get(`/lesson?code=${code}`),
        () => script().post("/players/crew", { name: "Ayu Lestari", lesson: code }),
        () => script().api("/players", { name: "Robo", lesson: code }),
        () => script().post("/players", { name: "Ayu Lestari", pin }),
      ];
      for (let round = 0; round < 60; round++) {
        for (const way of ways("AAAAAA", "x")) assertEquals((await way()).status, 403);
      }
      for (const way of ways(code, pinOf("Ayu Lestari"))) assertEquals((await way()).status, 429);
      await server.stranger("10.0.0.2").do("/lesson", { code });
      server.time.advance(500);
      await script().do("/lesson", { code });
    }),
  );
});

describe("the wall", () => {
  const darkModulesIn = (html) =>
    [...html.matchAll(/M(\d+) (\d+)h1v1/g)].map(([, x, y]) => `${x},${y}`);
  const darkModulesOf = (text) =>
    encode(text, { border: 3 }).data.flatMap((row, y) =>
      row.flatMap((dark, x) => dark ? `${x},${y}` : [])
    );

  it(
    "shows the code, also inside the QR code, only where the host opened it",
    withServer(async (server) => {
      const { host } = await school(server);
      const [code, wall] = [await codeOn(host), await host.page("/projector")];
      const link = `/lesson?code=${code}`;
      assertEquals(lessonCodeIn(wall), code);
      assertEquals(darkModulesIn(wall), darkModulesOf(`http://armada.test:1234${link}`));
      const phone = server.stranger();
      assertEquals((await phone.get(link)).location, "/");
      for (const path of ["/projector", "/projector/socket"]) {
        const copy = await phone.page(path);
        assertFalse(copy.includes(code));
        assertEquals(darkModulesIn(copy), darkModulesOf("http://armada.test:1234"));
      }
    }),
  );

  it(
    "follows from lesson to lesson after the host has left, and opens no other page",
    withServer(async (server) => {
      const { host: wall, b } = await school(server);
      await wall.do("/host/password", { password: "seven seas" });
      await wall.page("/projector");
      const line = await server.socket(wall, "/projector/socket");
      await wall.do("/host/sign-out");
      await server.person("Ayu Lestari");
      server.time.advance(1000);
      await line.until("Ayu Lestari");
      assertEquals([await statusOf(wall, "/host"), await statusOf(wall, "/leaderboard")], [
        403,
        403,
      ]);

      server.restart(WEEK_MS);
      const host = server.stranger();
      await host.do("/host/enter", { password: "seven seas" });
      await host.do(`${b}/start`);
      assertMatch(await codeOn(wall, "/projector/socket"), new RegExp(await codeOn(host)));
    }),
  );
});

describe("chat from an earlier lesson", () => {
  it(
    "is not shown to whoever signs in as its pupil, though the host can still read it",
    withServer(async (server) => {
      const { host, a } = await school(server);
      const pair =
        async () => [await server.person("Ayu Lestari"), await server.person("Budi Santoso")];
      const { match, first } = await startBattle(...await pair(), { clock: "0" });
      await first.do(`${match}/chat`, { text: "my secret" });
      await host.do("/host/new-class");
      server.restart(WEEK_MS);
      await host.do(`${a}/start`);
      const [ayu, budi] = await pair();
      await budi.do(`${match}/chat`, { text: "good morning" });
      for (const path of [match, `${match}/socket`]) {
        const page = await ayu.page(path);
        assertEquals([page.includes("good morning"), page.includes("my secret")], [true, false]);
      }
      assertStringIncludes(await host.page("/host"), "my secret");
    }),
  );
});
