import { assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { alertIn, startBattle } from "../support/client.ts";
import { beat, school, WEEK_MS } from "../support/school.ts";
import { withServer } from "../support/test_server.ts";

const password = "2468";

async function keeper(server, name = "Sari") {
  const guest = await server.person(name);
  await guest.do("/account/password", { password });
  return guest;
}

const comeBack = (server, name = "Sari") => server.visitor().asPerson(name, { password });
const idOf = (server, name) => server.room.players.byName(name).id;
const tryName = async (browser, fields) => (await browser.post("/players", fields)).status;

describe("a guest with a PIN or password", () => {
  it(
    "is asked for it in a wiped browser, and is the same player there",
    withServer(async (server) => {
      const [old, budi] = [await keeper(server), await server.person("Budi")];
      const [id, { match }] = [idOf(server, "Sari"), await startBattle(old, budi)];
      const wiped = server.visitor();
      const { location } = await wiped.htmx("/players", { name: " SARI ", next: match });
      assertMatch(await wiped.page(location), /<bdi>Sari<.*Your PIN or password/s);
      const plain = await wiped.post("/players", { name: "sari" });
      assertEquals([plain.status, plain.text.includes('name="password"')], [403, true]);
      assertEquals(await wiped.do("/players", { name: "sari", password, next: match }), match);
      assertEquals(idOf(server, "Sari"), id);
      assertStringIncludes(await wiped.page("/"), match);
      assertFalse((await old.page("/")).includes(match));
      assertMatch(server.database.get("SELECT hash FROM guest_passwords").hash, /^scrypt\$/);
    }),
  );

  const ABSENCES = {
    "signing out": (_, sari) => sari.do("/account/sign-out"),
    "a new class with no list": async (server) => (await server.host()).do("/host/new-class"),
    "a class's lesson": async (server) => (await school(server)).host.do("/host/new-class"),
  };
  for (const [absence, leave] of Object.entries(ABSENCES)) {
    it(
      `has their rating, match and program back a week after ${absence}`,
      withServer(async (server) => {
        const sari = await keeper(server);
        await beat(sari, await server.person("Budi"));
        const match = await sari.do("/matches", { opponent: "cadet" });
        await sari.post("/bots/editor", { language: "python", source: "# mine" });
        const id = idOf(server, "Sari");
        await leave(server, sari);
        server.restart(WEEK_MS + 60_000);
        server.time.advance(250);
        const again = await server.visitor().asPerson("Sari", { pin: password });
        assertMatch(await again.page("/account"), new RegExp(`/players/${id}"`));
        assertStringIncludes(await again.page(`/players/${id}`), "1216");
        assertStringIncludes(await again.page("/bots/editor?language=python"), "# mine");
        await again.lockIn(match);
      }),
    );
  }

  it(
    "keeps the name from people, bots and look-alikes while away, and lets it go by renaming",
    withServer(async (server) => {
      await (await keeper(server)).do("/account/sign-out");
      server.restart();
      const budi = await server.person("Budi");
      const tries = [
        await budi.post("/account/name", { name: "sari" }),
        await server.visitor().api("/players", { name: "Sari" }),
        await server.visitor().post("/players", { name: "S\u0430ri" }),
      ];
      assertEquals(tries.map(({ status }) => status), [409, 409, 409]);
      const sari = await comeBack(server);
      await sari.do("/account/name", { name: "Sarita" });
      await sari.do("/account/sign-out");
      await budi.do("/account/name", { name: "Sari" });
      await comeBack(server, "Sarita");
    }),
  );

  it(
    "is kept in the class where the name was chosen, and is erased with it",
    withServer(async (server) => {
      const { host, a, b } = await school(server);
      for (const path of [a, b]) await host.do(`${path}/guests`, { guests: "on" });
      await keeper(server);
      const id = idOf(server, "Sari");
      await host.do("/host/new-class");
      await host.do(`${b}/start`);
      await server.person("Sari");
      await host.do("/host/new-class");
      await host.do(`${a}/start`);
      assertEquals(await tryName(server.stranger(), { name: "Sari", password }), 403);
      await comeBack(server);
      assertEquals(idOf(server, "Sari"), id);
      await host.do(`${a}/erase`, { confirm: "ERASE" });
      assertEquals(server.database.all("SELECT * FROM guest_passwords"), []);
    }),
  );

  it(
    "cannot be guessed quickly, and is not locked out by a classmate's guesses",
    withServer(async (server) => {
      await keeper(server);
      const guess = (browser) => tryName(browser, { name: "Sari", password: "0000" });
      const [classmate, statuses] = [server.stranger(), []];
      for (let tries = 0; tries < 20; tries++) statuses.push(await guess(classmate));
      assertEquals(statuses.indexOf(429), 6);
      await comeBack(server);

      const script = () => server.stranger("10.0.0.9");
      const burst = await Promise.all(Array.from({ length: 30 }, () => guess(script())));
      assertEquals(burst.filter((status) => status === 403).length, 10);
      assertEquals(await tryName(script(), { name: "Sari", password }), 429);
      server.time.jump({ monotonic: 600_000 });
      assertEquals(await tryName(script(), { name: "Sari", password }), 303);
    }),
  );

  it(
    "stays muted or removed, and waits outside a closed room",
    withServer(async (server) => {
      const [host, sari] = [await server.host(), await keeper(server)];
      const path = `/host/players/${idOf(server, "Sari")}`;
      const answer = async () =>
        alertIn((await server.visitor().post("/players", { name: "Sari", password })).text);
      await host.do(`${path}/mute`);
      await sari.do("/account/sign-out");
      await host.do("/host/admissions", { open: "off" });
      assertStringIncludes(await answer(), "closed the room");
      await host.do(`${path}/remove`);
      await host.do("/host/new-class");
      assertStringIncludes(await answer(), "removed you");
      assertStringIncludes(await host.page("/host/guests"), `${path}/readmit`);
      await host.do(`${path}/readmit`);
      await comeBack(server);
      assertEquals(server.room.players.byName("Sari").muted, true);
    }),
  );

  it(
    "gets a code from the host for a forgotten PIN, and loses the name if the host releases it",
    withServer(async (server) => {
      const [host, sari] = [await server.host(), await keeper(server)];
      const match = await sari.do("/matches", { opponent: "cadet" });
      await sari.do("/account/sign-out");
      const [, path] = /action="(\/host\/players\/\d+)\/code"/.exec(
        await host.page("/host/guests"),
      );
      const [, code] = /class="code">(\w+)/.exec(await host.page(await host.do(`${path}/code`)));
      const again = server.visitor();
      await again.do("/players/move", { name: "Sari", code });
      await again.do("/account/password", { password: "new one" });
      assertEquals(await tryName(server.visitor(), { name: "Sari", password }), 403);

      await again.do("/account/sign-out");
      await host.do(`${path}/release`);
      assertEquals(server.room.matches.view(null, match.slice(9)).position.phase, "over");
      await server.person("Sari");
      assertFalse((await host.page("/host/guests")).includes("Sari"));
    }),
  );
});

describe("keeping a name", () => {
  it(
    "takes 4 to 200 characters, and is for guests only",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      for (const [password, limit] of [["123", 4], ["x".repeat(201), 200]]) {
        const { status, text } = await sari.post("/account/password", { password });
        assertEquals([status, alertIn(text).includes(` ${limit} characters`)], [422, true]);
      }
      await school(server);
      const ayu = await server.person("Ayu Lestari");
      assertFalse((await ayu.page("/account")).includes("/account/password"));
      assertEquals((await ayu.post("/account/password", { password })).status, 403);
    }),
  );

  it(
    "is offered to a guest who is about to lose everything by signing out",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      const warning = /you lose your name, rating, .* programs for good.*PIN or password/;
      assertMatch(await sari.page("/account"), warning);
      assertMatch((await sari.post("/account/sign-out?ask=signOut")).text, warning);
      await sari.do("/account/password", { password });
      assertFalse(warning.test(await sari.page("/account")));
    }),
  );
});
