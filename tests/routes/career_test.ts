import { assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { EMBLEMS } from "../../game/career/emblems.ts";
import { alertIn, OPEN_WATER, SEA_CELLS, startBattle } from "../support/client.ts";
import { defeat, entrants } from "../support/match_day.ts";
import { beat, school } from "../support/school.ts";
import { withServer } from "../support/test_server.ts";

const profileOf = (server, name) => `/players/${server.room.players.byName(name).id}`;

async function twoPlayers(server) {
  const [sari, budi] = [await server.person("Sari"), await server.person("Budi")];
  return { sari, budi, profile: profileOf(server, "Sari") };
}

/** The words of the section with this id; undefined if the page has none. */
function wordsIn(page, id) {
  return new RegExp(`<section id="${id}".*?</section>`, "s").exec(page)?.[0]
    .replace(/(\s*<[^>]*>\s*)+/g, " ").trim();
}

async function careerAt(visitor, profile) {
  const page = await visitor.page(profile);
  const [, rank, miles] = /id="rank".*?<h2>(.*?)<.*?<span>([\d,]+) mile/s.exec(page);
  const medals = [...page.matchAll(/id="medal-(\w+)" class="earned"/g)].map(([, name]) => name);
  return [rank, Number(miles.replace(",", "")), ...medals];
}

function repeatFirstMatch(server, times) {
  server.database.exec(`
    WITH RECURSIVE n (i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < ${times})
    INSERT INTO matches (id, code, setup, created_at, ended_at, reason)
      SELECT i, 'COPY' || i, setup, created_at, ended_at, reason FROM n, matches;
    INSERT INTO results (match_id, seat, player_id, ended_at, verdict, place, score, shots, hits, misses)
      SELECT id, seat, player_id, r.ended_at, verdict, place, score, shots, hits, misses
      FROM matches, results r WHERE id > 1`);
}

const NO_CAREER = ["Recruit", 0];

describe("the result of a match", () => {
  it(
    "tells each player what it earned and what is nearest, then and later, and no watcher",
    withServer(async (server) => {
      const { sari, budi } = await twoPlayers(server);
      const match = await beat(sari, budi);
      const gains = async (visitor) => wordsIn(await visitor.page(match), "gains");
      const atFirst = await gains(sari);
      assertMatch(atFirst, /^New rank: Deckhand! \+50 miles · 10 miles to Sailor 3 new medals!/);
      assertStringIncludes(atFirst, "First Victory, Bullseye, First Voyage Nearest medal:");
      assertMatch(await gains(budi), /\+20 miles.*First Voyage.*Nearest medal: First Victory/);
      assertEquals(await gains(server.visitor()), undefined);

      const second = await beat(sari, budi);
      assertMatch(
        wordsIn(await sari.page(second), "gains"),
        /Sailor!.*Pilot Nearest.*Fire.*2 of 3/,
      );
      assertEquals(await gains(sari), atFirst);
    }),
  );

  it(
    "counts the matches whose result nobody opened, and not those made void since",
    withServer(async (server) => {
      const { sari, budi } = await twoPlayers(server);
      const gains = async (match) => wordsIn(await sari.page(match), "gains");
      const first = await beat(sari, budi);
      assertMatch(await gains(first), /10 miles to Sailor/);
      await beat(sari, budi);
      assertMatch(await gains(await beat(sari, budi)), /150 miles to Bosun/);
      await (await server.host()).do(`/host${first}/void`);
      assertMatch(await gains(await beat(budi, sari)), /10 miles to Pilot/);
      assertMatch(await gains(await beat(sari, budi)), /130 miles to Bosun/);
    }),
  );

  it(
    "follows a pupil from playing alone to a crew and back",
    withServer(async (server) => {
      await school(server);
      const citra = await server.person("Citra Dewi");
      const alone = async (play) => {
        const ayu = await server.person("Ayu Lestari");
        const gains = wordsIn(await ayu.page(await play(ayu)), "gains");
        await ayu.do("/account/sign-out");
        return gains;
      };
      let first;
      assertMatch(await alone(async (ayu) => first = await beat(ayu, citra)), /10 miles to Sailor/);
      const crew = server.visitor();
      await crew.do("/players/crew", { name: "Ayu Lestari", name2: "Budi Santoso" });
      await beat(crew, citra);
      await crew.do("/account/sign-out");
      assertMatch(await alone((ayu) => beat(ayu, citra)), /150 miles to Bosun.*Fire/);
      assertMatch(await alone(() => first), /10 miles to Sailor/);
    }),
  );

  it(
    "reads no old results, even if there are more of them than are kept in memory",
    withServer(async (server) => {
      const { sari, budi } = await twoPlayers(server);
      await beat(sari, budi);
      repeatFirstMatch(server, 5000);
      const playAndLook = async () => {
        const match = await beat(sari, budi);
        assertMatch(wordsIn(await sari.page(match), "gains"), /\+50 miles/);
        assertMatch(wordsIn(await budi.page(match), "gains"), /\+20 miles/);
      };
      await playAndLook();

      const all = server.database.all.bind(server.database);
      const sizes = [];
      server.database.all = (...query) => {
        const rows = all(...query);
        sizes.push(rows.length);
        return rows;
      };
      await playAndLook();
      assertEquals(Math.max(...sizes), 2);
    }),
  );

  it(
    "is the first page of a match to load any medal",
    withServer(async (server) => {
      const { sari, budi } = await twoPlayers(server);
      const { match } = await startBattle(sari, budi);
      const HONOURS = /career\/(medals|ranks|career)\./;
      for (const path of ["/", match]) assertFalse(HONOURS.test(await sari.page(path)), path);
      await budi.do(`${match}/resign`);
      assertMatch(await sari.page(match), HONOURS);
    }),
  );
});

describe("a career", () => {
  it(
    "gains nothing from resigning at once, or from playing at one screen",
    withServer(async (server) => {
      const { sari, budi, profile } = await twoPlayers(server);
      const { match } = await startBattle(sari, budi);
      await budi.do(`${match}/resign`);
      assertStringIncludes(await sari.page(match), "Too short to earn miles");

      const shared = await sari.do("/matches", { opponent: "device" });
      await sari.lockIn(shared);
      await sari.do(`${shared}/take-over`);
      await sari.lockIn(shared);
      await sari.post(`${shared}/take-over`);
      await sari.fire(shared, ...SEA_CELLS);
      assertMatch(await sari.page(shared), /wins!/);
      assertEquals(wordsIn(await sari.page(shared), "gains"), undefined);
      assertEquals(await careerAt(sari, profile), NO_CAREER);
    }),
  );

  it(
    "loses what a void match gave, and gets it back with the match",
    withServer(async (server) => {
      const { host, players: [sari, budi] } = await entrants(server, ["Sari", "Budi"]);
      const match = await defeat(server, sari, budi);
      const profile = profileOf(server, "Sari");
      const earned = ["Deckhand", 50, "victory", "bullseye", "contender", "launch"];
      assertEquals(await careerAt(budi, profile), earned);
      await host.do(`/host${match}/void`);
      assertEquals(await careerAt(budi, profile), NO_CAREER);
      assertEquals(wordsIn(await sari.page(match), "gains"), undefined);
      await host.do(`/host${match}/restore`);
      assertEquals(await careerAt(budi, profile), earned);
    }),
  );

  it(
    "follows new, void and restored matches though it is not read again each time",
    withServer(async (server) => {
      const { sari, budi, profile } = await twoPlayers(server);
      const [host, oldest] = [await server.host(), await beat(sari, budi)];
      const wins = 500;
      repeatFirstMatch(server, wins);
      const milesAdded = async () => (await careerAt(sari, profile))[1] - 50 * wins;
      assertEquals(await milesAdded(), 0);
      await beat(sari, budi);
      assertEquals(await milesAdded(), 50);
      await host.do(`/host${oldest}/void`);
      await beat(budi, sari);
      assertEquals(await milesAdded(), 20);
      await host.do(`/host${oldest}/restore`);
      assertEquals(await milesAdded(), 70);
    }),
  );

  it(
    "is not fooled when the void matches' numbers add up to the new one's",
    withServer(async (server) => {
      const { sari, budi, profile } = await twoPlayers(server);
      const [host, cici] = [await server.host(), await server.person("Cici")];
      for (let match = 0; match < 2; match++) await beat(cici, budi);
      const thirdAndFourth = [await beat(sari, budi), await beat(sari, budi)];
      assertEquals((await careerAt(sari, profile))[1], 100);
      for (const match of thirdAndFourth) await host.do(`/host${match}/void`);
      await beat(budi, sari);
      assertEquals((await careerAt(sari, profile))[1], 20);
    }),
  );

  it(
    "is whole after weeks away, and counts the days of play",
    withServer(async (server) => {
      const { sari, budi, profile } = await twoPlayers(server);
      for (let match = 0; match < 2; match++) await beat(budi, sari);
      const before = await careerAt(sari, profile);
      server.restart(20 * 86_400_000);
      assertEquals(await careerAt(sari, profile), before);
      await beat(sari, budi);
      assertMatch(wordsIn(await sari.page(profile), "medals"), /different days\. 2 of 5/);
    }),
  );

  it(
    "grows for each pupil of a crew, and stays in the class where it was played",
    withServer(async (server) => {
      const { host, a, b, idOf } = await school(server);
      const crew = server.visitor();
      await crew.do("/players/crew", { name: "Ayu Lestari", name2: "Budi Santoso" });
      const match = await beat(crew, await server.person("Citra Dewi"));
      assertMatch(wordsIn(await crew.page(match), "gains"), /\+50 miles/);
      const [ayu, budi] = ["Ayu Lestari", "Budi Santoso"].map(idOf);
      for (const id of [ayu, budi]) assertEquals((await careerAt(host, `/players/${id}`))[1], 50);

      const move = (to) => host.do(`/host/pupils/${ayu}/move`, { class: to.split("/").at(-1) });
      await move(b);
      assertEquals(await careerAt(host, `/players/${ayu}`), NO_CAREER);
      assertEquals((await crew.get(`/players/${ayu}/choices`)).status, 404);
      await move(a);
      assertEquals((await careerAt(host, `/players/${ayu}`))[1], 50);

      const citra = `/players/${idOf("Citra Dewi")}`;
      await host.do(`${b}/start`, { confirm: "yes" });
      assertEquals((await host.get(`${citra}/choices`)).status, 303);
      assertMatch(wordsIn(await host.page(citra), "choices"), /coach\. \d+%/);
    }),
  );
});

describe("a profile", () => {
  it(
    "has the rating over time and the record against each rival",
    withServer(async (server) => {
      const { sari, budi, profile } = await twoPlayers(server);
      await beat(sari, budi);
      await beat(budi, sari);
      await beat(sari, await server.person("Dewi"));
      const page = await budi.page(profile);
      assertMatch(wordsIn(page, "rating"), /From 1200 to 1215 in 3 rated.*highest was 1216/);
      assertMatch(wordsIn(page, "head-to-head"), /Budi 1 0 1 Dewi 1 0 0$/);
    }),
  );

  it(
    "maps the fleets of ended matches, for its owner alone",
    withServer(async (server) => {
      const { sari, budi, profile } = await twoPlayers(server);
      await beat(sari, budi);
      const running = await sari.do("/matches", { opponent: "cadet" });
      await sari.lockIn(running, "A10-D10 F10-H10 A8-C8 E8-F8 H8-I8 A6-B6 D6 F6 H6 J6");
      const brightest = [...(await sari.page(profile)).matchAll(/x="(\d)\.04" y="(\d)[^>]*"1.00"/g)]
        .map(([, x, y]) => "ABCDEFGHIJ"[x] + (Number(y) + 1));
      assertEquals(brightest, SEA_CELLS);
      for (const other of [budi, server.visitor(), await server.host()]) {
        assertEquals(wordsIn(await other.page(profile), "placings"), undefined);
      }
    }),
  );

  it(
    "reviews matches only when asked, tells whether choices improve, and keeps the grades",
    withServer(async (server) => {
      const { sari, budi, profile } = await twoPlayers(server);
      const wandering = ["A1", ...OPEN_WATER.slice(0, 9)];
      for (const cells of [wandering, wandering, SEA_CELLS, SEA_CELLS]) {
        const { match } = await startBattle(sari, budi, { extraShot: "off" });
        const water = OPEN_WATER.values();
        for (const cell of cells.slice(0, 10)) {
          if (await budi.isOnTurn(match)) await budi.fire(match, water.next().value);
          await sari.fire(match, cell);
        }
        await budi.do(`${match}/resign`);
      }
      assertStringIncludes(await sari.page(profile), `hx-get="${profile}/choices"`);
      const fragment = await sari.get(`${profile}/choices`, { "hx-request": "true" });
      const choices = wordsIn(fragment.text, "choices");
      assertMatch(choices, /Improving: \d+% at first, \d+% lately\.( \d+%){4} /);
      server.restart();
      assertEquals(wordsIn(await sari.page(profile), "choices"), choices);
      assertEquals((await sari.get(`${profile}/choices`)).location, `${profile}#choices`);
    }),
  );
});

describe("an emblem", () => {
  it(
    "is chosen by its owner, kept, and shown beside the name",
    withServer(async (server) => {
      const { sari, budi, profile } = await twoPlayers(server);
      const match = await beat(sari, budi);
      assertEquals((await sari.page(profile)).match(/name="emblem"/g).length, EMBLEMS.length);
      assertFalse((await budi.page(profile)).includes('name="emblem"'));

      const watching = await server.socket(budi, "/leaderboard/socket");
      assertEquals(await sari.do("/account/emblem", { emblem: " Dragon " }), profile);
      server.time.advance(500);
      await watching.until("dragon.svg");
      server.restart();
      const BESIDE_NAME = /dragon\.svg" alt="">(\s*<[^>]*>)*\s*Sari/;
      for (
        const path of [profile, profileOf(server, "Budi"), match, `${match}/review`, "/leaderboard"]
      ) {
        assertMatch(await budi.page(path), BESIDE_NAME, path);
      }
      assertMatch(await sari.page("/help"), BESIDE_NAME);
      await sari.do("/matches", { opponent: "human" });
      await server.socket(sari, "/lobby/socket");
      for (const path of ["/", "/challenges"]) {
        assertMatch(await budi.page(path), BESIDE_NAME, path);
      }
    }),
  );

  it(
    "must be one of the set",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      for (const emblem of ["", "robot", "../ranks"]) {
        const { status, text } = await sari.post("/account/emblem", { emblem });
        assertEquals(status, 422);
        assertStringIncludes(alertIn(text), "shark");
      }
    }),
  );
});
