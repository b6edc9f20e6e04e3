import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import {
  assertAccessible,
  clientOf,
  fireAt,
  LAPTOP,
  overflowOf,
  pauseLikeAPerson,
  PHONE,
  withLab,
} from "../support/browser.ts";
import { QUICK_FLEET } from "../support/client.ts";
import { QUICK_CELLS, startMelee } from "../support/melee.ts";
import { rightAnswerTo, SCIENCE, SCIENCE_TEXT } from "../support/questions.ts";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const shells = (page, count) => page.locator(`#quiz[data-shells="${count}"]`).waitFor();

async function hostOf(lab) {
  const page = await lab.visitor();
  await page.goto(await lab.server.hostLink());
  return page;
}

/** Answers by click or tap, waits for the next question, and says what was given to which. */
async function answer(page, isRight) {
  const question = await page.locator("#asked").innerText();
  const asked = await page.locator("#quiz").getAttribute("data-asked");
  const { wrong: [wrongChoice] } = SCIENCE.find((each) => each.question === question);
  const given = isRight ? rightAnswerTo(question) : wrongChoice ?? "No idea";
  await pauseLikeAPerson(page);
  if (wrongChoice) await press(page, given);
  else {
    await page.getByLabel("Your answer").fill(given);
    await page.keyboard.press("Enter");
  }
  if (!isRight) await page.locator("#verdict").getByText(rightAnswerTo(question)).waitFor();
  await page.locator(`#quiz:not([data-asked="${asked}"])`).waitFor();
  return { question, given, isRight };
}

function scoreOf(tries) {
  const firsts = [...Map.groupBy(tries, ({ question }) => question).values()].map(([one]) => one);
  return `${firsts.filter(({ isRight }) => isRight).length}/${firsts.length}`;
}

function isClearOf(one, other) {
  const isBefore = (a, b) => a.x + a.width <= b.x || a.y + a.height <= b.y;
  return isBefore(one, other) || isBefore(other, one);
}

describe("questions in the browser", () => {
  it(
    "are pasted, load the guns of a tournament with a crew and a restart, and reach the report",
    withLab(async (lab) => {
      const host = await hostOf(lab);
      const teacher = await clientOf(lab, host);
      const list = "Ayu Lestari\nBudi Santoso\nCitra Dewi";
      await teacher.do(`${await teacher.do("/host/classes", { name: "7A", list })}/start`);
      await lab.readLessonCode(teacher);

      await host.getByRole("link", { name: "Questions", exact: true }).click();
      await host.getByLabel("Name of the set").fill("Science");
      await host.getByLabel("Paste your questions").fill(`Year 7\n${SCIENCE_TEXT}`);
      await press(host, "Check");
      await host.getByRole("heading", { name: SCIENCE[3].question }).waitFor();
      await assertAccessible(host);
      await press(host, "Save the set");
      await press(host, "Turn on");
      await host.getByRole("button", { name: "Turn off" }).waitFor();

      const [crew, budi] = [await lab.visitor(), await lab.visitor(PHONE)];
      await crew.goto("/");
      await crew.getByRole("link", { name: "We share this PC" }).click();
      await crew.getByLabel("First pupil").selectOption("Ayu Lestari");
      await crew.getByLabel("Second pupil").selectOption("Citra Dewi");
      await press(crew, "Start");
      await budi.goto("/");
      await budi.getByRole("button", { name: "Budi Santoso" }).click();
      for (const page of [crew, budi]) await page.locator(".lobby").waitFor();
      await host.goto("/host/plans/revision");
      await press(host, "Start round 1");
      for (const page of [crew, budi]) await page.locator("#place").waitFor();
      const match = new URL(crew.url()).pathname;
      for (const page of [crew, budi]) await (await clientOf(lab, page)).lockIn(match, QUICK_FLEET);
      for (const page of [crew, budi]) await page.locator('[data-need="answer"]').waitFor();

      const given = { crew: [], budi: [] };
      [given.crew[0], given.budi[0]] = await Promise.all([
        answer(crew, false),
        answer(budi, false),
      ]);
      given.budi.push(await answer(budi, true));
      if (await budi.locator('[data-cue="turn"]').count()) await fireAt(budi, "G7");
      given.crew.push(await answer(crew, true));
      await fireAt(crew, QUICK_CELLS[0]);
      for (const page of [crew, budi]) await assertAccessible(page);
      assertEquals(await overflowOf(crew), { sideways: 0, down: 0 });
      assertEquals((await overflowOf(budi)).sideways, 0);

      const question = await crew.locator("#asked").innerText();
      await lab.kill();
      await lab.restart();
      await crew.reload();
      await shells(crew, 1);
      assertEquals(await crew.locator("#asked").innerText(), question);
      for (const [at, cell] of QUICK_CELLS.slice(1).entries()) {
        if (at % 2 === 1) {
          await shells(crew, 0);
          given.crew.push(await answer(crew, true));
        }
        await fireAt(crew, cell);
      }
      await crew.getByRole("heading", { name: "Victory!" }).waitFor();
      await crew.locator("#quiz").waitFor({ state: "hidden" });

      await teacher.do("/host/tournament/end");
      await host.goto("/host/progress");
      await host.getByRole("link", { name: "This lesson's report" }).click();
      const cells = host.locator('#report [id^="pupil-"] [data-measure="answers"]');
      await cells.first().waitFor();
      assertEquals(await cells.allInnerTexts(), [given.crew, given.budi, given.crew].map(scoreOf));
      for (const [{ question, given: wrong }] of Object.values(given)) {
        await host.locator(".missed", { hasText: question }).getByText(wrong).waitFor();
      }
      await assertAccessible(host);
      await host.getByRole("button", { name: "Put on the wall" }).first().click();
      await host.getByRole("button", { name: "Take off the wall" }).waitFor();
      await host.goto("/projector");
      await host.locator("#feature h2", { hasText: given.crew[0].question }).waitFor();
      assertEquals(await overflowOf(host), { sideways: 0, down: 0 });
    }),
  );

  it(
    "are answered by keyboard alone, without scripts, and in a melee",
    withLab(async (lab) => {
      const host = await hostOf(lab);
      await press(host, "Turn on Times tables");
      await host.getByRole("button", { name: "Turn off" }).waitFor();
      const pages = [
        await lab.player("Sari", { viewport: { width: 1024, height: 768 } }),
        await lab.player("Budi", { ...LAPTOP, javaScriptEnabled: false }),
        await lab.player("Dewi", PHONE),
      ];
      const [sari, budi, dewi] = pages;
      const match = await startMelee(await Promise.all(pages.map((page) => clientOf(lab, page))));
      for (const page of pages) await page.goto(match);
      const right = async (page) => rightAnswerTo(await page.locator("#asked").innerText());

      await sari.keyboard.press("q");
      for (const count of [2, 4]) {
        await sari.keyboard.type(await right(sari));
        await sari.keyboard.press("Enter");
        await shells(sari, count);
      }
      await sari.keyboard.press("Escape");
      assert(await sari.evaluate(() => document.activeElement.matches("#fire .cell")));

      for (const page of [budi, dewi]) {
        await page.getByLabel("Your answer").fill(await right(page));
        await press(page, "Answer");
        await shells(page, 2);
      }
      for (const page of [sari, dewi]) assertEquals((await overflowOf(page)).sideways, 0);
      for (const width of [1024, 1200, 1366]) {
        await sari.setViewportSize({ width, height: 768 });
        const [panel, ...others] = await Promise.all(
          ["#quiz", ".cards", "#fire"].map((part) => sari.locator(part).boundingBox()),
        );
        assert(
          others.every((box) => isClearOf(panel, box)),
          `The question hides something at ${width}`,
        );
      }
    }),
  );
});
