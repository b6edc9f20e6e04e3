import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import {
  assertAccessible,
  battleBetween,
  clientOf,
  overflowOf,
  PHONE,
  withLab,
} from "../support/browser.ts";
import { startAtOneScreen } from "../support/client.ts";

const cellsOf = (page, selector) =>
  page.locator(`#fire ${selector}`).evaluateAll((cells) =>
    cells.map(({ value }) => value).join(" ")
  );

const battle = async (lab, rules, options) =>
  battleBetween(lab, await lab.player("Sari", options), await lab.player("Budi", options), {
    rules,
    clock: "600",
  });

describe("in the browser", () => {
  it(
    "a picture chooses the rules, and ships are dragged on the small board",
    withLab(async (lab) => {
      const sari = await lab.player("Sari");
      await sari.locator("#rules-quick").click();
      await sari.locator('#rules-quick[aria-pressed="true"]').waitFor();
      await sari.getByRole("button", { name: "Play Cadet" }).click();
      await sari.locator('#own-A1[tabindex="0"]').focus();
      for (const key of ["End", "PageDown", "ArrowDown"]) await sari.keyboard.press(key);
      await sari.locator('#ghost[data-effect="refused"]').waitFor();
      assertEquals(await sari.evaluate(() => document.activeElement.id), "own-G7");
      for (const key of ["d", "Enter"]) await sari.keyboard.press(key);
      await sari.locator('#place[data-fleet="D7-G7"]').waitFor();
      await sari.locator("#own-E7").dragTo(sari.locator("#own-C3"));
      await sari.locator('#place[data-fleet="B3-E3"]').waitFor();
      await sari.goto("/");
      await sari.locator('#rules-quick[aria-pressed="true"]').waitFor();
    }),
  );

  it(
    "a volley is marked by keyboard, and flies on both screens",
    withLab(async (lab) => {
      const { first, second } = await battle(lab, "salvo");
      await first.locator('#enemy-A1[tabindex="0"]').focus();
      for (const column of "ABCDE") {
        await first.keyboard.press("Enter");
        await first.locator(`#enemy-${column}1.marked`).waitFor();
        await first.keyboard.press("ArrowRight");
      }
      await assertAccessible(first);
      for (const [width, height] of [[1366, 650], [1920, 1080]]) {
        await first.setViewportSize({ width, height });
        assertEquals(await overflowOf(first), { sideways: 0, down: 0 }, `${width}x${height}`);
      }
      for (const page of [first, second]) {
        await page.evaluate(() => {
          globalThis.flights = 0;
          addEventListener(
            "animationstart",
            (event) => globalThis.flights += event.animationName === "shell",
          );
        });
      }
      for (const key of ["Tab", "Enter"]) await first.keyboard.press(key);
      await second.getByText("Carrier sunk!").waitFor();
      await second.getByText("Mark 4 more cells.").waitFor();
      for (const page of [first, second]) {
        await page.waitForFunction(() => globalThis.flights === 5);
      }
    }),
  );

  it(
    "a weapon shows its reach to a finger before it is fired",
    withLab(async (lab) => {
      const { first, second } = await battle(lab, "arsenal", { ...PHONE, locale: "id" });
      await first.locator("#arm-bomb").tap();
      await first.locator("#enemy-B2").tap();
      await first.locator("#launch.primary").waitFor();
      assertEquals(await cellsOf(first, ".in-reach"), "B1 A2 B2 C2 B3");
      assertEquals(await cellsOf(first, '.cell:not([data-mark="unknown"])'), "");
      const { y, height } = await first.locator("#launch").boundingBox();
      assert(y + height <= PHONE.viewport.height);
      assertEquals((await overflowOf(first)).sideways, 0);
      await assertAccessible(first);
      await first.locator("#launch").tap();
      await second.getByText("kena di B1, B3!").waitFor();
      await first.locator('#arm-bomb[aria-disabled="true"]').waitFor();
      assertEquals(await cellsOf(first, ".in-reach"), "");
    }),
  );

  it(
    "a weapon and a volley need no JavaScript",
    withLab(async (lab) => {
      const sari = await lab.player("Sari", { javaScriptEnabled: false });
      const begin = async (rules) => {
        await sari.goto("/");
        await sari.locator(`#rules-${rules}`).click();
        await sari.locator(`#rules-${rules}[aria-pressed="true"]`).waitFor();
        for (const name of [/Cadet/, "Random", "Ready"]) {
          await sari.getByRole("button", { name }).click();
        }
        await sari.getByText("Your turn!").waitFor();
      };
      await begin("arsenal");
      for (const control of ["#arm-sonar", "#enemy-E5", "#launch.primary"]) {
        await sari.locator(control).click();
      }
      await sari.locator("#enemy-overlay b span").waitFor();

      await begin("salvo");
      await sari.locator("#enemy-A1").click();
      await sari.locator("#enemy-A1.marked").waitFor();
      await sari.locator("#typed-cell").fill("b2, c3 d4 e5");
      await sari.keyboard.press("Enter");
      await sari.locator("#launch.primary").click();
      await sari.locator("#enemy-A1.last").waitFor();
      assertEquals(await cellsOf(sari, ".last"), "A1 B2 C3 D4 E5");
    }),
  );

  it(
    "with typing only, a click leads to the box, and a typed point fires",
    withLab(async (lab) => {
      const pages = [await lab.player("Sari"), await lab.player("Budi")];
      const terms = { rules: "quick", axes: "quadrants", typing: "on", clock: "600" };
      const { first, second } = await battleBetween(lab, ...pages, terms);
      await first.locator('#enemy-A1[tabindex="0"]').waitFor();
      await first.locator("#enemy-G7").click();
      await first.keyboard.type("( -3 ; 3 )\n");
      await second.getByText("fired at (−3, 3): hit!").waitFor();
      await first.waitForFunction(() => document.activeElement.value === "");
      await first.keyboard.type("-3,4\n");
      await first.getByText("(−3, 4) is off the board").waitFor();
      assertEquals(await first.locator('#fire .cell:not([data-mark="unknown"])').count(), 1);
      await assertAccessible(first);
    }),
  );

  it(
    "a challenge is declined and accepted from another page",
    withLab(async (lab) => {
      const [sari, budi] = [await lab.player("Sari"), await lab.player("Budi", PHONE)];
      await budi.goto("/arcade/river");
      const challenge = async () => {
        await sari.goto("/");
        await sari.getByRole("link", { name: "Challenge a friend" }).click();
        await sari.locator("#present").waitFor();
        await assertAccessible(sari);
        await sari.getByRole("button", { name: "Budi" }).click();
        await budi.getByText("Sari challenges you!").waitFor();
      };
      await challenge();
      await assertAccessible(budi);
      await budi.getByRole("button", { name: "Decline" }).tap();
      await sari.getByText("Budi declined.").waitFor();
      await budi.getByText("Sari challenges you!").waitFor({ state: "detached" });
      assertStringIncludes(budi.url(), "/arcade/river");
      await challenge();
      await budi.getByRole("button", { name: "Accept" }).tap();
      for (const page of [sari, budi]) await page.locator("#place").waitFor();
    }),
  );

  it(
    "one screen holds no fleet between turns, after Back or a reload either",
    withLab(async (lab) => {
      const page = await lab.player("Sari");
      const table = await clientOf(lab, page);
      const match = await startAtOneScreen(table);
      const afloat = () => page.locator('.ship[data-mark="afloat"]').count();

      await page.goto(match);
      await page.getByRole("link", { name: "How to play" }).click();
      await page.getByRole("link", { name: "Back to the game" }).click();
      await page.locator('#fire [value="A1"][tabindex="0"]').waitFor();
      assertEquals(await afloat(), 4);
      await page.locator('#fire [value="G7"]').click();
      for (
        const move of [() => {}, () => page.reload(), () => page.goBack().then(() => page.goBack())]
      ) {
        await move();
        await page.locator(".hand-over").waitFor();
        assertEquals(await afloat(), 0);
      }
      await assertAccessible(page);
      await page.locator("#take-over button").click();
      await page.locator('.own [aria-label^="G7, miss"]').waitFor();
      assertEquals([await afloat(), await page.locator(".cell[data-effect]").count()], [4, 0]);
    }),
  );
});
