import { assert, assertEquals, assertNotEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { SEA_FLEET, startBattle } from "../support/client.ts";
import { TestServer, withServer } from "../support/test_server.ts";

/** Has a ship on A1 and a destroyer on J5 as `SEA_FLEET` does, and nothing else in common. */
const OTHER_FLEET = "A1-A3 C10-F10 H10-J10 A8-B8 D7-E7 G7-H7 J5 C4 E2 H2";

/** Everything that everyone but Sari is sent, during a match in which she hides `fleet`. */
async function transcript(fleet, fiddling) {
  const server = new TestServer({ seed: 5 });
  try {
    const [sari, budi, dewi] = [
      await server.person("Sari"),
      await server.person("Budi"),
      await server.person("Dewi"),
    ];
    const [stranger, bot, host] = [server.visitor(), await server.bot("Spy"), await server.host()];
    const match = await sari.do("/matches", { opponent: "human" });
    await budi.do(`${match}/join`);
    const lines = [];
    for (const visitor of [budi, dewi, stranger]) {
      lines.push(await server.socket(visitor, `${match}/socket`));
    }

    const seen = [];
    const note = ({ status, headers, text }) => seen.push({ status, headers: [...headers], text });
    const lookEverywhere = async () => {
      for (const visitor of [budi, dewi, stranger, host]) {
        for (
          const path of [
            match,
            `${match}/socket`,
            `${match}/review`,
            "/",
            "/projector",
            "/players/5",
            "/host",
            "/host/results.csv",
          ]
        ) {
          note(await visitor.get(path));
        }
      }
      note(await bot.api(match));
    };

    for (let turn = 0; turn < fiddling; turn++) await sari.do(`${match}/dock`, { do: "rotate" });
    await sari.do(`${match}/fleet`, { fleet });
    await lookEverywhere();
    await sari.do(`${match}/ready`);
    await budi.lockIn(match);
    if (await sari.isOnTurn(match)) await sari.fire(match, "A7");
    for (const cell of ["A1", "J5", "J6", "A1", "J8"]) {
      note(await budi.htmx(`${match}/shots`, { cell }));
      await lookEverywhere();
    }
    await Promise.all(lines.map((line) => line.until("J8: miss")));
    return { seen, frames: lines.map(({ frames }) => [...frames]), own: await sari.page(match) };
  } finally {
    await server.close();
  }
}

describe("a hidden fleet", () => {
  it("makes no difference to any page, frame or answer that anyone else gets", async () => {
    const [one, another] = [await transcript(SEA_FLEET, 0), await transcript(OTHER_FLEET, 3)];
    assertNotEquals(one.own, another.own);
    assert(one.frames.every((frames) => frames.length >= 5));
    assertEquals(one.seen, another.seen);
    assertEquals(one.frames, another.frames);
  });
});

describe("the guards", () => {
  it(
    "let nobody act for a seat that is not theirs",
    withServer(async (server) => {
      const { match, first } = await startBattle(
        await server.person("Sari"),
        await server.person("Budi"),
      );
      const before = await first.page(match);
      const fields = {
        cell: "A1",
        fleet: "random",
        text: "hi",
        coach: "on",
        seat: "0",
        player: "5",
      };
      for (const outsider of [await server.person("Dewi"), server.visitor(), await server.host()]) {
        for (
          const action of [
            "shots",
            "fleet",
            "dock",
            "ready",
            "chat",
            "coach",
            "claim",
            "resign",
            "rematch",
          ]
        ) {
          assertEquals((await outsider.post(`${match}/${action}`, fields)).status, 403, action);
        }
      }
      assertEquals(await first.page(match), before);
    }),
  );

  const FOREIGN = [
    { origin: "http://elsewhere.test" },
    { origin: "http://armada.test:8080" },
    { origin: "http://armada.test.elsewhere.test" },
    { origin: "null" },
    { "sec-fetch-site": "cross-site" },
  ];
  for (const headers of FOREIGN) {
    it(
      `refuse posts and sockets with ${JSON.stringify(headers)}`,
      withServer(async (server) => {
        const sari = await server.person("Sari");
        assertEquals((await sari.post("/matches", { opponent: "hunter" }, headers)).status, 403);
        assertEquals(server.room.matches.unfinished(), []);
        const refusal = await server.socket(sari, "/lobby/socket", headers).catch(String);
        assertStringIncludes(refusal, "403");
      }),
    );
  }

  it(
    "accept the server's own origin",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      assertEquals(
        (await sari.post("/lobby/quick", {}, { origin: "http://armada.test" })).status,
        303,
      );
      await server.socket(sari, "/lobby/socket", { origin: `http://127.0.0.1:${server.port}` });
    }),
  );

  it(
    "put a strict content security policy on every page, error pages too",
    withServer(async (server) => {
      for (const path of ["/", "/help", "/projector", "/host", "/nowhere"]) {
        const policy = (await server.visitor().get(path)).headers.get("content-security-policy");
        assert(policy.startsWith("default-src 'self';") && !policy.includes("unsafe"), path);
      }
    }),
  );

  it(
    "keep a bot's token off the pages and a person's cookie off the API",
    withServer(async (server) => {
      const [sari, bot] = [await server.person("Sari"), await server.bot("Robo")];
      bot.cookies.set("armada_player", bot.headers.authorization.split(" ")[1]);
      sari.headers.authorization = `Bearer ${sari.cookies.get("armada_player")}`;
      assertEquals((await bot.post("/lobby/quick")).status, 403);
      assertEquals((await sari.api("/me")).status, 401);
    }),
  );
});
