import { assert, assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { carryHostOver, endEveryCredential } from "../../store/access.ts";
import { alertIn, lessonCodeIn } from "../support/client.ts";
import { school } from "../support/school.ts";
import { withServer } from "../support/test_server.ts";

const HOUR_MS = 60 * 60 * 1000;
const password = "seven seas";

const isHost = async (browser) => (await browser.get("/host/classes")).status === 200;
const enter = async (browser, password) => (await browser.post("/host/enter", { password })).status;

async function byCode(server, address) {
  const browser = server.stranger(address);
  await browser.do("/host/enter", { code: server.room.hostKey.invite().code });
  return browser;
}

async function byPassword(server) {
  const browser = server.stranger();
  await browser.do("/host/enter", { password });
  return browser;
}

async function withPassword(server) {
  const host = await byCode(server);
  await host.do("/host/password", { password });
  return host;
}

describe("the host's password", () => {
  it(
    "is offered at the first sign-in, and is then asked for at /host",
    withServer(async (server) => {
      const asksForIt = async () =>
        (await server.stranger().get("/host")).text.includes('"password"');
      const host = await byCode(server);
      assertMatch(await host.page("/host"), /Choose a password.*<details id="rest"/s);
      assertEquals([await asksForIt(), await enter(server.stranger(), password)], [false, 403]);
      const saved = await host.page(await host.do("/host/password", { password }));
      assertStringIncludes(saved, "The password is saved");
      assertMatch(await host.page("/host"), /<details id="rest".*New password/s);
      assert(await asksForIt());
    }),
  );

  it(
    "is stored as a slow, salted hash, and is taken as a phone types it",
    withServer(async (server) => {
      const host = await byCode(server);
      const stored = async () => {
        await host.do("/host/password", { password: "café au lait" });
        return server.database.get("SELECT password FROM host_access").password;
      };
      const [one, another] = [await stored(), await stored()];
      assertMatch(one, /^scrypt\$16384\$8\$5\$[\w-]{22}\$[\w-]{43}$/);
      assert(one !== another);
      server.restart();
      assertEquals(await enter(server.stranger(), "Café au lait"), 403);
      assertEquals(await enter(server.stranger(), "cafe\u0301 au lait "), 303);
    }),
  );

  it(
    "has 8 to 200 characters",
    withServer(async (server) => {
      const host = await byCode(server);
      for (const [password, limit] of [["", 8], ["1234567 ", 8], ["x".repeat(201), 200]]) {
        const { status, text } = await host.post("/host/password", { password });
        assertEquals([status, alertIn(text).includes(` ${limit} characters`)], [422, true]);
      }
      assertFalse(server.room.hostKey.hasPassword);
    }),
  );

  it(
    "stops one browser's guesses, and lets the teacher in at the same address",
    withServer(async (server) => {
      await withPassword(server);
      const [pupil, statuses] = [server.stranger(), []];
      for (let guess = 0; guess < 30; guess++) statuses.push(await enter(pupil, `guess ${guess}`));
      assertEquals([statuses.indexOf(429), await enter(pupil, password)], [6, 429]);
      assertEquals(await enter(server.stranger(), password), 303);
      server.time.advance(60_000);
      assertEquals(await enter(pupil, password), 303);
    }),
  );

  it(
    "stops a script's guesses by its address, and keeps neither the teacher nor a match waiting",
    withServer(async (server) => {
      const [teacher, sari] = [await withPassword(server), await server.person("Sari")];
      await teacher.do("/host/sign-out");
      const statuses = [];
      const guesses = Array.from({ length: 100 }, async (_, guess) => {
        const script = server.stranger();
        script.cookies.set("armada_browser", `forged${guess}.mark`);
        statuses.push(await enter(script, "guess"));
      });
      await sari.do("/matches", { opponent: "cadet" });
      assertEquals(await enter(teacher, password), 303);
      assertEquals(await enter(server.stranger("10.0.0.2"), password), 303);
      assert(statuses.length < 90, "They waited for the script's guesses");
      await Promise.all(guesses);
      assertEquals(statuses, [...Array(80).fill(429), ...Array(20).fill(403)]);
    }),
  );

  it(
    "is not set by a host whom the terminal's code shut out meanwhile",
    withServer(async (server) => {
      const { hostKey } = server.room;
      const pupil = hostKey.identify("host", hostKey.signIn("host"));
      const setting = hostKey.setPassword(password, pupil);
      hostKey.redeemCode(hostKey.invite().code, "");
      assertEquals([(await setting).code, hostKey.hasPassword], ["not-host", false]);
    }),
  );
});

describe("the host", () => {
  it(
    "can be several browsers, of which each signs out by itself",
    withServer(async (server) => {
      const [laptop, phone] = [await withPassword(server), await byPassword(server)];
      const lines = [
        await server.socket(laptop, "/host/socket"),
        await server.socket(phone, "/host/socket"),
      ];
      const copy = server.stranger();
      copy.cookies = new Map(laptop.cookies);
      await laptop.do("/host/sign-out");
      assertEquals((await lines[0].closed).code, 4001);
      assertEquals([await isHost(laptop), await isHost(copy), await isHost(phone)], [
        false,
        false,
        true,
      ]);
      await server.person("Sari");
      server.time.advance(500);
      await lines[1].until("Sari");
    }),
  );

  it(
    "stays signed in while using the console, and is signed out after 12 hours unused",
    withServer(async (server) => {
      const host = await byCode(server);
      for (let day = 0; day < 3; day++) {
        server.restart(11.9 * HOUR_MS);
        assert(await isHost(host));
      }
      server.restart(12 * HOUR_MS);
      assertEquals((await host.get("/host/backup")).status, 403);
    }),
  );

  it(
    "is signed out of a console that was only left open",
    withServer(async (server) => {
      const host = await byCode(server);
      server.restart(11 * HOUR_MS);
      await host.page("/host/socket");
      const line = await server.socket(host, "/host/socket");
      server.time.jump({ wall: HOUR_MS });
      server.time.advance(250);
      await line.closed;
      server.time.jump({ wall: -2 * HOUR_MS });
      assertFalse(await isHost(host));
    }),
  );

  it(
    "gains no years from a clock that is set back",
    withServer(async (server) => {
      const host = await byCode(server);
      server.time.jump({ wall: -400 * 24 * HOUR_MS });
      assertFalse(await isHost(host));
    }),
  );

  const SWEEPS = {
    "uses the terminal's code": (server) => byCode(server),
    "changes the password": async (_, host) => {
      await host.do("/host/password", { password: "another one" });
      return host;
    },
  };
  for (const [name, sweep] of Object.entries(SWEEPS)) {
    it(
      `signs out every other host and wall when it ${name}`,
      withServer(async (server) => {
        const { host } = await school(server);
        await host.do("/host/password", { password });
        const [other, wall] = [await byPassword(server), await byPassword(server)];
        await wall.page("/projector");
        await wall.do("/host/sign-out");
        const lines = [
          await server.socket(other, "/leaderboard/socket"),
          await server.socket(wall, "/projector/socket"),
        ];
        const left = await sweep(server, host);
        for (const line of lines) assertEquals((await line.closed).code, 4001);
        assertEquals([await isHost(left), await isHost(other)], [true, false]);
        assertEquals((await wall.get("/projector")).status, 403);
      }),
    );
  }

  it(
    "keeps the password and the sign-in when everything is erased",
    withServer(async (server) => {
      const host = await withPassword(server);
      await host.do("/host/erase", { confirm: "ERASE" });
      assertEquals([await isHost(host), await enter(server.stranger(), password)], [true, 303]);
    }),
  );

  it(
    "is all that is left signed in to a restored backup, with today's password",
    withServer(async (backup) => {
      const { host: oldHost } = await school(backup);
      await oldHost.do("/host/password", { password: "last year's" });
      const code = lessonCodeIn(await oldHost.page("/projector"));
      const [ayu, bot] = [await backup.person("Ayu Lestari"), await backup.bot("Robo")];
      await withServer(async (today) => {
        const [host, other] = [await withPassword(today), await byPassword(today)];
        const signIn = today.room.hostKey.identify("host", host.cookies.get("armada_host"));
        endEveryCredential(backup.database);
        carryHostOver(backup.database, today.database, signIn);
        backup.restart();
        for (const browser of [host, other, ayu]) {
          Object.assign(browser, { send: oldHost.send, lessonCode: () => null });
        }
        assertEquals([await isHost(host), await isHost(other)], [true, false]);
      })();
      const refused = [
        await oldHost.get("/projector"),
        await ayu.get("/leaderboard"),
        await ayu.post("/lesson", { code }),
        await ayu.post("/host/enter", { password: "last year's" }),
        await bot.api("/me"),
      ];
      assertEquals(refused.map(({ status }) => status), [403, 403, 403, 403, 401]);
      assertEquals(await enter(backup.stranger(), password), 303);
    }),
  );
});
