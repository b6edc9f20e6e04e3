import { assert, assertEquals, assertNotEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { CLASSIC_FLEET, QUICK_FLEET, SEA_FLEET, startBattle } from "../support/client.ts";
import { eventually, TestServer, withServer } from "../support/test_server.ts";

/** Has a ship on A1 and a destroyer on J5 as `SEA_FLEET` does, and nothing else in common. */
const OTHER_FLEET = "A1-A3 C10-F10 H10-J10 A8-B8 D7-E7 G7-H7 J5 C4 E2 H2";

/** Like `CLASSIC_FLEET`, it lies on A1 and has six cells round B2, but not the same six. */
const OTHER_CLASSIC = "A1-A5 B2-E2 C1-E1 F10-H10 I3-I4";

const shots = (...cells) => cells.map((cell) => ({ cell }));

/**
 * For each rule set: two fleets for Sari that give Budi's turns the same results, two ways for her
 * to fiddle before each turn of her own, her turns, and his.
 */
const SCRIPTS = {
  sea: {
    fleets: [SEA_FLEET, OTHER_FLEET],
    hers: shots("A7"),
    his: shots("A1", "J5", "J6", "A1", "J8"),
  },
  quick: {
    fleets: [QUICK_FLEET, "A1-A4 C2-E2 C4-D4 C6-D6"],
    hers: shots("G7"),
    his: shots("A1", "H1", "G5"),
  },
  salvo: {
    fleets: [CLASSIC_FLEET, OTHER_CLASSIC],
    fiddles: [shots("H8"), shots("C3", "D6", "C3", "J1")],
    hers: [{ cells: "A2 B2 C2 D2 E2" }, { cells: "A4 B4 C4 D4 E4" }],
    his: [{ cells: "A1 J1 J2 J5 J6" }, { cells: "A3 J7 J8 J9 J10" }],
  },
  arsenal: {
    fleets: [CLASSIC_FLEET, OTHER_CLASSIC],
    fiddles: [[], [{ weapon: "bomb" }, { cell: "C3" }, { weapon: "sonar" }, { cell: "D4" }]],
    hers: shots("J1", "J2", "J3"),
    his: [{ weapon: "sonar", cell: "B2" }, { weapon: "bomb", cell: "H7" }, {
      weapon: "torpedo",
      cell: "J1",
    }],
  },
};

/** Everything that everyone but Sari is sent, during one of the two versions of a script. */
async function transcript(rules, version) {
  const { fleets, fiddles = [[], []], hers, his } = SCRIPTS[rules];
  const server = new TestServer({ seed: 5 });
  try {
    const [sari, budi, dewi] = [
      await server.person("Sari"),
      await server.person("Budi"),
      await server.person("Dewi"),
    ];
    const [stranger, bot, host] = [server.visitor(), await server.bot("Spy"), await server.host()];
    // The wall's cookie is random, and is given once.
    await host.get("/projector");
    const match = await sari.do("/matches", { opponent: "human", rules });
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
            "/players/8",
            "/host",
            "/host/results.csv",
          ]
        ) {
          note(await visitor.get(path));
        }
      }
      note(await bot.api(match));
    };

    for (let turn = 0; turn < 3 * version; turn++) await sari.do(`${match}/dock`, { do: "rotate" });
    await sari.do(`${match}/fleet`, { fleet: fleets[version] });
    await lookEverywhere();
    await sari.do(`${match}/ready`);
    await budi.lockIn(match, fleets[0]);
    const herTurns = [...hers];
    for (const turn of his) {
      if (await sari.isOnTurn(match)) {
        for (const step of fiddles[version]) await sari.do(`${match}/aim`, step);
        await lookEverywhere();
        await sari.do(`${match}/shots`, herTurns.shift());
      }
      note(await budi.htmx(`${match}/shots`, turn));
      await lookEverywhere();
    }
    // Frames keep their order, so once this has come nothing else is on its way.
    await host.do("/host/pause", { paused: "on" });
    await Promise.all(
      lines.map((line) =>
        eventually(() => line.frames.some((frame) => /data-clock="\d+ false/.test(frame)))
      ),
    );
    return { seen, frames: lines.map(({ frames }) => [...frames]), own: await sari.page(match) };
  } finally {
    await server.close();
  }
}

describe("a hidden fleet, or a turn being prepared,", () => {
  for (const rules of Object.keys(SCRIPTS)) {
    it(`makes no difference to any page, frame or answer that anyone else gets: ${rules}`, async () => {
      const [one, another] = [await transcript(rules, 0), await transcript(rules, 1)];
      assertNotEquals(one.own, another.own);
      assert(one.frames.every((frames) => frames.length >= 5));
      assertEquals(one.seen, another.seen);
      assertEquals(one.frames, another.frames);
    });
  }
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
        player: "8",
      };
      for (const outsider of [await server.person("Dewi"), server.visitor(), await server.host()]) {
        for (
          const action of [
            "shots",
            "fleet",
            "dock",
            "aim",
            "take-over",
            "next-level",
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
      await server.socket(sari, "/lobby/socket", {
        origin: `http://127.0.0.1:${await server.port()}`,
      });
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
