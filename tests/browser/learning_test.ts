import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { LANGUAGES } from "../../views/language.ts";
import { PLAN_NAMES } from "../../game/plans.ts";
import {
  assertAccessible,
  clientOf,
  fireAt,
  LAPTOP,
  overflowOf,
  PHONE,
  withLab,
} from "../support/browser.ts";

describe("a pupil", () => {
  it(
    "solves a position on a phone, and finds the way on without scrolling",
    withLab(async (lab) => {
      const page = await lab.player("Sari", PHONE);
      await page.goto("/practice/7A");
      await page.locator('button[data-mark="unknown"]').first().tap();
      await page.locator(".ways").waitFor();
      await assertAccessible(page);
      assertEquals((await overflowOf(page)).sideways, 0);
      const { y, height } = await page.locator("#onward").boundingBox();
      assert(y + height <= PHONE.viewport.height);
      await page.tap("#onward");
      await page.getByText("2 of 20").waitFor();
    }),
  );

  it(
    "hears what Admiral noticed, sees the review on one screen, and tries a shot again",
    withLab(async (lab) => {
      const page = await lab.player("Sari");
      const sari = await clientOf(lab, page);
      const match = await sari.do("/matches", { opponent: "admiral" });
      await sari.lockIn(match, "random");
      await page.goto(match);
      // The middle of an empty board is a costly first shot under these rules.
      await fireAt(page, "E5");
      await sari.do(`${match}/resign`);
      await page.locator("#remark", { hasText: "I shall remember" }).waitFor();

      await page.getByRole("link", { name: "Review" }).click();
      for (const other of ["Bahasa Indonesia", "English"]) {
        await page.locator("#hiding-0:not(:has(a))").waitFor();
        assertEquals(await overflowOf(page), { sideways: 0, down: 0 });
        await Promise.all([
          page.waitForNavigation(),
          page.getByRole("button", { name: other }).click(),
        ]);
      }
      await page.locator(".retries a").first().click();
      await page.click("#question-C1");
      await page.getByRole("heading", { name: "Right!" }).waitFor();
      await assertAccessible(page);
    }),
  );
});

describe("a lesson plan", () => {
  it(
    "prints on one side of paper",
    withLab(async (lab) => {
      for (const locale of LANGUAGES) {
        const host = await lab.visitor({ ...LAPTOP, locale });
        await host.goto(await lab.server.hostLink());
        for (const name of PLAN_NAMES) {
          await host.goto(`/host/plans/${name}`);
          // Letter is shorter than A4.
          const pdf = await host.pdf({ format: "Letter" });
          assertEquals(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1, name);
        }
        await assertAccessible(host);
      }
    }),
  );
});
