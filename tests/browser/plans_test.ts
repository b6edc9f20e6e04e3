import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { formatCell } from "../../game/grid.ts";
import { dealExercise } from "../../game/practice/exercise.ts";
import {
  assertAccessible,
  clientOf,
  overflowOf,
  pauseLikeAPerson,
  PHONE,
  withLab,
} from "../support/browser.ts";
import { QUICK_FLEET } from "../support/client.ts";
import { finish } from "../support/finish.ts";
import { programIn } from "../support/programs.ts";
import { beat, rowsOf } from "../support/school.ts";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function hostOf(lab) {
  const host = await lab.visitor();
  await host.goto(await lab.server.hostLink());
  return host;
}

/** Opens a plan and starts the class from it. After this the teacher presses only its buttons. */
async function lessonOf(lab, plan) {
  const host = await hostOf(lab);
  const teacher = await clientOf(lab, host);
  await teacher.do("/host/classes", { name: "7A", list: "Ayu Lestari\nBudi Santoso\nCitra Dewi" });
  await host.goto(`/host/plans/${plan}`);
  await press(host, "7A");
  await host.locator('[aria-pressed="true"]', { hasText: "7A" }).waitFor();
  await lab.readLessonCode(teacher);
  return {
    host,
    teacher,
    async step(number) {
      const row = host.locator(".plan tr").nth(number - 1);
      await row.getByRole("button").click();
      await row.and(host.locator('[aria-current="step"]')).waitFor();
    },
    /** Ends the lesson, and gives these columns of its report for Ayu, Budi and the absent Citra. */
    async report(...columns) {
      await host.goto("/host");
      await press(host, "End the lesson");
      await host.getByRole("button", { name: "Start a new class" }).waitFor();
      const [headings, ...rows] = await rowsOf(teacher, "/host/progress.csv?lesson=1");
      return rows.map((row) => columns.map((column) => row[headings.indexOf(column)]).join());
    },
    async arrive(name, options) {
      const page = await lab.visitor(options);
      await page.goto("/");
      await page.locator("#name").fill(name);
      await page.keyboard.press("Enter");
      await page.locator("#me").waitFor();
      return page;
    },
  };
}

async function allSee(pages, selector) {
  for (const page of pages) await page.locator(selector).first().waitFor();
}

/** Both lay `QUICK_FLEET`. Ayu types a point that is off the board, and then one that hits. Gives how many Budi typed. */
async function typePoints(lab, ayu, budi, { water, hit }) {
  await allSee([ayu, budi], "#place");
  const match = new URL(ayu.url()).pathname;
  for (const page of [ayu, budi]) await (await clientOf(lab, page)).lockIn(match, QUICK_FLEET);
  await allSee([ayu, budi], "#typed-cell");
  async function type(page, point) {
    await page.locator("#typed-cell").fill(point);
    await page.keyboard.press("Enter");
  }
  const opening = await budi.locator('#turn[data-cue="turn"]').count();
  if (opening) await type(budi, water);
  await ayu.locator('#turn[data-cue="turn"]').waitFor();
  await type(ayu, "9,9");
  await ayu.locator("#alert p").waitFor();
  await type(ayu, hit);
  await ayu.locator('#enemy-A1[data-mark="hit"]').waitFor();
  return opening;
}

describe("a lesson plan, by its buttons alone", () => {
  it(
    "runs Coordinates",
    withLab(async (lab) => {
      const { host, teacher, step, arrive, report } = await lessonOf(lab, "coordinates");
      const ayu = await arrive("Ayu Lestari");
      await ayu.goto("/arcade/river");
      await step(1);
      await allSee([ayu], ".page-lobby");
      await step(2);
      await allSee([ayu], ".page-tournament");
      const budi = await arrive("Budi Santoso");
      let budis = await typePoints(lab, ayu, budi, { water: "7,1", hit: "1,7" });
      await step(3);
      await allSee([ayu, budi], "#freeze div");
      await step(4);
      budis += await typePoints(lab, ayu, budi, { water: "3,-3", hit: "-3,3" });
      await step(5);
      await allSee([ayu, budi], "#freeze div");
      await assertAccessible(host);
      assertMatch(await teacher.page("/projector"), /class="rank1".*?Ayu Lestari/s);
      assertEquals(await report("Points read", "Points off the board", "Matches", "Wins", "Hits"), [
        "2,2,2,2,2",
        `${budis},0,2,0,0`,
        "0,0,0,0,0",
      ]);
    }),
  );

  it(
    "runs Chances",
    withLab(async (lab) => {
      const { host, step, arrive, report } = await lessonOf(lab, "chances");
      await step(1);
      const ayu = await arrive("Ayu Lestari");
      await step(2);
      const budi = await arrive("Budi Santoso", PHONE);
      await allSee([ayu, budi], ".question");
      assertEquals(ayu.url(), budi.url());
      const { right, waters } = finish(dealExercise(ayu.url().split("/").at(-1), 1));
      const wrong = waters.marks.findIndex((mark, cell) =>
        mark === "unknown" && !right.includes(cell)
      );
      await ayu.click(`#question-${formatCell(right[0])}`);
      await budi.click(`#question-${formatCell(wrong)}`);
      await allSee([ayu, budi], ".ways");
      await step(3);
      await allSee([ayu, budi], "#freeze div");
      const [shown] = await Promise.all([
        host.waitForEvent("popup"),
        host.getByRole("link", { name: "Open position 13" }).click(),
      ]);
      await shown.getByText("13 of 20").waitFor();
      await step(4);
      await allSee([ayu, budi], "#place");
      assert(ayu.url() !== budi.url());
      assertMatch(await ayu.locator("main").innerText(), /Hunter/);
      await step(5);
      await allSee([ayu, budi], "#freeze div");
      assertEquals(await report("Positions tried", "Positions solved"), ["1,1", "1,0", "0,0"]);
      await host.goto("/host/lessons/1");
      await host.getByText("Position 1: 1 of 2 right").waitFor();
    }),
  );

  it(
    "runs Programming",
    withLab(async (lab) => {
      const { teacher, step, arrive, report } = await lessonOf(lab, "programming");
      const pupils = [await arrive("Ayu Lestari"), await arrive("Budi Santoso")];
      await step(1);
      await allSee(pupils, ".CodeMirror");
      await step(2);
      await allSee(pupils, "#freeze div");
      await step(3);
      await step(4);
      for (const page of pupils) await page.click("#enter");
      await allSee(pupils, '#league :text("tournament")');
      await pupils[0].waitForResponse(/league\/play\?match=\w+&shots=[1-9]/);
      await step(5);
      await allSee(pupils, "#freeze div");
      const standings = await teacher.page("/host/standings.csv");
      for (const name of ["Ayu", "Budi"]) assertStringIncludes(standings, name);
      assertEquals(await report("Present", "Positions tried"), ["1,0", "1,0", "0,0"]);
    }),
  );
});

describe("the console", () => {
  it(
    "sends a pupil on with the code that she has just typed, even into a freeze",
    withLab(async (lab) => {
      const [host, sari] = [await hostOf(lab), await lab.player("Sari")];
      const teacher = await clientOf(lab, host);
      await press(host, "Bot editor");
      await sari.locator(".CodeMirror").click();
      await sari.keyboard.type("# mine");
      await teacher.do("/host/freeze", { frozen: "on" });
      await teacher.do("/host/send", { to: "lobby" });
      await allSee([sari], ".page-lobby");
      await teacher.do("/host/announcement", { text: `Go on at ${lab.origin}/bots/editor.` });
      await sari.locator("#freeze a").click();
      await sari.locator(".CodeMirror").waitFor();
      assertStringIncludes(await programIn(sari), "# mine");
      await assertAccessible(sari);
      await assertAccessible(host);
      assertEquals((await overflowOf(host)).sideways, 0);
    }),
  );

  it(
    "keeps its place in the results after Void",
    withLab(async (lab) => {
      const host = await hostOf(lab);
      const pair = [await lab.client().asPerson("Sari"), await lab.client().asPerson("Budi")];
      for (let count = 0; count < 3; count++) await beat(...pair);
      await host.setViewportSize({ width: 800, height: 200 });
      await host.goto("/host/results");
      const last = host.locator(".results li").last();
      await last.scrollIntoViewIfNeeded();
      await pauseLikeAPerson(host);
      await last.getByRole("button", { name: "Void" }).click();
      await last.getByRole("button", { name: "Count it again" }).waitFor();
      await host.waitForFunction(() => scrollY > 50);
    }, ["--no-rate-limit"]),
  );
});
