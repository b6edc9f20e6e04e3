import {
  assert,
  assertEquals,
  assertFalse,
  assertNotEquals,
  assertStringIncludes,
} from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { alertIn, startBattle } from "../support/client.ts";
import { withServer } from "../support/test_server.ts";

const people = (server) => Promise.all(["Sari", "Budi", "Dewi"].map((name) => server.person(name)));
const phaseOf = (server, match) => server.room.matches.view(null, match.slice(-4)).position.phase;

describe("nobody has two clocks", () => {
  it(
    "so an entrant is not paired until their casual match has ended",
    withServer(async (server) => {
      const [sari, budi, dewi] = await people(server);
      await (await server.host()).do("/host/tournament", { minutes: "10" });
      const { match } = await startBattle(sari, budi, { clock: "600" });
      for (const entrant of [sari, dewi]) await entrant.do("/tournament/join");
      server.time.advance(5000);
      assertEquals(server.room.matches.unfinished().length, 1);
      await budi.do(`${match}/resign`);
      server.time.advance(250);
      assertStringIncludes(await sari.page("/"), "Your match against Dewi is ready!");
    }),
  );

  const WAYS_IN = {
    "joins one": async (sari, budi) =>
      await sari.do(`${await budi.do("/matches", { opponent: "human" })}/join`),
    "plays the computer on a clock": (sari) =>
      sari.do("/matches", { opponent: "cadet", clock: "30" }),
    "is paired": async (sari, budi, server) => {
      await (await server.host()).do("/host/tournament", { minutes: "10" });
      for (const entrant of [sari, budi]) await entrant.do("/tournament/join");
      server.time.advance(250);
    },
  };
  for (const [how, enter] of Object.entries(WAYS_IN)) {
    it(
      `so offers with a clock are withdrawn when their maker ${how}`,
      withServer(async (server) => {
        const [sari, budi, dewi] = await people(server);
        const quick = await sari.do("/lobby/quick");
        const unclocked = await sari.do("/matches", { opponent: "human", clock: "0" });
        await enter(sari, budi, server);
        assertEquals([phaseOf(server, quick), phaseOf(server, unclocked)], ["over", "waiting"]);
        assertEquals((await dewi.post(`${quick}/join`)).status, 409);
      }),
    );
  }

  it(
    "so whoever has one is refused another, from either seat",
    withServer(async (server) => {
      const [sari, budi, dewi] = await people(server);
      const { match } = await startBattle(sari, budi);
      const ofDewi = await dewi.do("/matches", { opponent: "human" });
      const ofSari = await sari.do("/matches", { opponent: "human" });
      assertStringIncludes(alertIn((await sari.post(`${ofDewi}/join`)).text), match.slice(-4));
      assertEquals((await sari.post("/matches", { opponent: "cadet", clock: "10" })).status, 409);
      assertStringIncludes(alertIn((await dewi.post(`${ofSari}/join`)).text), "another match");
      assertFalse((await dewi.page("/")).includes(ofSari.slice(-4)));
      assertEquals(await sari.do("/lobby/quick"), match);
      assertEquals([phaseOf(server, ofDewi), phaseOf(server, ofSari)], ["waiting", "waiting"]);
    }),
  );

  it(
    "but a bot",
    withServer(async (server) => {
      const bot = await server.bot("Robo");
      for (const opponent of ["cadet", "hunter"]) {
        assertEquals((await bot.api("/matches", { opponent, clock: 10 })).status, 201);
      }
    }),
  );
});

describe("a Quick match", () => {
  it(
    "never takes a match that was made for a friend",
    withServer(async (server) => {
      const [sari, budi, dewi] = await people(server);
      await sari.do("/matches", { opponent: "human", rules: "classic", clock: "10" });
      await dewi.do("/matches", { opponent: "human" });
      assertEquals(phaseOf(server, await budi.do("/lobby/quick")), "waiting");
    }),
  );

  it(
    "is not for bots, after a restart either",
    withServer(async (server) => {
      const [sari, bot] = [await server.person("Sari"), await server.bot("Robo")];
      const offer = await sari.do("/lobby/quick");
      server.restart();
      await sari.page("/");
      assertEquals((await bot.api("/matches")).json.matches, []);
      assertEquals((await bot.api(`${offer}/join`, {})).json.error, "seat-taken");
    }),
  );

  it(
    "lapses once its maker has gone",
    withServer(async (server) => {
      const offer = await (await server.person("Sari")).do("/lobby/quick");
      server.time.advance(119_000);
      assertEquals(phaseOf(server, offer), "waiting");
      server.time.advance(1500);
      assertEquals(phaseOf(server, offer), "over");
    }),
  );
});

describe("cancelling", () => {
  it(
    "withdraws an offer, and is no defeat if someone has just joined",
    withServer(async (server) => {
      const [sari, budi] = await people(server);
      const first = await sari.do("/lobby/quick");
      assertStringIncludes(await sari.page(first), `action="${first}/cancel"`);
      assertEquals((await budi.post(`${first}/cancel`)).status, 403);
      assertEquals(await sari.do(`${first}/cancel`), "/");
      assertEquals(phaseOf(server, first), "over");

      const second = await sari.do("/lobby/quick");
      await budi.do("/lobby/quick");
      assertEquals((await sari.post(`${second}/cancel`)).status, 409);
      assertEquals(phaseOf(server, second), "placing");
    }),
  );

  it(
    "is open to bots",
    withServer(async (server) => {
      const bot = await server.bot("Robo");
      const cancel = async (opponent) =>
        (await bot.api(
          `/matches/${(await bot.api("/matches", { opponent })).json.code}/cancel`,
          {},
        ))
          .json;
      assertEquals((await cancel("human")).phase, "over");
      assertEquals((await cancel("cadet")).error, "already-joined");
    }),
  );
});

describe("a form that is sent twice", () => {
  const from = (path) => ({ referer: `http://armada.test${path}` });

  it(
    "makes one match, until the lobby has been loaded again",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      const click = async () =>
        (await sari.post("/matches", { opponent: "hunter" }, from("/"))).location;
      const match = await click();
      await sari.page(match);
      assertEquals(await click(), match);
      await sari.page("/");
      assertNotEquals(await click(), match);
    }),
  );

  it(
    "shows no error for Ready",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      const match = await sari.do("/matches", { opponent: "hunter" });
      await sari.do(`${match}/fleet`, { fleet: "random" });
      for (const click of [1, 2]) {
        assertEquals((await sari.post(`${match}/ready`, {}, from(match))).status, 303, `${click}`);
      }
    }),
  );

  it(
    "signs in the pupil whose first answer was lost, and no other",
    withServer(async (server) => {
      const enter = async (visitor, once) => {
        once ??= /name="once" value="(\w+)"/.exec(await visitor.page("/"))[1];
        await visitor.post("/players", { name: "Sari", once }, from("/"));
        return once;
      };
      const [sari, other] = [server.visitor(), server.visitor()];
      const once = await enter(sari);
      sari.cookies.clear();
      await enter(other);
      await enter(sari, once);
      assert((await sari.page("/")).includes("Quick match"));
      assertEquals(other.cookies.size, 0);
    }),
  );
});
