import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { SEA_FLEET, startBattle } from "../support/client.ts";
import { withServer } from "../support/test_server.ts";

const FIELD_NAMES =
  ("name next code opponent rules clock extraShot fleet cell to version do select " +
    "text phrase coach language paused open mode minutes bell extend field confirm after move page " +
    "cells weapon size ships touching private pick axes typing " +
    "tile item direction ask once tab echo pageVersion still list column class number place " +
    "pin name2 pin2 name3 pins guests archived frozen tournament " +
    "answer asked question lesson reveal shells id accents tie all source revision kind round match shots __proto__ constructor")
    .split(" ");

const PLAUSIBLE = [
  "",
  "0",
  "1",
  "-1",
  "1e9",
  "30",
  "NaN",
  "A1",
  "j10",
  "K0",
  "random",
  SEA_FLEET,
  "on",
  "true",
  "human",
  "hunter",
  "sea",
  "classic",
  "quick",
  "salvo",
  "arsenal",
  "device",
  "xy",
  "quadrants",
  "(3,4)",
  "-1;0 2;2",
  "bomb",
  "fire",
  "7",
  "4,3,2",
  "A1 B2 C3 D4 E5",
  "budi",
  "drag",
  "turn",
  "last",
  "cruiser",
  "hello",
  "python",
  "watch",
  "id",
  "10:45",
  "both",
  "off",
  "__proto__",
  "toString",
  "%",
  "%00",
  "../",
  "'; DROP TABLE players; --",
  "{}",
  "$&",
  "Ayu",
  "Name;No\nAyu;1\nDewi;2",
  "Ayu,Lestari\nDewi,Sari",
];

const value = fc.oneof(fc.constantFrom(...PLAUSIBLE), fc.string({ unit: "binary" }), fc.string());
// Nothing can be created without a name, which would be too rare as one field among so many.
const fieldName = fc.oneof(
  { weight: 1, arbitrary: fc.constant("name") },
  { weight: 9, arbitrary: fc.constantFrom(...FIELD_NAMES) },
);
const fields = fc.array(fc.tuple(fieldName, value), {
  maxLength: 25,
  size: "max",
});
const headerText = fc.stringMatching(/^[!-~]{0,30}$/);

const body = fc.oneof(
  { weight: 4, arbitrary: fields.map((pairs) => String(new URLSearchParams(pairs))) },
  { weight: 3, arbitrary: fields.map((pairs) => JSON.stringify(Object.fromEntries(pairs))) },
  {
    weight: 1,
    arbitrary: fc.dictionary(fc.constantFrom(...FIELD_NAMES), fc.jsonValue()).map(JSON.stringify),
  },
  // Without this, whether any request at all is good enough to create something is left to luck.
  { weight: 1, arbitrary: value.map((name) => JSON.stringify({ name })) },
  { weight: 1, arbitrary: fc.uint8Array() },
);

const headers = fc.record({
  "hx-request": fc.constant("true"),
  "content-type": fc.constantFrom(
    "application/json",
    "multipart/form-data",
    "multipart/form-data; boundary=x",
    "x",
  ),
  "accept-language": headerText,
  referer: fc.oneof(headerText, fc.constant("http://armada.test//x")),
  "x-tab": headerText,
  "x-seen": headerText,
  "x-forwarded-host": headerText,
  forwarded: headerText,
}, { requiredKeys: [] });

/** Everything that a refusal must leave alone: all but the count of mistyped points, which is of refusals. */
function stateOf(server) {
  const { database } = server;
  // The rows themselves, since SQLite's count includes changes that were rolled back. But while
  // that count stands still, so do they.
  const { changes } = database.get("SELECT total_changes() AS changes");
  if (server.lastDump?.changes !== changes) {
    const rows = database.all("SELECT name FROM sqlite_schema WHERE type = 'table'")
      .filter(({ name }) => name !== "typed_points")
      .map(({ name }) => database.all(`SELECT * FROM ${name}`));
    server.lastDump = { changes, rows: JSON.stringify(rows) };
  }
  return [server.lastDump.rows, JSON.stringify([server.room.settings.current, server.everyView()])];
}

/** A room with a match in every phase, for people and for bots. */
async function busyRoom(server) {
  const host = await server.host();
  const today = await host.do("/host/classes", { name: "7A", list: "Sari\nAyu\nCitra" });
  await host.do(`${today}/guests`, { guests: "on" });
  await host.do(`${today}/start`);
  const [sari, budi, bot] = [
    await server.person("Sari"),
    await server.person("Budi"),
    await server.bot("Robo"),
  ];
  const ended = await sari.do("/matches", { opponent: "cadet" });
  await sari.do(`${ended}/resign`);
  const ofBot = (await bot.api("/matches", { opponent: "human", clock: 0 })).json.code;
  await budi.do(`/matches/${ofBot}/join`);
  const matches = [
    ended,
    (await startBattle(sari, budi)).match,
    await sari.do("/matches", { opponent: "hunter" }),
    await budi.do("/matches", { opponent: "human" }),
    (await startBattle(sari, budi, { rules: "salvo", clock: "0" })).match,
    (await startBattle(sari, budi, { rules: "arsenal", clock: "0", axes: "xy" })).match,
    await sari.do("/matches", { opponent: "device", rules: "quick" }),
    await sari.do("/challenges", { name: "Robo", clock: "0" }),
  ];
  const garbled = server.visitor();
  garbled.headers = {
    cookie: 'armada_player=%E0%A4%A; armada_language="; =;armada_host',
    authorization: "Bearer",
  };
  return {
    visitors: [sari, budi, bot, host, server.visitor(), garbled],
    codes: [ofBot, ...matches.map((match) => match.slice(9))],
  };
}

describe("arbitrary input", () => {
  it(
    "to any route gives no 500, and a refusal changes nothing",
    withServer(async (server) => {
      const named = server.app.routes.map((route) => [`${route.method} ${route.path}`, route]);
      const routes = [...new Map(named).values()].filter(({ method }) => method !== "ALL");
      assert(routes.length > 60);
      const statuses = new Set();
      for (const [seed, { method, path }] of routes.entries()) {
        server.room.erasing.eraseEverything();
        const { visitors, codes } = await busyRoom(server);
        const { classes, players } = server.room;
        const ids = (path.startsWith("/host/classes") ? classes.all() : players.signedIn()).map((
          { id },
        ) => String(id));
        const parameter = fc.oneof(
          { weight: 5, arbitrary: fc.constantFrom(...path.includes(":id") ? ids : codes) },
          {
            weight: 1,
            arbitrary: value.map((text) => encodeURIComponent(text)),
          },
          { weight: 1, arbitrary: fc.constant("%E0%A4%A") },
        );
        const request = fc.record({
          visitor: fc.nat(visitors.length - 1),
          parameter,
          query: fields,
          body,
          headers,
        });
        for (
          const sample of await fc.sample(request, { seed, numRuns: method === "POST" ? 60 : 20 })
        ) {
          // A long poll would wait for a clock that never moves here.
          const query = sample.query.filter(([name, text]) => name !== "after" || !/\d/.test(text));
          const address = `${
            path.replace(/:\w+(\{.*?\})?/g, () => sample.parameter)
          }?${new URLSearchParams(query)}`;
          await server.settle();
          const before = stateOf(server);
          const { status } = await visitors[sample.visitor].request(address, {
            method,
            headers: sample.headers,
            body: method === "POST" ? sample.body : undefined,
          });
          const sent = `${method} ${address} ${JSON.stringify(sample)}`;
          assert(status < 500, `${status} for ${sent}: ${server.reports[0]?.stack}`);
          if (status >= 400) assertEquals(stateOf(server), before, `State changed by ${sent}`);
          statuses.add(status);
        }
      }
      const expected = [200, 201, 303, 400, 401, 403, 404, 409, 422];
      assertEquals(expected.filter((status) => !statuses.has(status)), []);
    }),
  );

  it(
    "on any socket closes that socket and changes nothing",
    withServer(async (server) => {
      const { visitors: [sari, , , host], codes } = await busyRoom(server);
      const paths = server.app.routes.map(({ path }) => path).filter((path) =>
        path.endsWith("/socket")
      );
      const messages = await fc.sample(fc.oneof(value, body), {
        seed: 1,
        numRuns: paths.length * 4,
      });
      const before = stateOf(server);
      for (const [index, message] of messages.entries()) {
        const path = paths[index % paths.length].replace(":code", codes[2]).replace(
          ":name",
          "chances",
        )
          .replace(/:id\{.*?\}/, server.room.players.byName("Budi").id);
        const line = await server.socket(path.startsWith("/host") ? host : sari, path);
        line.socket.send(message);
        assertEquals((await line.closed).code, 1008, path);
      }
      assertEquals(stateOf(server), before);
    }),
  );

  it(
    "in the Host header breaks no page",
    withServer(async (server) => {
      for (const host of ["a b", "[", "x:99999", "$(id)", ""]) {
        const connection = await Deno.connect({ hostname: "127.0.0.1", port: await server.port() });
        const request = `GET /bots HTTP/1.1\r\nHost: ${host}\r\nConnection: close\r\n\r\n`;
        await connection.write(new TextEncoder().encode(request));
        const answer = await new Response(connection.readable).text();
        assert(/^HTTP\/1.1 [24]/.test(answer) && !answer.includes("$(id)"), host);
      }
    }),
  );

  it(
    "in a broken upgrade is refused",
    withServer(async (server) => {
      assertEquals(
        (await server.visitor().get("/projector/socket", { upgrade: "websocket" })).status,
        422,
      );
    }),
  );
});
