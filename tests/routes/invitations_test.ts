import { assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { formatCell } from "../../game/grid.ts";
import { alertIn, startBattle } from "../support/client.ts";
import { withServer } from "../support/test_server.ts";

async function room(server) {
  const [sari, budi, dewi] = [
    await server.person("Sari"),
    await server.person("Budi"),
    await server.person("Dewi"),
  ];
  for (const player of [sari, budi, dewi]) await player.page("/");
  const phaseOf = (match) => server.room.matches.view(null, match.slice(9)).position.phase;
  const ask = (fields) => sari.do("/challenges", { name: "Budi", ...fields });
  return { server, sari, budi, dewi, phaseOf, ask };
}

describe("a challenge", () => {
  it(
    "reaches its player on any page, and seats nobody else",
    withServer(async (server) => {
      const { sari, budi, dewi, phaseOf, ask } = await room(server);
      const line = await server.socket(budi, "/socket");
      const match = await ask({ name: " bUDI ", rules: "salvo" });
      assertMatch(await budi.page("/arcade"), /Sari challenges you!.*Salvo/s);
      server.time.advance(150);
      await line.until("Sari challenges you!");
      assertFalse((await dewi.page("/")).includes(match));
      for (const action of ["join", "decline"]) {
        assertEquals((await dewi.post(`${match}/${action}`)).status, 409);
      }
      assertEquals((await sari.post(`${match}/decline`)).status, 409);
      server.restart();
      await budi.do(`${match}/join`);
      assertEquals(phaseOf(match), "placing");
    }),
  );

  it(
    "can be picked from those who are here and free",
    withServer(async (server) => {
      const { sari, dewi } = await room(server);
      await dewi.do("/matches", { opponent: "cadet", clock: "60" });
      const names = [...(await sari.page("/challenges")).matchAll(/name="pick" value="(\w+)"/g)];
      assertEquals(names.map(([, name]) => name), ["Budi"]);
      const match = await sari.do("/challenges", { name: "De", pick: "Budi" });
      assertStringIncludes(await sari.page(match), "Waiting for Budi to answer");
    }),
  );

  it(
    "says why it cannot be made",
    withServer(async (server) => {
      const { sari, dewi } = await room(server);
      await dewi.do("/matches", { opponent: "cadet", clock: "60" });
      const FAULTS = [
        ["", 422, "Type a name"],
        ["sari", 422, "own name"],
        ["Budy", 404, "“Budy”"],
        ["Dewi", 409, "another match"],
      ];
      for (const [name, expected, words] of FAULTS) {
        const { status, text } = await sari.post("/challenges", { name });
        assertEquals(status, expected);
        assertStringIncludes(alertIn(text), words);
      }
      server.room.moderation.setMuted(server.room.players.byName("Sari").id, true);
      assertStringIncludes(
        alertIn((await sari.post("/challenges", { name: "Budi" })).text),
        "muted",
      );
    }),
  );

  it(
    "is declined from where the player is",
    withServer(async (server) => {
      const { sari, budi, ask } = await room(server);
      const match = await ask();
      const answer = await budi.post(`${match}/decline`, {}, {
        referer: "http://armada.test/help",
      });
      assertEquals(answer.location, "/help");
      assertStringIncludes(await sari.page(match), "Budi declined.");
      assertFalse((await budi.page("/")).includes("challenges you"));
    }),
  );

  it(
    "is one match however often, and by whichever of the two, it is made",
    withServer(async (server) => {
      const { budi, phaseOf, ask } = await room(server);
      const match = await ask();
      assertEquals([await ask(), phaseOf(match)], [match, "waiting"]);
      assertEquals([await budi.do("/challenges", { name: "Sari" }), phaseOf(match)], [
        match,
        "placing",
      ]);
    }),
  );

  const MOVES = {
    "its maker starts another match": ({ sari }) => sari.do("/matches", { opponent: "cadet" }),
    "its maker asks someone else": ({ ask }) => ask({ name: "Dewi" }),
    "the other joins a match": async ({ budi, dewi }) =>
      budi.do(`${await dewi.do("/lobby/quick")}/join`),
    "the other signs out": async ({ server, budi }) => {
      await budi.do("/account/sign-out");
      server.time.advance(250);
    },
    "its maker has gone": ({ server }) => server.time.advance(121_000),
    "its maker does not come back after a restart": ({ server }) => {
      server.restart();
      server.time.advance(121_000);
    },
    "its maker signs out": async ({ server, sari }) => {
      await sari.do("/account/sign-out");
      server.time.advance(250);
    },
    "five minutes pass": async ({ server, sari }) => {
      for (let minute = 0; minute < 5; minute++) {
        await sari.page("/");
        server.time.advance(60_100);
      }
    },
  };
  for (const [name, move] of Object.entries(MOVES)) {
    it(
      `lapses when ${name}`,
      withServer(async (server) => {
        const people = await room(server);
        const match = await people.ask({ clock: "0" });
        await move(people);
        assertEquals(people.phaseOf(match), "over");
      }),
    );

    it(
      `lapses as a rematch offer too when ${name}`,
      withServer(async (server) => {
        const people = await room(server);
        const { match } = await startBattle(people.sari, people.budi, { clock: "0" });
        await people.budi.do(`${match}/resign`);
        const offer = await people.sari.do(`${match}/rematch`);
        await move(people);
        assertEquals(people.phaseOf(offer), "over");
      }),
    );
  }

  it(
    "cannot be repeated to pester",
    withServer(async (server) => {
      const { sari, budi, ask } = await room(server);
      await budi.do(`${await ask()}/decline`);
      await sari.do(`${await ask()}/cancel`);
      await budi.do(`${await ask()}/decline`);
      const { status, text } = await sari.post("/challenges", { name: "Budi" });
      assertEquals(status, 429);
      assertStringIncludes(alertIn(text), "10 min");
      await budi.do("/challenges", { name: "Sari" });
      await ask({ name: "Dewi" });
      server.time.advance(600_000);
      await ask();
    }),
  );
});

describe("a private match", () => {
  it(
    "is in no list, nor is its rematch, and is joined by its code",
    withServer(async (server) => {
      const { sari, budi, dewi } = await room(server);
      const [bot, host] = [await server.bot("Robo"), await server.host()];
      await host.do("/host/tournament", { minutes: "10" });
      const assertUnlisted = async (match) => {
        const lists = [
          await dewi.page("/"),
          await dewi.page("/projector"),
          await dewi.page("/tournament"),
          (await bot.api("/matches?rules=all")).text,
        ];
        assertFalse(lists.join().includes(match.slice(9)));
      };
      const match = await sari.do("/matches", { opponent: "human", private: "on" });
      await assertUnlisted(match);
      assertFalse(await dewi.do("/lobby/quick") === match);
      assertEquals(await budi.do("/lobby/join", { code: match.slice(9).toLowerCase() }), match);
      for (const player of [sari, budi]) await player.lockIn(match);
      await assertUnlisted(match);
      await sari.do(`${match}/resign`);
      await sari.do(`${match}/rematch`);
      await assertUnlisted(await budi.do(`${match}/rematch`));
    }),
  );
});

describe("a series", () => {
  it(
    "keeps the score, whoever asks for each rematch",
    withServer(async (server) => {
      const { sari, budi } = await room(server);
      let { match } = await startBattle(sari, budi);
      for (const [loser, asker] of [[budi, budi], [budi, sari], [sari, budi]]) {
        await loser.do(`${match}/resign`);
        await asker.do(`${match}/rematch`);
        match = await (asker === sari ? budi : sari).do(`${match}/rematch`);
      }
      server.restart();
      assertStringIncludes(await budi.page(match), "Wins in this series </span>2<");
      await budi.do(`${match}/resign`);
      assertStringIncludes(await sari.page(match), "Series: Budi 1–3 Sari");
      const offer = await sari.do(`${match}/rematch`);
      assertStringIncludes(await budi.page(offer), "Series: Sari 3–1 Budi");
      await budi.do(`${offer}/decline`);
      assertStringIncludes(await sari.page(offer), "Budi declined.");
    }),
  );

  it(
    "leaves out a void match, whenever it is made void, and its review says so",
    withServer(async (server) => {
      const [{ sari, budi }, host] = [await room(server), await server.host()];
      const { match: first } = await startBattle(sari, budi);
      await budi.do(`${first}/resign`);
      await budi.do(`${first}/rematch`);
      const second = await sari.do(`${first}/rematch`);
      await budi.do(`${second}/resign`);
      const score = async (match) => /Series: ([^<]*)/.exec(await sari.page(match))[1];
      assertEquals(await score(second), "Budi 0–2 Sari");
      await host.do(`/host${second}/void`);
      assertEquals(await score(second), "Budi 0–1 Sari");
      const offer = await sari.do(`${second}/rematch`);
      assertEquals(await score(offer), "Sari 1–0 Budi");
      await host.do(`/host${first}/void`);
      assertEquals(await score(offer), "Sari 0–0 Budi");
      await host.do(`/host${second}/restore`);
      assertEquals(await score(offer), "Sari 1–0 Budi");
      assertStringIncludes(await sari.page(`${first}/review`), "has made this result void");
      assertFalse((await sari.page(`${second}/review`)).includes("void"));
    }),
  );
});

describe("the ladder", () => {
  /** Sinks the computer's fleet under `quick`, having read it from the log. */
  async function beat(server, sari, match, coached) {
    await sari.lockIn(match, "random");
    await server.settle();
    if (coached) await sari.do(`${match}/coach`, { coach: "on" });
    const { event } = server.database.get(
      `SELECT event FROM events JOIN matches ON id = match_id WHERE code = ? AND sequence = 1`,
      match.slice(9),
    );
    await sari.fire(
      match,
      ...JSON.parse(event).move.layout.flatMap(({ cells }) => cells.map(formatCell)),
    );
  }

  it(
    "shows the levels beaten without the coach, and offers the next",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      const beaten = async () =>
        (await sari.page("/rivals")).split('id="rival-').slice(1, 4).map((level) =>
          level.includes("Beaten")
        );
      const offered = async () =>
        /primary huge" name="opponent" value="(\w+)"/.exec(await sari.page("/"))[1];
      assertEquals(await offered(), "cadet");
      const first = await sari.do("/matches", { opponent: "cadet", rules: "quick" });
      await beat(server, sari, first, false);
      assertStringIncludes(await sari.page(first), "Next: Ensign");
      const second = await sari.do(`${first}/next-level`);
      await beat(server, sari, second, true);
      assertEquals(await beaten(), [true, false, false]);
      assertEquals(await offered(), "ensign");

      const lost = await sari.do(`${second}/next-level`);
      assertMatch(await sari.page(lost), /Gunner.*Sink all 4 ships/s);
      await sari.do(`${lost}/resign`);
      assertEquals((await sari.post(`${lost}/next-level`)).status, 409);
    }),
  );
});
