import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { entrants, matchOf } from "../../support/match_day.ts";
import { answer, askedOf, firstTriesIn, SCIENCE, turnOnScience } from "../../support/questions.ts";
import { rowsOf, school, WEEK_MS } from "../../support/school.ts";
import { eventually, withServer } from "../../support/test_server.ts";

const RADIUM = SCIENCE[1].question;
const METAL = SCIENCE[2].question;

/** Answers until each question has been asked. `wrong` has the first answers that are not right. */
async function sit(server, player, wrong = {}) {
  const match = await player.do("/matches", { opponent: "cadet" });
  for (const tried = new Set(); tried.size < SCIENCE.length; server.time.advance(5000)) {
    const { question } = await askedOf(player, match);
    await answer(player, match, tried.has(question) ? undefined : wrong[question]);
    tried.add(question);
  }
  return match;
}

/** A lesson in which Ayu, Budi, and the crew of Citra and Dani have answered everything. */
async function answered(server) {
  const room = await school(server);
  const set = await turnOnScience(room.host);
  const [ayu, budi] = [await server.person("Ayu Lestari"), await server.person("Budi Santoso")];
  const crew = server.visitor();
  await crew.do("/players/crew", { name: "Citra Dewi", name2: "Dani Putra" });
  await sit(server, ayu, { [RADIUM]: "<b>Newton", [METAL]: "Sulfur" });
  await sit(server, budi, { [RADIUM]: "madame curie." });
  await sit(server, crew, { [RADIUM]: "Madame Curie" });
  const lesson = server.room.settings.current.lesson.id;
  const report = `/host/answers?lesson=${lesson}`;
  const [, question] = /id="missed-(\d+)"/.exec(await room.host.page(report));
  return { ...room, set, crew, lesson, report, question };
}

const TRIES = [
  ["Ayu Lestari", 4, 2],
  ["Budi Santoso", 4, 3],
  ["Citra Dewi", 4, 3],
  ["Dani Putra", 4, 3],
];

const countOf = (server) => server.database.get("SELECT count(*) AS n FROM first_tries").n;

describe("the record of first tries", () => {
  it(
    "counts each pupil's, alone or in a crew, and puts the hardest question first",
    withServer(async (server) => {
      const { host, a, crew, report, lesson } = await answered(server);
      await crew.do("/account/sign-out");
      await sit(server, await server.person("Citra Dewi"), { [METAL]: "Sulfur" });
      const page = await host.page(report);
      assertEquals(firstTriesIn(page), TRIES);
      assertMatch(
        page,
        /radium.*0 of 4 right.*madame curie.*3 pupils.*&lt;b&gt;Newton.*1 pupil.*metal.*3 of 4/is,
      );
      for (const path of ["/host/progress", `/host/lessons/${lesson}`]) {
        const shown = await host.page(path);
        const cells = shown.match(/(?<=data-measure="answers">)\d\/\d(?=<)/g);
        assertEquals(cells, TRIES.map(([, asked, right]) => `${right}/${asked}`), path);
        assertMatch(shown, /hardest.*radium.*madame curie.*3 pupils/is);
      }
      const [header, ...rows] = await rowsOf(host, `${a}/markbook.csv`);
      assertMatch(header.slice(-2).join(), /^Asked .*,Right /);
      assertEquals(rows.map((row) => [row[1], ...row.slice(-2).map(Number)]), TRIES);
      assertStringIncludes(await host.page(`${a}/markbook`), "<td>2/4</td>");
    }),
  );

  it(
    "begins anew each lesson, and keeps the last whatever becomes of the set",
    withServer(async (server) => {
      const { host, a, set, report } = await answered(server);
      await host.do("/host/new-class");
      const before = /class="side-by-side".*<\/main>/s.exec(await host.page(report))[0];
      server.restart(WEEK_MS);
      await host.do(`${a}/start`);
      await host.do(`${set}/start`);
      await sit(server, await server.person("Ayu Lestari"));
      await host.do("/host/questions", {
        id: set.split("/").at(-1),
        name: "New",
        text: "a\tb\nc\td",
      });
      await host.do(`${set}/delete`);
      assertEquals(firstTriesIn(await host.page("/host/answers")), [["Ayu Lestari", 4, 4]]);
      assertStringIncludes(await host.page(report), before);
    }),
  );

  it(
    "is kept with no class on, also after the set is turned off",
    withServer(async (server) => {
      const host = await server.host();
      await turnOnScience(host);
      const line = await server.socket(host, "/host/answers/socket");
      await sit(server, await server.person("Sari"), { [METAL]: "Sulfur" });
      await line.until("0 of 1 right");
      await host.do("/host/questions/stop");
      assertEquals(firstTriesIn(await host.page("/host/answers")), [["Sari", 4, 3]]);
      await host.do("/host/new-class");
      assertEquals(firstTriesIn(await host.page("/host/answers")), []);
    }),
  );

  it(
    "stays with the class when a pupil is moved, and goes with it",
    withServer(async (server) => {
      const { host, a, b, idOf, report } = await answered(server);
      await host.do(`/host/pupils/${idOf("Ayu Lestari")}/move`, { class: b.split("/").at(-1) });
      assert(!(await host.page(`${b}/markbook.csv`)).includes("Asked"));
      await host.do(`${b}/erase`, { confirm: "erase" });
      assertEquals(firstTriesIn(await host.page(report)), TRIES);
      await host.do(`${a}/erase`, { confirm: "erase" });
      assertEquals(countOf(server), 0);
    }),
  );

  it(
    "leaves nothing that a moved pupil typed, once their old class is erased",
    withServer(async (server) => {
      const { host, a, b, idOf } = await school(server);
      await turnOnScience(host);
      const ayu = await server.person("Ayu Lestari");
      await answer(ayu, await ayu.do("/matches", { opponent: "cadet" }), "ask Budi");
      await host.do(`/host/pupils/${idOf("Ayu Lestari")}/move`, { class: b.split("/").at(-1) });
      const isKept = () =>
        JSON.stringify(server.database.all("SELECT * FROM question_decks")).includes("ask Budi");
      assert(isKept());
      await host.do(`${a}/erase`, { confirm: "erase" });
      assert(!isKept());
    }),
  );

  for (const what of ["its lesson", "everything"]) {
    it(
      `goes with ${what}`,
      withServer(async (server) => {
        const { host, lesson } = await answered(server);
        await host.do("/host/new-class");
        assertEquals(countOf(server), 16);
        const path = what === "everything" ? "/host/erase" : `/host/lessons/${lesson}/delete`;
        await host.do(path, { confirm: "erase" });
        assertEquals(countOf(server), 0);
      }),
    );
  }

  it(
    "is mended when the host accepts a typed answer, which is right from then on",
    withServer(async (server) => {
      const { host, set, crew, report, question, lesson } = await answered(server);
      const accept = (answer, id = question) =>
        host.post("/host/answers/accept", { lesson, question: id, answer });
      const [, , metal] = /id="missed-(\d+)".*id="missed-(\d+)"/s.exec(await host.page(report));
      assertEquals([(await accept("Bohr")).status, (await accept("Sulfur", metal)).status], [
        404,
        404,
      ]);
      await host.do("/host/questions", { name: "Newer", text: "2 + 2\t4" });
      server.time.advance(1000);
      assertEquals((await accept("MADAME CURIE")).status, 303);
      assertEquals(server.room.questionSets.all()[0].name, "Newer");
      assertEquals(firstTriesIn(await host.page(report)).map(([, , right]) => right), [2, 4, 4, 4]);
      assertMatch((await host.get(`${set}/questions.json`)).json[1].right[2], /^madame curie/i);
      // It is still the same question, so nobody has a second first try at it.
      await sit(server, crew);
      assertEquals(countOf(server), 16);
    }),
  );
});

describe("a tile", () => {
  it(
    "says stuck by the latest answers, also once the first tries are over",
    withServer(async (server) => {
      const { host } = await school(server);
      await turnOnScience(host);
      const crew = server.visitor();
      await crew.do("/players/crew", { name: "Citra Dewi", name2: "Dani Putra" });
      const match = await crew.do("/matches", { opponent: "cadet" });
      const isStuckAfter = async (count, given) => {
        for (let at = 0; at < count; at++) {
          await answer(crew, match, given);
          server.time.advance(5000);
        }
        await crew.page("/socket");
        return (await host.page("/host")).includes(`class="stuck"`);
      };
      assertEquals(
        [await isStuckAfter(3, "?"), await isStuckAfter(5), await isStuckAfter(3, "?")],
        [true, false, true],
      );
    }),
  );
});

describe("the wall", () => {
  it(
    "shows no typed answer that the host has not seen",
    withServer(async (server) => {
      const host = await server.host();
      await turnOnScience(host);
      const seenNow = async () =>
        /name="seen" value="(\d+)"/.exec(await host.page("/host/answers"))?.[1];
      const gives = async (name, answer) =>
        sit(server, await server.person(name), { [RADIUM]: answer });
      await gives("Sari", "Newton");
      const [{ id: question }] = server.room.answers.of(null).hardest;
      const shown = async () => (await host.page("/projector")).match(/Newton|Bohr|Tesla/g).sort();
      const seen = await seenNow();
      await gives("Eka", "Bohr");
      await host.do("/host/answers/wall", { question, seen });
      await gives("Fajar", "Tesla");
      await host.do("/host/answers/wall", { question, seen: await seenNow(), reveal: "on" });
      assertEquals(await shown(), ["Newton"]);
      await host.do("/host/answers/wall/clear");
      await host.do("/host/answers/wall", { question, seen: await seenNow() });
      assertEquals(await shown(), ["Bohr", "Newton", "Tesla"]);
    }),
  );

  it(
    "shows a missed question with no names, its answer when asked, and gives way to a tournament",
    withServer(async (server) => {
      const { host, question } = await answered(server);
      await host.do("/host/answers/wall", { question });
      const wall = await host.page("/projector");
      assertMatch(wall, /radium.*0 of 4 right.*&lt;b&gt;Newton/s);
      assert(!/Ayu|Budi|Citra|✓/.test(wall));
      await host.do("/host/answers/wall", { question, reveal: "on" });
      assertStringIncludes(await host.page("/projector"), "<bdi>Curie</bdi>");
      await host.do("/host/tournament", { minutes: "10" });
      assert(!(await host.page("/projector")).includes("radium"));
    }),
  );

  it(
    "shows whichever was put up last, a question or a position, until the class is moved",
    withServer(async (server) => {
      const { host, question } = await answered(server);
      const shown = async () => /radium|No answers yet/.exec(await host.page("/projector"))?.[0];
      const putPosition = () => host.do("/host/progress/wall", { set: "7A", number: "2" });
      await putPosition();
      await host.do("/host/answers/wall", { question });
      assertEquals(await shown(), "radium");
      await putPosition();
      await host.do("/host/progress/wall/clear");
      assertEquals(await shown(), undefined);
      await host.do("/host/answers/wall", { question });
      await host.do("/host/send", { to: "lobby" });
      assertEquals(await shown(), undefined);
    }),
  );

  it(
    "takes a question down for a play-off",
    withServer(async (server) => {
      await turnOnScience(await server.host());
      const { host, players: [sari] } = await entrants(server, ["Sari", "Budi"]);
      await answer(sari, matchOf(server, sari), "no idea");
      await host.do("/host/tournament/end");
      await host.do("/host/answers/wall", { question: server.room.answers.of(null).hardest[0].id });
      assertStringIncludes(await host.page("/projector"), "no idea");
      await host.do("/host/playoff", { size: "2" });
      assert(!(await host.page("/projector")).includes("no idea"));
    }),
  );

  it(
    "has an award for the most right answers in a tournament",
    withServer(async (server) => {
      await (await server.host()).do("/host/questions/times-tables/start");
      const { host, players: [sari, budi] } = await entrants(server, ["Sari", "Budi"]);
      const match = matchOf(server, sari);
      for (const player of [sari, budi, budi, budi]) await answer(player, match);
      await answer(budi, match, "lots");
      await host.do("/host/tournament/end");
      const awards = () =>
        eventually(async () => {
          server.time.advance(250);
          return /class="awards".*?<\/ul>/s.exec(await host.page("/projector"))?.[0];
        });
      assertMatch(await awards(), /Best answers.*Budi.*3 right at the first try/s);
      const [{ id }] = server.room.answers.of(null).hardest;
      await host.do("/host/answers/accept", { question: id, answer: "lots" });
      assertMatch(await awards(), /4 right at the first try/);
    }),
  );
});
