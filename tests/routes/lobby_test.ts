import {
  assert,
  assertEquals,
  assertFalse,
  assertMatch,
  assertNotEquals,
  assertStringIncludes,
} from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { alertIn, startBattle } from "../support/client.ts";
import { withServer } from "../support/test_server.ts";

const codeOf = (match) => match.split("/").at(-1);

describe("the lobby", () => {
  it(
    "leads to the new match, with or without htmx",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      assertMatch(await sari.do("/matches", { opponent: "hunter" }), /^\/matches\/\w{4}$/);
      const { status, headers } = await sari.htmx("/matches", { opponent: "human" });
      assertEquals(status, 200);
      assertMatch(headers.get("hx-redirect"), /^\/matches\/\w{4}$/);
    }),
  );

  const TERMS = [
    [{ opponent: "human" }, ["sea", true, 30]],
    [{ opponent: "hunter" }, ["sea", true, 0]],
    [{ opponent: "human", rules: "classic", clock: "0" }, ["classic", false, 0]],
    [{ opponent: "cadet", rules: "classic", clock: "10", extraShot: "on" }, ["classic", true, 10]],
    [{ opponent: "human", extraShot: "off" }, ["sea", false, 30]],
  ];
  for (const [fields, expected] of TERMS) {
    it(
      `reads ${new URLSearchParams(fields)}`,
      withServer(async (server) => {
        const match = await (await server.person("Sari")).do("/matches", fields);
        const { rules, clock } = server.room.matches.view(null, codeOf(match)).setup;
        assertEquals([rules.name, rules.extraShot, clock], expected);
      }),
    );
  }

  for (
    const bad of [{ opponent: "pirate" }, { rules: "lake" }, { clock: "-5" }, { clock: "601" }, {
      extraShot: "maybe",
    }]
  ) {
    it(
      `names the bad value in ${new URLSearchParams(bad)}`,
      withServer(async (server) => {
        const sari = await server.person("Sari");
        const { status, text } = await sari.htmx("/matches", { opponent: "human", ...bad });
        assertEquals(status, 422);
        assertStringIncludes(alertIn(text), Object.values(bad)[0]);
      }),
    );
  }

  it(
    "pushes an offer, and lists it only while its owner is there",
    withServer(async (server) => {
      const [sari, budi] = [await server.person("Sari"), await server.person("Budi")];
      const line = await server.socket(budi, "/lobby/socket");
      const offer = `offers-${codeOf(await sari.do("/matches", { opponent: "human" }))}`;
      server.time.advance(29_000);
      await line.until(offer);
      server.time.advance(2000);
      assertFalse((await budi.page("/")).includes(offer));
      await sari.page("/help");
      assertStringIncludes(await budi.page("/"), offer);
    }),
  );

  it(
    "joins by code in either case or by link, and seats no third player",
    withServer(async (server) => {
      const [sari, budi, dewi] = await Promise.all(
        ["Sari", "Budi", "Dewi"].map((name) => server.person(name)),
      );
      const match = await sari.do("/matches", { opponent: "human" });
      assertEquals(
        await budi.do("/lobby/join", { code: ` ${codeOf(match).toLowerCase()}` }),
        match,
      );
      assertEquals(await budi.do("/lobby/join", { code: `http://armada.test${match}` }), match);
      assertEquals((await dewi.post(`${match}/join`)).status, 409);
      assertEquals((await dewi.post("/lobby/join", { code: "NOPE" })).status, 404);
      assertStringIncludes(await sari.page("/"), `mine-${codeOf(match)}`);
      assertStringIncludes(await dewi.page("/"), `live-${codeOf(match)}`);
    }),
  );

  it(
    "pairs two who ask for a quick match, however often the first asks",
    withServer(async (server) => {
      const [sari, budi, dewi] = await Promise.all(
        ["Sari", "Budi", "Dewi"].map((name) => server.person(name)),
      );
      const match = await sari.do("/lobby/quick");
      assertEquals(await sari.do("/lobby/quick"), match);
      assertEquals(await budi.do("/lobby/quick"), match);
      assertNotEquals(await dewi.do("/lobby/quick"), match);
    }),
  );

  it(
    "tells a player on another page that their match is ready",
    withServer(async (server) => {
      const [sari, budi] = [await server.person("Sari"), await server.person("Budi")];
      const match = await sari.do("/matches", { opponent: "human" });
      const line = await server.socket(sari, "/socket");
      await budi.do(`${match}/join`);
      server.time.advance(200);
      assertStringIncludes(
        await line.until("Your match against Budi is ready!"),
        `href="${match}"`,
      );
    }),
  );

  it(
    "offers a guest to keep their name, from their first result until they do",
    withServer(async (server) => {
      const [sari, budi] = [await server.person("Sari"), await server.person("Budi")];
      const isOffered = async () => (await sari.page("/")).includes("/account#keep");
      const { match } = await startBattle(sari, budi);
      assertFalse(await isOffered());
      await budi.do(`${match}/resign`);
      assert(await isOffered());
      await sari.do("/account/password", { password: "seven rivals" });
      assertFalse(await isOffered());
    }),
  );

  it(
    "lets an offer be withdrawn",
    withServer(async (server) => {
      const [sari, budi] = [await server.person("Sari"), await server.person("Budi")];
      const match = await sari.do("/matches", { opponent: "human" });
      assertEquals(await sari.do(`${match}/resign`), "/");
      assertEquals((await budi.post(`${match}/join`)).status, 409);
      assertStringIncludes(await budi.page(match), "called off");
      assertStringIncludes(await budi.page(`${match}/review`), "nothing to review");
    }),
  );
});

describe("a rematch", () => {
  for (const asker of ["first", "second"]) {
    it(
      `asked for by the ${asker} shooter needs both, and changes who starts`,
      withServer(async (server) => {
        const [sari, budi, dewi] = await Promise.all(
          ["Sari", "Budi", "Dewi"].map((name) => server.person(name)),
        );
        const battle = await startBattle(sari, budi, { clock: "60" });
        const { match, first, second } = battle;
        const [one, another] = battle[asker] === first ? [first, second] : [second, first];
        assertEquals((await one.post(`${match}/rematch`)).status, 409);
        await first.do(`${match}/resign`);

        const line = await server.socket(another, `${match}/socket`);
        const rematch = await one.do(`${match}/rematch`);
        await line.until("wants a rematch");
        assertStringIncludes(await another.page("/"), `offers-${codeOf(rematch)}`);
        assertFalse((await dewi.page("/")).includes(codeOf(rematch)));
        assertEquals((await dewi.post(`${rematch}/join`)).status, 409);
        assertEquals(await another.do(`${match}/rematch`), rematch);
        for (const player of [one, another]) await player.lockIn(rematch);
        assert(await second.isOnTurn(rematch));
        assertStringIncludes(await second.page(rematch), 'max="60000"');
      }),
    );
  }

  it(
    "against the computer begins at once",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      const match = await sari.do("/matches", { opponent: "cadet" });
      await sari.do(`${match}/resign`);
      assertMatch(await sari.page(await sari.do(`${match}/rematch`)), /Place your fleet.*Cadet/s);
    }),
  );
});
