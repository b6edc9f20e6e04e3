import { assert, assertEquals, assertMatch, assertNotEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { alertIn, OPEN_WATER, SEA_CELLS, SEA_FLEET, startBattle } from "../../support/client.ts";
import { entrants, matchOf } from "../../support/match_day.ts";
import { startMelee } from "../../support/melee.ts";
import {
  answer,
  askedIn,
  askedOf,
  quizBattle,
  rightAnswerTo,
  SCIENCE,
  turnOnScience,
} from "../../support/questions.ts";
import { eventually, withServer } from "../../support/test_server.ts";

const shellsOf = async (client, match) => (await askedOf(client, match)).shells;
const viewOf = (server, match) => server.room.matches.view(null, match.slice(9));
const positionOf = (server, match) => viewOf(server, match).position;

async function assertUnloaded(client, path, fields) {
  const { status, text } = await client.post(path, fields);
  assertEquals(status, 409);
  assertMatch(alertIn(text), /no shell/);
}

/** Both players stay at their pages while the time passes. */
async function wait(server, { first, second, match }, seconds) {
  for (let passed = 0; passed < seconds; passed++) {
    server.time.advance(1000);
    for (const player of [first, second]) await player.get("/notices");
  }
  return positionOf(server, match);
}

describe("shells", () => {
  it(
    "start at none, come two for a right answer up to six, and go one for a shot",
    withServer(async (server) => {
      const { match, first, second } = await quizBattle(server);
      await assertUnloaded(first, `${match}/shots`, { cell: "A1" });
      const counts = [];
      for (let answers = 0; answers < 4; answers++) {
        await answer(second, match);
        counts.push(await shellsOf(second, match));
      }
      assertEquals(counts, [2, 4, 6, 6]);
      await answer(first, match);
      await first.fire(match, "A1");
      assertEquals((await first.post(`${match}/shots`, { cell: "A1" })).status, 409);
      await first.fire(match, "B1");
      await assertUnloaded(first, `${match}/shots`, { cell: "C1" });
      assertEquals(positionOf(server, match).shots.length, 2);
    }),
  );

  it(
    "come one to three at a time, as the host chooses",
    withServer(async (server) => {
      const { host, match, first } = await quizBattle(server);
      assertEquals(
        (await host.post("/host/questions/times-tables/start", { shells: "4" })).status,
        422,
      );
      await host.do("/host/questions/times-tables/start", { shells: "3" });
      await answer(first, match);
      assertEquals(await shellsOf(first, match), 3);
    }),
  );

  const TURNS = {
    "a volley": ["salvo", { cells: "A1 B2 C3 D4 E5" }],
    "a sonar": ["arsenal", { weapon: "sonar", cell: "B2" }],
  };
  for (const [name, [rules, fields]] of Object.entries(TURNS)) {
    it(
      `go one for ${name}`,
      withServer(async (server) => {
        const { match, first } = await quizBattle(server, { rules });
        await assertUnloaded(first, `${match}/shots`, fields);
        await answer(first, match);
        await first.do(`${match}/shots`, fields);
        assertEquals(await shellsOf(first, match), 1);
      }),
    );
  }

  it(
    "are needed to mark a volley, and spent when the clock fires it",
    withServer(async (server) => {
      const battle = await quizBattle(server, { rules: "salvo", clock: "10" });
      const { match, first } = battle;
      await assertUnloaded(first, `${match}/aim`, { cell: "A1" });
      await answer(first, match);
      await first.do(`${match}/aim`, { cell: "A1" });
      assertEquals((await wait(server, battle, 12)).shots.length, 1);
      assertEquals(await shellsOf(first, match), 1);
    }),
  );

  it(
    "are needed in a melee and against the computer, which needs none",
    withServer(async (server) => {
      await (await server.host()).do("/host/questions/times-tables/start");
      const people = [await server.person("A"), await server.person("B"), await server.person("C")];
      const melee = await startMelee(people);
      const { turn } = positionOf(server, melee);
      const shot = { cell: "G7", target: String((turn + 1) % 3) };
      await assertUnloaded(people[turn], `${melee}/shots`, shot);
      await answer(people[turn], melee);
      await people[turn].do(`${melee}/shots`, shot);

      const solo = await people[turn].do("/matches", { opponent: "cadet" });
      await people[turn].lockIn(solo);
      await server.settle();
      await assertUnloaded(people[turn], `${solo}/shots`, { cell: "A1" });
      for (let at = 0; positionOf(server, solo).shots.every(({ seat }) => seat === 0); at++) {
        await answer(people[turn], solo);
        await people[turn].post(`${solo}/shots`, { cell: OPEN_WATER[at] });
        server.time.advance(250);
        await server.settle();
      }
    }),
  );

  it(
    "are not asked of a bot, and hold the person who meets one",
    withServer(async (server) => {
      await (await server.host()).do("/host/questions/times-tables/start");
      const [bot, sari] = [await server.bot("Robo"), await server.person("Sari")];
      const match = `/matches/${(await bot.api("/matches", { opponent: "human" })).json.code}`;
      await sari.do(`${match}/join`);
      await bot.api(`${match}/fleet`, { fleet: SEA_FLEET });
      await sari.lockIn(match);
      if (await sari.isOnTurn(match)) {
        await answer(sari, match);
        await sari.fire(match, "A1", "A7");
      }
      assertEquals((await bot.api(`${match}/shots`, { cell: "A7" })).status, 200);
      await assertUnloaded(sari, `${match}/shots`, { cell: "B7" });
    }),
  );

  it(
    "survive a restart, as the question does",
    withServer(async (server) => {
      const { match, first } = await quizBattle(server);
      await answer(first, match);
      await first.fire(match, "A1");
      const before = await askedOf(first, match);
      server.restart();
      await first.do(`${match}/answers`, { answer: rightAnswerTo(before.question) });
      assertEquals([before.shells, await shellsOf(first, match)], [1, 3]);
    }),
  );

  it(
    "are no longer needed once the host turns the set off",
    withServer(async (server) => {
      const { host, match, first } = await quizBattle(server);
      const line = await server.socket(first, `${match}/socket`);
      await host.do("/host/questions/stop");
      await line.until('<section id="quiz" hidden>');
      await first.fire(match, "A1");
      assertEquals((await first.post(`${match}/answers`, { answer: "4" })).status, 409);
    }),
  );
});

describe("a match with questions", () => {
  it(
    "has 60 s a shot unless its maker chooses otherwise, and no clock against the computer",
    withServer(async (server) => {
      const host = await server.host();
      await host.do("/host/questions/times-tables/start");
      await server.person("Budi");
      const WAYS = [
        ["/matches", { opponent: "human" }, 60],
        ["/matches", { opponent: "human", clock: "15" }, 15],
        ["/matches", { seats: "3" }, 60],
        ["/matches", { opponent: "cadet" }, 0],
        ["/lobby/quick", {}, 60],
        ["/challenges", { name: "Budi" }, 60],
      ];
      for (const [at, [path, fields, clock]] of WAYS.entries()) {
        const match = await (await server.person(`P${at}`)).do(path, fields);
        assertEquals(viewOf(server, match).setup.clock, clock, path);
      }
      const chosen = (await host.page("/host")).matchAll(
        /name="clock".*?value="(\d+)" ?selected/gs,
      );
      assertEquals([...chosen].map(([, clock]) => clock), ["60", "60"]);
      await host.do("/host/tournament", { minutes: "10" });
      assertEquals(server.room.tournaments.running.tournament.clock, 60);
    }),
  );

  it(
    "excuses the expiries of someone who keeps trying, and only those",
    withServer(async (server) => {
      const battle = await quizBattle(server, { clock: "10" });
      const { match, first, second } = battle;
      const seat = positionOf(server, match).turn;
      for (let round = 0; round < 3; round++) {
        await answer(first, match, "0");
        // Someone else's turn is not their own, and a shell is no excuse.
        if (round === 0) await answer(second, match, "0");
        await wait(server, battle, 11);
        if (round === 1) await answer(second, match);
        await wait(server, battle, 11);
      }
      server.restart();
      const { outcome, sides } = positionOf(server, match);
      assertEquals([outcome, sides[seat].expiriesInARow], [{ winner: seat, reason: "time" }, 0]);
      const logged = server.database.all(
        "SELECT event ->> 'excused' AS excused FROM events WHERE event ->> 'type' = 'expire'",
      );
      assertEquals(logged.map(({ excused }) => excused), [1, null, 1, null, 1, null]);
    }),
  );

  it(
    "counts an answer as turning up for a tournament",
    withServer(async (server) => {
      await (await server.host()).do("/host/questions/times-tables/start");
      const { players: [first, second] } = await entrants(server, ["Sari", "Budi"]);
      const match = matchOf(server, first);
      await answer(first, match);
      const { outcome, sides } = await wait(server, { first, second, match }, 46);
      assertEquals([outcome.reason, sides[outcome.winner].player.id], ["no-show", first.id]);
    }),
  );

  it(
    "is unrated, even if the set is turned off before the first shot",
    withServer(async (server) => {
      const { host, match, first, second } = await quizBattle(server);
      await host.do("/host/questions/stop");
      await first.fire(match, ...SEA_CELLS.slice(0, 10), "A7");
      await second.fire(match, ...SEA_CELLS);
      const results = server.room.record.ofMatch(match.slice(9));
      assertEquals(results.map(({ ratingChange }) => ratingChange), [null, null]);
    }),
  );

  it(
    "is the only kind whose page knows of questions",
    withServer(async (server) => {
      const [host, sari] = [await server.host(), await server.person("Sari")];
      const { match } = await startBattle(sari, await server.person("Budi"), { clock: "0" });
      const pages = async () => [await sari.page("/"), await sari.page(match)];
      const before = await pages();
      assert(!/quiz|questions/.test(before[1]));
      await host.do("/host/questions/times-tables/start");
      assertEquals(await pages(), before);
    }),
  );
});

describe("an answer", () => {
  it(
    "earns nothing twice, and is never marked against the next question",
    withServer(async (server) => {
      const { match, first } = await quizBattle(server);
      const { asked, question } = await askedOf(first, match);
      const fields = { answer: rightAnswerTo(question) };
      await first.do(`${match}/answers`, fields);
      for (const again of [fields, { ...fields, asked }]) {
        assertEquals((await first.htmx(`${match}/answers`, again)).status, 409);
      }
      const next = await askedOf(first, match);
      assertEquals((await first.post(`${match}/answers`, { ...fields, asked })).status, 409);
      assertEquals(await askedOf(first, match), { ...next, shells: 2, isCorrecting: false });
    }),
  );

  it(
    "that is wrong brings the right one for 5 s, and then the next question by itself",
    withServer(async (server) => {
      const { match, first } = await quizBattle(server);
      const line = await server.socket(first, `${match}/socket`);
      const question = await answer(first, match, "1");
      await line.until(`<strong dir="auto">${rightAnswerTo(question)}</strong>`);
      assertMatch(await first.page(match), /http-equiv="refresh" content="5;/);
      server.time.advance(4900);
      const early = await first.post(`${match}/answers`, { answer: rightAnswerTo(question) });
      assertEquals([early.status, askedIn(early.text).shells], [409, 0]);
      server.time.advance(100);
      await eventually(() =>
        line.frames.some((frame) => (askedIn(frame)?.question ?? question) !== question)
      );
      const next = [
        await answer(first, match),
        await answer(first, match),
        await answer(first, match),
      ];
      assertEquals(next.indexOf(question), 2);
    }),
  );

  it(
    "costs nothing if it is empty or too long, or comes from someone who only watches",
    withServer(async (server) => {
      const { match, first } = await quizBattle(server);
      const before = await askedOf(first, match);
      for (const given of [" ", "9".repeat(501)]) {
        assertEquals((await first.post(`${match}/answers`, { answer: given })).status, 422);
      }
      const watcher = await server.person("Dewi");
      assertEquals((await watcher.post(`${match}/answers`, { answer: "4" })).status, 403);
      assertEquals([await askedOf(first, match), await askedOf(watcher, match)], [
        before,
        undefined,
      ]);
    }),
  );
});

describe("a question", () => {
  async function scienceMatch(server, name) {
    const player = await server.person(name);
    return [player, await player.do("/matches", { opponent: "cadet" })];
  }

  it(
    "comes in each player's own order, with its choices shuffled",
    withServer(async (server) => {
      await turnOnScience(await server.host());
      const [orders, places] = [new Set(), new Set()];
      for (let number = 0; number < 10; number++) {
        const [player, match] = await scienceMatch(server, `P${number}`);
        const order = [];
        for (const _ of SCIENCE) {
          places.add((await askedOf(player, match)).choices.indexOf("Carbon dioxide"));
          order.push(await answer(player, match));
        }
        assertEquals(new Set(order).size, SCIENCE.length);
        orders.add(order.join());
      }
      assert(orders.size > 4);
      assertEquals([...places].sort(), [-1, 0, 1, 2]);
    }),
  );

  it(
    "gives no hint of its answer in any page or frame, and is text",
    withServer(async (server) => {
      await turnOnScience(await server.host());
      const [sari, match] = await scienceMatch(server, "Sari");
      const line = await server.socket(sari, `${match}/socket`);
      const { seed } = server.room.settings.current.questions;
      for (const _ of SCIENCE) {
        const page = await sari.page(match);
        for (const text of [page, ...line.frames]) {
          assert(!new RegExp(`Curie|oxyg|<b>O|${seed}`).test(text));
        }
        const buttons = page.match(/<button id="choice.*?<\/button>/g) ?? [];
        const bare = buttons.map((button) => button.replace(/\d|value=".*?"|>[^<>]+</g, ""));
        assert(new Set(bare).size <= 1);
        await answer(sari, match);
      }
    }),
  );

  it(
    "tells a pupil when only an accent was wrong",
    withServer(async (server) => {
      const host = await server.host();
      const set = await host.do("/host/questions", {
        name: "French",
        text: "summer\tété\nschool\técole",
      });
      await host.do(`${set}/start`);
      const [sari, match] = await scienceMatch(server, "Sari");
      const { question } = await askedOf(sari, match);
      await answer(sari, match, question === "summer" ? "ete" : "ecole");
      assertMatch(await sari.page(match), /Only an accent was wrong/);
    }),
  );

  it(
    "is not marked against another after the host has edited the set",
    withServer(async (server) => {
      const host = await server.host();
      const id = (await turnOnScience(host)).split("/").at(-1);
      const [sari, match] = await scienceMatch(server, "Sari");
      const before = await askedOf(sari, match);
      await host.do("/host/questions", { id, name: "Science", text: "2 × 3\t6\n2 × 4\t8" });
      for (const asked of [before.asked, ""]) {
        assertEquals((await sari.htmx(`${match}/answers`, { asked, answer: "Zinc" })).status, 409);
      }
      assertNotEquals(await answer(sari, match), before.question);
      assertEquals(await shellsOf(sari, match), 2);
    }),
  );
});
