import { assert, assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { SEA_CELLS, SEA_FLEET } from "../support/client.ts";
import { checked, OPERATIONS } from "../support/openapi.ts";
import { eventually, withServer } from "../support/test_server.ts";

async function duel(server) {
  const [one, two] = [checked(await server.bot("One")), checked(await server.bot("Two"))];
  const match = `/matches/${(await one.api("/matches", { opponent: "human" })).json.code}`;
  await two.api(`${match}/join`, {});
  await one.api(`${match}/fleet`, { fleet: SEA_FLEET });
  const { json } = await two.api(`${match}/fleet`, { fleet: SEA_FLEET });
  const [first, second] = json.turn === 0 ? [one, two] : [two, one];
  return { match, first, second, seat: json.turn, version: json.version };
}

describe("the bot API", () => {
  it(
    "has exactly the routes of its OpenAPI document",
    withServer((server) => {
      const routes = server.app.routes
        .filter(({ path }) => path.startsWith("/api/v1/") && !path.endsWith(".json"))
        .map(({ method, path }) =>
          `${method.toLowerCase()} ${path.slice(7).replace(":code", "{code}")}`
        );
      assertEquals([...new Set(routes)].sort(), OPERATIONS.toSorted());
    }),
  );

  it(
    "answers every call as that document says",
    withServer(async (server) => {
      const covered = new Set();
      const [one, two] = [checked(server.visitor(), covered), checked(server.visitor(), covered)];
      await one.asBot("One");
      await two.asBot("Two");
      await two.api("/lesson", { code: "K7QM4X" });
      const { status, json: { code } } = await one.api("/matches", { opponent: "human", clock: 0 });
      assertEquals(status, 201);
      const match = `/matches/${code}`;
      assertEquals((await two.api("/matches")).json.matches.map((offer) => offer.code), [code]);
      await one.api(`${match}/fleet`, { fleet: SEA_FLEET.split(" ") });
      await two.api(`${match}/join`, {});
      const { json: { turn } } = await two.api(`${match}/fleet`, { fleet: "random" });
      const [first, second] = turn === 0 ? [one, two] : [two, one];
      const { json: { turn: next } } = await first.api(`${match}/shots`, { cell: "A1" });
      assertEquals((await second.api("/me")).json.matches.length, 1);
      server.time.advance(121_000);
      assertEquals((await (next === 0 ? two : one).api(`${match}/claim`, {})).json.reason, "away");

      const melee = `/matches/${(await one.api("/matches", { seats: 5, clock: 0 })).json.code}`;
      await two.api(`${melee}/join`, {});
      await one.api(`${melee}/computer`, { level: "cadet" });
      assertEquals((await one.api(`${melee}/start`, {})).json.players.length, 3);
      for (const bot of [one, two]) await bot.api(`${melee}/resign`, {});

      const offer = (await one.api("/matches", { opponent: "human" })).json.code;
      assertEquals((await one.api(`/matches/${offer}/cancel`, {})).json.phase, "over");

      for (const [bot, action] of [[two, "decline"], [one, "cancel"]]) {
        const { json } = await one.api("/challenges", { name: "two" });
        assertEquals((await bot.api(`/matches/${json.code}/${action}`, {})).json.phase, "over");
      }

      await (await server.host()).do("/host/tournament", { minutes: "10", field: "bots" });
      await one.api("/tournament/join", {});
      const waiting = one.api("/tournament?wait");
      await two.api("/tournament/join", {});
      server.time.advance(250);
      const pairing = `/matches/${(await waiting).json.match}`;
      assertEquals((await one.api(pairing)).json.phase, "placing");
      await one.api("/tournament/leave", {});
      await one.api(`${pairing}/resign`, {});
      assertEquals((await two.api("/tournament")).json.standings.map(({ losses }) => losses), [
        1,
        0,
      ]);
      assertEquals([...covered].sort(), OPERATIONS.toSorted());
    }),
  );

  it(
    "shows the boards as everyone knows them, and the other fleet only at the end",
    withServer(async (server) => {
      const { match, first, seat } = await duel(server);
      for (const cell of ["J5", "A1"]) await first.api(`${match}/shots`, { cell });
      const { json } = await first.api(match);
      assertEquals(json.players[1 - seat].board.slice(0, 6), [
        "x.........",
        "..........",
        "..........",
        "........--",
        "........-#",
        "........--",
      ]);
      assertEquals(json.shots, [{ seat, target: 1 - seat, cell: "J5", result: "sunk" }, {
        seat,
        target: 1 - seat,
        cell: "A1",
        result: "hit",
      }]);
      assertEquals([json.players[seat].fleet, json.players[seat].score, json.msLeft], [
        SEA_FLEET,
        10,
        30_000,
      ]);
      assertFalse("fleet" in json.players[1 - seat]);

      for (const cell of SEA_CELLS.slice(1, -1)) await first.api(`${match}/shots`, { cell });
      const end = (await (await server.bot("Watcher")).api(match)).json;
      assertEquals([end.seat, end.winner, end.reason, end.players[1 - seat].fleet], [
        null,
        seat,
        "sunk",
        SEA_FLEET,
      ]);
    }),
  );

  it(
    "checks a shot in the promised order",
    withServer(async (server) => {
      const { match, first, second } = await duel(server);
      const error = async (bot, cell) => {
        const { status, json } = await bot.api(`${match}/shots`, { cell });
        return `${status} ${json.error}`;
      };
      await first.api(`${match}/shots`, { cell: "J5" });
      assertEquals(await error(second, "K1"), "422 bad-cell");
      assertEquals(await error(second, "J5"), "409 not-your-turn");
      assertEquals(await error(first, "J5"), "409 already-fired");
      assertEquals(await error(first, "J6"), "409 known-water");
      await first.api(`${match}/resign`, {});
      assertEquals(await error(second, "K1"), "422 bad-cell");
      assertEquals(await error(second, "J5"), "409 match-over");
    }),
  );

  it(
    "never fires twice for a repeated request, and forgives a repeated join or fleet",
    withServer(async (server) => {
      const { match, first, second } = await duel(server);
      assertEquals((await first.api(`${match}/join`, {})).status, 200);
      assertEquals((await first.api(`${match}/fleet`, { fleet: SEA_FLEET })).status, 200);
      assertEquals(
        (await first.api(`${match}/fleet`, { fleet: SEA_FLEET.replace("J5", "J9") })).status,
        409,
      );
      for (
        const [bot, cell] of [[first, "A1"], [first, "A1"], [first, "A7"], [first, "A7"], [
          second,
          "A7",
        ], [first, "A7"]]
      ) {
        await bot.api(`${match}/shots`, { cell });
      }
      assertEquals((await first.api(match)).json.shots.map(({ cell }) => cell), ["A1", "A7", "A7"]);
    }),
  );

  it(
    "waits for a later version, for 25 s at most",
    withServer(async (server) => {
      const { match, first, second, version } = await duel(server);
      const news = second.api(`${match}?after=${version}`);
      await first.api(`${match}/shots`, { cell: "A7" });
      assertEquals((await news).json.version, version + 1);

      let answer;
      second.api(`${match}?after=${version + 1}`).then((result) => answer = result);
      await server.settle();
      server.time.advance(24_999);
      await server.settle();
      assertEquals(answer, undefined);
      server.time.advance(1);
      assertEquals((await eventually(() => answer)).json.version, version + 1);
    }),
  );

  it(
    "lets a bot play a person, who sees that it is a bot",
    withServer(async (server) => {
      const [sari, bot] = [await server.person("Sari"), await server.bot("Robo")];
      const match = await sari.do("/matches", { opponent: "human" });
      await bot.api(`${match}/join`, {});
      assertStringIncludes(await sari.page(match), "Robo (bot)");
    }),
  );

  const MISTAKES = [
    [
      "broken JSON",
      "POST",
      "/matches",
      "{opponent: hunter}",
      400,
      "bad-json",
      /like \{"cell".*\{opponent: hunter\}/,
    ],
    ["a list for a body", "POST", "/matches", "[]", 400, "bad-json", /JSON object/],
    [
      "a wrong opponent",
      "POST",
      "/matches",
      '{"opponent":"pirate"}',
      422,
      "bad-opponent",
      /pirate.*hunter/,
    ],
    [
      "a list for a cell",
      "POST",
      "/matches/CODE/shots",
      '{"cell":[1,6]}',
      422,
      "bad-cell",
      /\[1,6\].*B7/,
    ],
    [
      "touching ships",
      "POST",
      "/matches/CODE/fleet",
      `{"fleet":"${SEA_FLEET.replace("J5", "A6")}"}`,
      422,
      "bad-fleet",
      /A6 would touch.*A1-D1/,
    ],
    ["an object for a name", "POST", "/players", '{"name":{}}', 422, "name-empty", /Sari-bot/],
    [
      "a word for a version",
      "GET",
      "/matches/CODE?after=new",
      undefined,
      422,
      "bad-version",
      /new.*14/,
    ],
    ["an unknown match", "GET", "/matches/NOPE", undefined, 404, "no-such-match", /NOPE.*K7QM/],
    [
      "an unknown route",
      "GET",
      "/games",
      undefined,
      404,
      "no-such-page",
      /\/api\/v1\/games.*\/bots/,
    ],
    ["a wrong method", "GET", "/matches/CODE/shots", undefined, 405, "wrong-method", /Use POST/],
    ["an unheard-of method", "DELETE", "/matches", undefined, 405, "wrong-method", /GET, POST/],
  ];
  for (const [mistake, method, path, body, status, error, message] of MISTAKES) {
    it(
      `explains ${mistake} in JSON`,
      withServer(async (server) => {
        const bot = await server.bot("Robo");
        const { code } = (await bot.api("/matches", { opponent: "cadet" })).json;
        const answer = await bot.request(`/api/v1${path.replace("CODE", code)}`, { method, body });
        assertEquals([answer.status, answer.json.error], [status, error]);
        assertMatch(answer.json.message, message);
      }),
    );
  }

  it(
    "explains a wrong token, and does without a content type",
    withServer(async (server) => {
      const stranger = server.visitor();
      const { status, json } = await stranger.get("/api/v1/me", { authorization: "Bearer oops" });
      assertEquals([status, json.error], [401, "bad-token"]);
      assertMatch(json.message, /oops.*Bearer TOKEN/);
      const body = new TextEncoder().encode('{"name":"Robo"}');
      assertEquals(
        (await stranger.request("/api/v1/players", { method: "POST", body })).status,
        201,
      );
    }),
  );

  it(
    "is explained with this server's own address",
    withServer(async (server) => {
      const visitor = server.visitor();
      assertStringIncludes(
        await visitor.page("/bots"),
        "curl &quot;http://armada.test/api/v1/players",
      );
      assertEquals((await visitor.get("/bots/openapi.json")).json.servers, [{
        url: "http://armada.test/api/v1",
      }]);
      for (const name of ["starter.py", "starter.ts"]) {
        assert((await visitor.page(`/bots/${name}`)).includes('API = "http://armada.test/api/v1"'));
      }
    }),
  );
});
