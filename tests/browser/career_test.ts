import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import {
  assertAccessible,
  clientOf,
  LAPTOP,
  overflowOf,
  PHONE,
  withLab,
} from "../support/browser.ts";
import { startBattle } from "../support/client.ts";
import { playOut } from "../support/school.ts";

describe("a first win", () => {
  for (const [name, screen] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
    it(
      `on a ${name} shows its medals, and leads to the profile and a new emblem`,
      withLab(async (lab) => {
        const page = await lab.player("Sari", screen);
        const [sari, budi] = [await clientOf(lab, page), await lab.client().asPerson("Budi")];
        const { match } = await startBattle(sari, budi);
        await page.goto(match);
        await playOut(match, sari, budi);

        await page.waitForFunction(() =>
          document.querySelector("#gains link")?.sheet &&
          document.querySelector("#just-earned .medal").getBBox().width > 0
        );
        const { sideways, down } = await overflowOf(page);
        assertEquals(sideways, 0);
        assert(screen === PHONE || down === 0, `${down} px too tall`);
        await assertAccessible(page);

        await page.click("#just-earned");
        await page.locator(".grades a").waitFor();
        await page.getByText("Change your emblem").click();
        await assertAccessible(page);
        assertEquals((await overflowOf(page)).sideways, 0);
        await page.getByRole("button", { name: "Dragon" }).click();
        await page.locator('h1 img[src$="dragon.svg"]').waitFor();
      }),
    );
  }
});
