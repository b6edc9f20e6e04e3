import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { formatCell } from "../../../game/grid.ts";
import { cellsMarked } from "../../../game/waters.ts";
import { startBattle } from "../../support/client.ts";
import { beat, rowsOf, school, WEEK_MS } from "../../support/school.ts";
import { withServer } from "../../support/test_server.ts";

const [AYU, BUDI, CITRA, DANI] = ["Ayu Lestari", "Budi Santoso", "Citra Dewi", "Dani Putra"];
const POINTS = [
  "Points read",
  "Points off the board",
  "Points unreadable",
  "Points probably swapped",
];
const POSITIONS = ["Positions tried", "Positions solved"];

const inClass = (test) =>
  withServer(async (server) => {
    const room = await school(server);
    const [ayu, budi] = [await server.person(AYU), await server.person(BUDI)];
    await test({ ...room, server, ayu, budi });
  });

/** Answers the positions from 1 on, as `marks` has it: + is right, - is wrong. Gives the last cell. */
async function answer(server, pupil, marks, set = "7A") {
  let cell;
  for (const [index, mark] of [...marks].entries()) {
    const { right, waters } = await server.room.practice.exercise(set, index + 1, {
      asker: "test",
    });
    const wrong = cellsMarked(waters, "unknown").find((open) => !right.includes(open));
    cell = formatCell(mark === "+" ? right[0] : wrong);
    await pupil.page(await pupil.do(`/practice/${set}/${index + 1}`, { cell }));
  }
  return cell;
}

/** Ayu is on turn, against ships that lie along y = 10, 8 and 6. */
async function onAxes(ayu, budi, fields = {}) {
  const { match, first } = await startBattle(ayu, budi, { axes: "xy", clock: "0", ...fields });
  if (first === budi) await budi.fire(match, "J10");
  const type = async (...texts) => {
    for (const cell of texts) await ayu.htmx(`${match}/shots`, { cell });
  };
  return { match, type };
}

async function figures(host, name, columns, path = "/host/progress.csv") {
  const [header, ...rows] = await rowsOf(host, path);
  return rows.filter((row) => row[1] === name)
    .flatMap((row) => columns.map((column) => Number(row[header.indexOf(column)])));
}

const textOf = (html) => html.replace(/<[^>]*>/g, " ").replace(/\s+/g, " ").trim();
const element = (html, tag, id) =>
  new RegExp(`<${tag} id="${id}".*?</${tag}>`, "s").exec(html)?.[0];
const marksIn = (html, id) =>
  [...element(html, "tr", `pupil-${id}`).matchAll(/class="(yet|right|wrong)"/g)]
    .map(([, mark]) => ({ yet: ".", right: "+", wrong: "-" }[mark])).join("").replace(/\.+$/, "");
const tileOf = async ({ host, idOf }, name) =>
  textOf(element(await host.page("/host"), "summary", `tile-${idOf(name)}`)).slice(name.length + 1);

/** Lets time pass for pupils whose pages stay open. */
async function wait(server, seconds, ...pupils) {
  for (let passed = 0; passed < seconds; passed += 5) {
    server.time.advance(5000);
    for (const pupil of pupils) await pupil.page("/socket");
  }
}

describe("typed points", () => {
  const CASES = {
    "a point, however it is written": [["(1,10)", "x=2 y=10"], [2, 0, 0, 0]],
    "points off the board": [["0,4", "4,11"], [0, 2, 0, 0]],
    "what is no point": [["3", "three four", "Z99"], [0, 0, 3, 0]],
    "a click, or an empty field": [["A1", " "], [0, 0, 0, 0]],
    "a known point whose twin is open": [["1,10", "1,10"], [1, 0, 0, 1]],
    "a miss whose twin is next to a hit": [["1,10", "10,2"], [1, 0, 0, 1]],
    "a miss, and a good point out of turn": [["5,2", "5,3"], [1, 0, 0, 0]],
  };
  for (const [name, [typed, counts]] of Object.entries(CASES)) {
    it(
      `are counted for ${name}`,
      inClass(async ({ host, ayu, budi }) => {
        await (await onAxes(ayu, budi)).type(...typed);
        assertEquals(await figures(host, AYU, POINTS), counts);
        assertEquals(await figures(host, BUDI, POINTS), [0, 0, 0, 0]);
      }),
    );
  }

  it(
    "are counted one by one in a volley, and not at all without axes",
    inClass(async ({ host, ayu, budi }) => {
      const { match, first } = await startBattle(ayu, budi, { rules: "salvo", axes: "xy" });
      await first.htmx(`${match}/aim`, { cell: "(1,1) (0,1) (11,2)" });
      await first.htmx(`${match}/aim`, { cell: "(1,1) (2,1) (3,1)" });
      const plain = await startBattle(ayu, budi, { clock: "0" });
      await first.htmx(`${plain.match}/shots`, { cell: "0,0" });
      assertEquals(await figures(host, first === ayu ? AYU : BUDI, POINTS), [3, 2, 0, 0]);
    }),
  );

  it(
    "are not counted for the guest at one screen",
    inClass(async ({ host, ayu }) => {
      const match = await ayu.do("/matches", { opponent: "device", axes: "xy" });
      for (const _ of ["Ayu", "her guest"]) {
        await ayu.lockIn(match);
        await ayu.post(`${match}/take-over`);
      }
      for (const _ of ["one's turn", "the other's"]) {
        await ayu.post(`${match}/take-over`);
        assertEquals((await ayu.post(`${match}/shots`, { cell: "0,4" })).status, 422);
        await ayu.do(`${match}/shots`, { cell: "10,1" });
      }
      assertEquals(await figures(host, AYU, POINTS), [1, 1, 0, 0]);
    }),
  );

  it(
    "leave a refused shot refused, and the match as it was",
    inClass(async ({ server, ayu, budi }) => {
      const { match } = await onAxes(ayu, budi);
      const before = JSON.stringify(server.everyView());
      assertEquals((await ayu.post(`${match}/shots`, { cell: "0,4" })).status, 422);
      assertEquals(JSON.stringify(server.everyView()), before);
    }),
  );
});

describe("a tile", () => {
  it(
    "says what the pupil is doing, how it is going, and when they are stuck",
    inClass(async (room) => {
      const { server, ayu, budi } = room;
      await answer(server, ayu, "+--");
      await budi.page("/arcade");
      assertEquals([await tileOf(room, AYU), await tileOf(room, BUDI)], ["practice 1/3", "arcade"]);
      await answer(server, ayu, "+---");
      assertEquals(await tileOf(room, AYU), "practice stuck 1/4");
      await answer(server, ayu, "+---++");
      assertEquals(await tileOf(room, AYU), "practice 3/6");

      const { match, type } = await onAxes(ayu, budi);
      await ayu.page(match);
      await type("1,10", "0,1", "0,2");
      assertEquals(await tileOf(room, AYU), "playing 1/3");
      await type("0,3");
      assertEquals(await tileOf(room, AYU), "playing stuck 1/4");
    }),
  );

  it(
    "shows who is idle, but not for waiting, or during a freeze",
    inClass(async (room) => {
      const { server, host, ayu, budi } = room;
      const { match, first, second } = await startBattle(ayu, budi, { clock: "0" });
      const tiles = async () => {
        const both = [await tileOf(room, AYU), await tileOf(room, BUDI)];
        return first === ayu ? both : both.reverse();
      };
      await host.do("/host/freeze", { frozen: "on" });
      await wait(server, 130, ayu, budi);
      await host.do("/host/freeze", { frozen: "off" });
      await wait(server, 115, ayu, budi);
      assertEquals(await tiles(), ["playing", "playing"]);
      await wait(server, 10, ayu, budi);
      assertEquals(await tiles(), ["playing idle", "playing"]);
      await first.fire(match, "A1", "A7");
      await second.page("/socket");
      assertEquals(await tiles(), ["playing 1/2", "playing"]);
    }),
  );
});

describe("the live view", () => {
  it(
    "shows right, wrong and not yet, in the set that the class is at",
    inClass(async ({ server, host, idOf, ayu, budi }) => {
      await answer(server, await server.person(CITRA), "--", "OWN");
      await answer(server, ayu, "+-+");
      await answer(server, budi, "-");
      const rows = (html) => [AYU, BUDI, CITRA, DANI].map((name) => marksIn(html, idOf(name)));
      const page = await host.page("/host/progress");
      assertEquals(rows(page), ["+-+", "-", "--", ""]);
      assertStringIncludes(page, "Position 1: 1 of 2 right");
      for (const pupil of [ayu, budi]) await answer(server, pupil, "++", "NEXT");
      assertEquals(rows(await host.page("/host/progress")), ["++", "++", "--", ""]);
      assertEquals(rows(await host.page("/host/progress?set=7a")), rows(page));
    }),
  );

  it(
    "and the console are sent only what one answer changed",
    inClass(async ({ server, host, idOf, ayu }) => {
      const { practiceSet } = server.room.steering;
      await ayu.page(`/practice/${practiceSet}/1`);
      const lines = [
        await server.socket(host, "/host/socket"),
        await server.socket(host, "/host/progress/socket"),
      ];
      await answer(server, ayu, "+", practiceSet);
      server.time.advance(500);
      const targets = [];
      for (const line of lines) {
        const frame = await line.until("1/1");
        assert(frame.length < 2048);
        targets.push([...frame.matchAll(/hx-target="#(.*?)"/g)].map(([, id]) => id));
      }
      assertEquals(targets, [[`tile-${idOf(AYU)}`], ["position-1", `pupil-${idOf(AYU)}`]]);
    }),
  );

  it(
    "has today's guests when no class is on",
    withServer(async (server) => {
      const [host, sari] = [await server.host(), await server.person("Sari")];
      await answer(server, sari, "+-");
      const { id } = server.room.players.byName("Sari");
      assertEquals(marksIn(await host.page("/host/progress"), id), "+-");
      assertEquals(await figures(host, "Sari", POSITIONS), [2, 1]);
    }),
  );

  it(
    "and all the rest are the host's alone",
    inClass(async ({ ayu, a }) => {
      const paths = ["/host/progress", "/host/progress.csv", "/host/progress/socket"];
      for (const path of [...paths, ...["", ".csv", ".xlsx"].map((end) => `${a}/progress${end}`)]) {
        assertEquals((await ayu.get(path)).status, 403, path);
      }
      assertEquals((await ayu.post("/host/progress/wall", { set: "7A", number: "1" })).status, 403);
    }),
  );
});

describe("a position on the wall", () => {
  it(
    "has the class's choices and no names, until the class moves on",
    inClass(async ({ server, host, ayu, budi }) => {
      const wrong = await answer(server, ayu, "-");
      await answer(server, budi, "-");
      const right = await answer(server, await server.person(CITRA), "+");
      await host.do("/host/progress/wall", { set: "7a", number: "1" });
      const wall = async () => textOf(await host.page("/projector"));
      assertStringIncludes(await wall(), `2 chose ${wrong} 1 chose ${right}`);
      assert(!/Ayu|Budi|Citra|Best|✓/.test(await wall()));

      await host.do("/host/progress/wall", { set: "7A", number: "1", reveal: "on" });
      server.restart();
      await wall();
      await server.settle();
      assertStringIncludes(await wall(), `1 chose ${right} ✓ Best: ${right}`);
      await host.do("/host/progress/wall/clear");
      assert(!/chose/.test(await wall()));

      for (const [path, fields] of [["send", { to: "lobby" }], ["tournament", { minutes: "5" }]]) {
        await host.do("/host/progress/wall", { set: "7A", number: "2" });
        assertStringIncludes(await wall(), "No answers yet");
        await host.do(`/host/${path}`, fields);
        assert(!/No answers yet/.test(await wall()), path);
      }
      assertEquals(
        (await host.post("/host/progress/wall", { set: "7A", number: "21" })).status,
        422,
      );
    }),
  );
});

describe("work is kept by lesson", () => {
  const BOTH = [...POSITIONS, "Points off the board"];

  /** In lesson 1 Ayu gets one of two right, and types a point off the board. */
  const afterWork = (test) =>
    inClass(async (room) => {
      await answer(room.server, room.ayu, "+-");
      await (await onAxes(room.ayu, room.budi)).type("0,0");
      await test(room);
    });

  it(
    "so that two weeks stand side by side, for the teacher and the pupil alone",
    afterWork(async ({ server, host, a, idOf }) => {
      await host.do("/host/new-class");
      server.restart(WEEK_MS);
      await host.do(`${a}/start`);
      const [ayu, citra] = [await server.person(AYU), await server.person(CITRA)];
      await answer(server, ayu, "+++", "LATER");

      assertEquals((await rowsOf(host, "/host/progress.csv")).length, 1 + 4);
      assertEquals(await figures(host, AYU, BOTH), [3, 3, 0]);
      assertEquals(await figures(host, AYU, BOTH, "/host/progress.csv?lesson=1"), [2, 1, 1]);
      assertEquals(await figures(host, AYU, BOTH, `${a}/progress.csv`), [2, 1, 1, 3, 3, 0]);
      assertEquals((await host.get(`${a}/progress.xlsx`)).text.slice(0, 2), "PK");
      assertEquals(marksIn(await host.page("/host/lessons/1"), idOf(AYU)), "+-");
      assertStringIncludes(textOf(await host.page(`${a}/progress`)), `${AYU} 1/2 50% 3/3 100%`);
      const turned = await host.page(`${a}/progress?from=2&to=1`);
      assertStringIncludes(textOf(turned), `${AYU} 3/3 100% 1/2 50%`);
      assertEquals((await host.get(`${a}/progress?from=9`)).status, 404);

      const own = async (viewer) =>
        element(await viewer.page(`/players/${idOf(AYU)}`), "section", "own-work");
      assertMatch(textOf(await own(ayu)), /1\/2 50% 0\/1 0% 1 0 0 .* 3\/3 100%/);
      assertEquals(await own(host), await own(ayu));
      assertEquals(await own(citra), undefined);
    }),
  );

  it(
    "with the matches that count",
    inClass(async ({ host, ayu, budi }) => {
      const match = await beat(ayu, budi);
      const columns = ["Matches", "Wins", "Shots", "Hits"];
      assertEquals(await figures(host, BUDI, columns), [1, 0, 11, 10]);
      await host.do(`/host${match}/void`);
      assertEquals(await figures(host, BUDI, columns), [0, 0, 0, 0]);
    }),
  );

  it(
    "for each member of a crew, whose answer is one on the wall",
    inClass(async ({ server, host, budi }) => {
      const crew = server.visitor();
      await crew.do("/players/crew", { name: CITRA, name2: DANI });
      const cell = await answer(server, crew, "+");
      await (await onAxes(crew, budi)).type("0,0");
      for (const name of [CITRA, DANI]) assertEquals(await figures(host, name, BOTH), [1, 1, 1]);
      await host.do("/host/progress/wall", { set: "7A", number: "1" });
      assertStringIncludes(await host.page("/projector"), `1 chose ${cell}`);
    }),
  );

  it(
    "in the class where it was done, when a pupil is moved",
    afterWork(async ({ host, a, b, idOf }) => {
      await host.do(`/host/pupils/${idOf(AYU)}/move`, { class: "2" });
      assert(!(await host.page("/host/progress")).includes(AYU));
      assertEquals(await figures(host, AYU, BOTH, `${a}/progress.csv`), [2, 1, 1]);
      await host.do(`${b}/start`);
      assertEquals(await figures(host, AYU, BOTH), [0, 0, 0]);
      await host.do(`${b}/erase`, { confirm: "erase" });
      assertEquals(await figures(host, AYU, BOTH, "/host/progress.csv?lesson=1"), [2, 1, 1]);
    }),
  );

  it(
    "out of the live view, when the class that a pupil has moved to is erased",
    afterWork(async ({ host, b, idOf }) => {
      await host.do(`/host/pupils/${idOf(AYU)}/move`, { class: "2" });
      await host.do(`${b}/erase`, { confirm: "erase" });
      assert(!(await host.page("/host/progress")).includes(AYU));
    }),
  );

  it(
    "in the old markbook, for a pupil who was marked absent and then moved",
    inClass(async ({ server, host, a, ayu, idOf }) => {
      await answer(server, ayu, "+");
      await host.do("/host/lessons/1/attendance", { pupil: idOf(AYU), present: "off" });
      await host.do(`/host/pupils/${idOf(AYU)}/move`, { class: "2" });
      assertEquals(await figures(host, AYU, POSITIONS, `${a}/markbook.csv`), [1, 1]);
    }),
  );

  it(
    "through an interruption by another class",
    afterWork(async ({ host, a, b }) => {
      await host.do(`${b}/start`);
      assertEquals(await figures(host, AYU, BOTH), []);
      await host.do(`${a}/start`);
      assertEquals(await figures(host, AYU, BOTH), [2, 1, 1]);
    }),
  );

  for (const path of ["/host/lessons/1/delete", "/host/classes/1/erase", "/host/erase"]) {
    it(
      `until ${path}`,
      afterWork(async ({ server, host }) => {
        await host.do("/host/new-class");
        await host.do(path, { confirm: "erase" });
        assertEquals((await host.get("/host/progress.csv?lesson=1")).status, 404);
        assertEquals(server.database.all("SELECT * FROM typed_points"), []);
      }),
    );
  }
});

describe("the markbook's headings", () => {
  it(
    "are told apart where they repeat, and only there",
    inClass(async ({ server, host, a, ayu }) => {
      for (const seconds of [0, 0, 60]) {
        server.time.advance(seconds * 1000);
        await host.do("/host/tournament", { minutes: "5" });
        await ayu.do("/tournament/join");
        await host.do("/host/tournament/end");
      }
      const head = /<thead>.*<\/thead>/s.exec(await host.page(`${a}/markbook`))[0];
      const headings = [...head.matchAll(/<a .*?>(.*?)<\/a>/g)].map(([, text]) => text);
      const date = headings[0];
      assertMatch(date, /^\w+ \d+$/);
      assertEquals(
        headings.slice(1).map((heading) => heading.replace(/\d\d:\d\d/, "TIME")),
        [" (1)", " (2)", ""].map((end) => `Points ${date} TIME${end}`),
      );
    }),
  );
});
