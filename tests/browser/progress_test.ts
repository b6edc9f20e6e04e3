import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { formatCell } from "../../game/grid.ts";
import { dealExercise } from "../../game/practice/exercise.ts";
import { cellsMarked } from "../../game/waters.ts";
import {
  assertAccessible,
  clientOf,
  LAPTOP,
  overflowOf,
  PHONE,
  withLab,
} from "../support/browser.ts";
import { startBattle } from "../support/client.ts";
import { finish } from "../support/finish.ts";

const NAMES = ["Muhammad", "Ayu", "Dewi", "Wahyuningsih", "Putri"].flatMap((first) =>
  ["Rizky", "Fajar", "Lestari", "Santoso", "Nugroho", "Wijaya", "Hidayat", "Kusuma"]
    .map((last) => `${first} ${last}`)
);
const EXERCISES = [1, 2, 3, 4].map((number) => finish(dealExercise("7A", number)));
const FITS = { sideways: 0, down: 0 };

async function answer(pupil, number, solved) {
  const { right, waters } = EXERCISES[number - 1];
  const cell = cellsMarked(waters, "unknown").find((open) => right.includes(open) === solved);
  await pupil.page(await pupil.do(`/practice/7A/${number}`, { cell: formatCell(cell) }));
  return formatCell(cell);
}

describe("the live view", () => {
  it(
    "follows 40 pupils on one screen, and puts their answers on the wall",
    withLab(async (lab) => {
      const page = await lab.visitor();
      await page.goto(await lab.server.hostLink());
      const host = await clientOf(lab, page);
      const path = await host.do("/host/classes", { name: "7A", list: NAMES.join("\n") });
      await host.do(`${path}/start`);
      await lab.readLessonCode(host);
      await page.getByRole("link", { name: "Progress, live" }).click();
      const pupils = [];
      for (const name of NAMES) pupils.push(await lab.client().asPerson(name));

      let chosen;
      for (const [at, pupil] of pupils.slice(2).entries()) {
        chosen = await answer(pupil, 1, at < 20);
        for (let number = 2; number <= at % 5; number++) await answer(pupil, number, at % 3 > 0);
      }
      const { match } = await startBattle(pupils[0], pupils[1], { axes: "xy", clock: "0" });
      for (const cell of ["0,4", "11,2", "x"]) await pupils[0].htmx(`${match}/shots`, { cell });
      const first = page.locator("#pupils tbody tr").first();
      await first.locator(".now", { hasText: "playing stuck 0/3" }).waitFor();
      assertEquals(await first.locator(".warns").allTextContents(), ["2", "1"]);

      await page.getByRole("button", { name: "Position 1: 20 of 38 right" }).click();
      await page.getByText("Position 1 is on the wall.").waitFor();
      assertEquals(await overflowOf(page), FITS);
      const clipped = await page.locator("#pupils .scrolls")
        .evaluateAll((halves) => halves.map((half) => half.scrollWidth - half.clientWidth));
      assertEquals(clipped, [0, 0]);

      const wall = await page.context().newPage();
      await wall.goto("/projector");
      await wall.getByText(`18 chose ${chosen}`).waitFor();
      await page.getByRole("button", { name: "Show the answer" }).click();
      await wall.getByText("Best:").waitFor();
      assertEquals(await overflowOf(wall), FITS);
      await wall.close();

      await host.do("/host/new-class");
      await host.do(`${path}/start`);
      await lab.readLessonCode(host);
      await answer(await lab.client().asPerson(NAMES[0]), 1, true);
      for (const each of ["/host/progress", "/host/lessons/1", `${path}/progress`]) {
        await page.setViewportSize(LAPTOP.viewport);
        await page.goto(each);
        await assertAccessible(page);
        await page.setViewportSize(PHONE.viewport);
        assertEquals((await overflowOf(page)).sideways, 0, each);
      }
    }),
  );
});
