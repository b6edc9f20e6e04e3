import { assert, assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { alertIn, Client, startBattle } from "../support/client.ts";
import { withServer } from "../support/test_server.ts";

const refreshOf = (html) => Number(/http-equiv="refresh" content="(\d+)/.exec(html)?.[1]);

describe("without scripts", () => {
  it(
    "every page refreshes, or frames notices that do",
    withServer(async (server) => {
      const [sari, budi] = [await server.person("Sari"), await server.person("Budi")];
      const ended = (await startBattle(sari, budi)).match;
      await sari.do(`${ended}/resign`);
      for (const path of ["/", "/arcade", "/arcade/puzzle", "/arcade/river", ended]) {
        assert(refreshOf(await sari.page(path)) <= 10, path);
      }
      for (const path of ["/help", "/account", "/leaderboard", `${ended}/review`, "/?still"]) {
        const page = await sari.page(path);
        assert(!refreshOf(page) && page.includes('src="/notices"'), path);
      }
      await budi.do(`${ended}/rematch`);
      const { text, headers } = await sari.get("/notices");
      assertMatch(text, /http-equiv="refresh".*wants a rematch/s);
      assertStringIncludes(headers.get("content-security-policy"), "frame-ancestors 'self'");
    }),
  );

  it(
    "a page on its own turn refreshes just after the turn would expire",
    withServer(async (server) => {
      const players = [await server.person("Sari"), await server.person("Budi")];
      const { match, first } = await startBattle(...players, { clock: "10" });
      server.time.advance(4000);
      assertEquals(refreshOf(await first.page(match)), 7);
    }),
  );

  it(
    "every form that asks first with scripts asks first",
    withServer(async (server) => {
      const [sari, host] = [await server.person("Sari"), await server.host()];
      const match = await sari.do("/matches", { opponent: "cadet" });
      await sari.lockIn(match);
      await host.do("/host/tournament", { minutes: "10" });
      const asked = [];
      for (const [visitor, path] of [[sari, match], [sari, "/account"], [host, "/host"]]) {
        const forms = (await visitor.page(path)).matchAll(/<form [^>]*hx-confirm="([^"]+)"[^>]*>/g);
        for (const [form, warning] of forms) {
          const action = /action="([^"]+)"/.exec(form)[1];
          const { status, text } = await visitor.post(action, { coach: "on" });
          assertEquals([status, alertIn(text)], [200, warning], action);
          assertStringIncludes(text, `action="${action.split("?")[0]}"`);
          assertStringIncludes(text, 'name="coach" value="on"');
          asked.push(action);
        }
      }
      assertEquals(asked.length, 11);
      assertEquals(server.everyView()[0][0].position.phase, "battle");
    }),
  );
});

describe("two servers on one PC", () => {
  it(
    "keep a sign-in and a host each, though the browser shares their cookies",
    withServer((one) =>
      withServer(async (two) => {
        const jar = new Map();
        const [atOne, atTwo] = [one, two].map((server, index) =>
          Object.assign(
            new Client((path, init) => server.app.request(`http://pc:100${index}${path}`, init)),
            { cookies: jar },
          )
        );
        await atOne.asPerson("Sari");
        await atTwo.asPerson("Budi");
        await atOne.get(one.room.hostKey.invite().link);
        await atTwo.get(two.room.hostKey.invite().link);
        assert(jar.has("armada_player") && jar.has("armada_host"));
        assertStringIncludes(await atOne.page("/"), "Sari");
        assertStringIncludes(await atTwo.page("/"), "Budi");
        for (const client of [atOne, atTwo]) await client.page("/host");

        await atTwo.do("/account/sign-out");
        assertStringIncludes(await atTwo.page("/"), "Your name");
        assertStringIncludes(await atOne.page("/"), "Sari");
      })()
    ),
  );
});

describe("the host's invitation", () => {
  const LOOKS = [
    { method: "HEAD" },
    { headers: { "sec-purpose": "prefetch;prerender" } },
    { headers: { purpose: "prefetch" } },
    { headers: { "x-moz": "prefetch" } },
    { headers: { "x-purpose": "preview" } },
  ];
  for (const look of LOOKS) {
    it(
      `is not used up by ${JSON.stringify(look)}`,
      withServer(async (server) => {
        const [teacher, link] = [server.visitor(), server.room.hostKey.invite().link];
        await teacher.request(link, look);
        assertEquals(teacher.cookies.size, 0);
        await teacher.get(link);
        await teacher.page("/host");
      }),
    );
  }

  it(
    "can be typed as a code, in any case, once",
    withServer(async (server) => {
      const [teacher, pupil] = [server.visitor(), server.visitor()];
      const { code, link } = server.room.hostKey.invite();
      assertStringIncludes((await teacher.get("/host")).text, 'action="/host/enter"');
      assertEquals(await teacher.do("/host/enter", { code: ` ${code.toLowerCase()}` }), "/host");
      await teacher.page("/host");
      assertEquals((await pupil.post("/host/enter", { code })).status, 403);
      assertEquals((await pupil.get(link)).status, 403);
    }),
  );

  it(
    "allows each address five wrong codes, for five minutes",
    withServer(async (server) => {
      const from = (hostname) =>
        new Client((path, init) =>
          server.app.request(`http://armada.test${path}`, init, {
            incoming: { socket: { remoteAddress: hostname } },
          })
        );
      const [pupil, teacher] = [from("127.0.0.2"), from("127.0.0.3")];
      const { code } = server.room.hostKey.invite();
      const statuses = [];
      for (const guess of ["A", "B", "C", "D", "E", code]) {
        statuses.push((await pupil.post("/host/enter", { code: guess })).status);
      }
      assertEquals(statuses, [403, 403, 403, 403, 403, 429]);
      await teacher.do("/host/enter", { code });

      const stale = server.room.hostKey.invite().code;
      server.time.advance(5 * 60_000 + 1);
      assertEquals((await pupil.post("/host/enter", { code: stale })).status, 403);
    }),
  );
});

describe("behind a proxy that rewrites Host", () => {
  const origin = "https://games.school.test";
  const FORWARDING = [
    { "x-forwarded-host": "games.school.test", "x-forwarded-proto": "https" },
    { forwarded: 'for=127.0.0.9;host="games.school.test"', "x-forwarded-proto": "https" },
  ];
  for (const forwarding of FORWARDING) {
    it(
      `forms, links and sockets work with ${Object.keys(forwarding)[0]}`,
      withServer(async (server) => {
        const sari = Object.assign(server.visitor(), { headers: { origin, ...forwarding } });
        await sari.asPerson("Sari");
        const match = await sari.do("/matches", { opponent: "human" });
        const { text, headers } = await sari.get(match);
        assertStringIncludes(text, origin + match);
        assertStringIncludes(headers.get("content-security-policy"), "wss://games.school.test");
        await server.socket(sari, `${match}/socket`);
      }),
    );
  }

  it(
    "and says nothing of it, the refusal names the cause",
    withServer(async (server) => {
      const { status, text } = await server.visitor().post("/players", { name: "A" }, { origin });
      assertEquals(status, 403);
      assertMatch(alertIn(text), /games\.school\.test.*armada\.test.*proxy.*X-Forwarded-Host/);
    }),
  );
});

describe("a starter bot", () => {
  it(
    "uses the address that it was fetched from, and never the name localhost",
    withServer(async (server) => {
      const fetched = async (host) =>
        await (await server.app.request(`http://${host}/bots/starter.py`)).text();
      assertStringIncludes(await fetched("lab-pc:4000"), '"http://lab-pc:4000');
      assertStringIncludes(await fetched("localhost:4000"), '"http://127.0.0.1:4000');
      assertFalse((await fetched("localhost:4000")).includes("//localhost"));
    }),
  );
});
