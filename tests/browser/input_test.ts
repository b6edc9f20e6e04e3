import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { fireAt, LAPTOP, PHONE, withLab } from "../support/browser.ts";
import { SEA_CELLS } from "../support/client.ts";

const focused = (page) => page.evaluate(() => document.activeElement.id);
const hasFleet = (page, fleet) => page.locator(`#place[data-fleet="${fleet}"]`).waitFor();

async function centreOf(page, cell) {
  const { x, y, width, height } = await page.locator(`#own-${cell}`).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function tabTo(page, selector) {
  for (let presses = 1; presses <= 30; presses++) {
    await page.keyboard.press("Tab");
    if (await page.locator(`${selector}:focus`).count()) return presses;
  }
  throw new Error(`Tab never reached ${selector}`);
}

/** A rival with no browser, who has an offer open and a known fleet ready. */
async function rival(lab) {
  const budi = await lab.client().asPerson("Budi");
  const match = await budi.do("/matches", { opponent: "human", clock: "0" });
  await budi.lockIn(match);
  return async function yieldTurn(page, emptyCell) {
    await page.locator("#fire").waitFor();
    if (await budi.isOnTurn(match)) await budi.fire(match, emptyCell);
    await page.locator('#turn[data-cue="turn"]').waitFor();
  };
}

describe("input", () => {
  it(
    "by keyboard alone plays a whole match",
    withLab(async (lab) => {
      const yieldTurn = await rival(lab);
      const page = await lab.visitor();
      const press = async (...keys) => {
        for (const key of keys) await page.keyboard.press(key);
      };
      await page.goto("/");
      await page.locator("#name:focus").waitFor();
      await page.keyboard.type("Sari\n");
      await page.locator(".lobby").waitFor();
      await tabTo(page, "#offers button");
      await press("Enter");
      await page.locator('#own-A1[tabindex="0"]').waitFor();

      await tabTo(page, "#own-A1");
      await press("ArrowRight", "ArrowDown", "r", "Enter");
      await hasFleet(page, "B2-B5");
      assertEquals(await focused(page), "own-B2");
      assertEquals(await tabTo(page, "#pick-battleship"), 1);
      await tabTo(page, "#random button");
      await press("Enter");
      await page.locator("#ready .primary").waitFor();
      await tabTo(page, "#ready button");
      await press("Enter");
      await yieldTurn(page, "A2");

      assertEquals(await focused(page), "enemy-A1");
      await press("j", "1", "0");
      assertEquals(await page.locator(":focus").getAttribute("aria-label"), "J10, not fired on");
      await tabTo(page, "#typed-cell");
      await page.keyboard.type("a1\n");
      await page.getByRole("status").getByText("You fired at A1: hit!").waitFor();
      await press("Shift+Tab");
      for (const cell of SEA_CELLS.slice(1)) {
        await press(...cell, "Enter");
        await page.locator(`#enemy-${cell}:focus:not([data-mark="unknown"])`).waitFor();
      }
      await page.getByRole("heading", { name: "Victory!" }).waitFor();
    }),
  );

  it(
    "by touch places, drags and plays a whole match",
    withLab(async (lab) => {
      const yieldTurn = await rival(lab);
      const page = await lab.player("Sari", PHONE);
      const screen = await page.context().newCDPSession(page);
      const slide = async (from, to) => {
        for (const [type, cell] of [["touchStart", from], ["touchMove", to], ["touchEnd"]]) {
          const touchPoints = cell ? [await centreOf(page, cell)] : [];
          await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
          // A finger that never slows down is a fling, and Chromium spends the next tap on stopping it.
          await page.waitForTimeout(150);
        }
      };
      await page.locator("#offers button").tap();
      await page.locator('#own-A1[tabindex="0"]').tap();
      await hasFleet(page, "A1-D1");
      await slide("B1", "C4");
      await hasFleet(page, "B4-E4");
      await page.getByRole("button", { name: "Rotate" }).tap();
      await page.locator("#ghost.down").waitFor({ state: "attached" });
      await slide("G9", "H7");
      await hasFleet(page, "B4-E4 H7-H9");
      await page.getByRole("button", { name: "Random" }).tap();
      await page.locator("#ready .primary").tap();
      await yieldTurn(page, "A4");
      for (const cell of SEA_CELLS) await page.locator(`#enemy-${cell}`).tap();
      await page.getByRole("heading", { name: "Victory!" }).waitFor();
    }),
  );

  it(
    "by mouse shows a ghost where the server allows it, rotates and drags",
    withLab(async (lab) => {
      const yieldTurn = await rival(lab);
      const page = await lab.player("Sari", LAPTOP);
      await page.locator("#offers button").click();
      await page.locator('#own-A1[tabindex="0"]').waitFor();
      const ghostAt = async (cell) => {
        await page.locator(`#own-${cell}`).hover();
        const [ghost, under] = [
          await page.locator("#ghost").boundingBox(),
          await centreOf(page, cell),
        ];
        assert(ghost.x < under.x && under.x < ghost.x + ghost.width && ghost.y < under.y);
        return await page.locator("#ghost").getAttribute("data-effect");
      };
      assertEquals([await ghostAt("G9"), await ghostAt("H1")], ["allowed", "refused"]);
      await page.locator("#own-H1").click({ button: "right" });
      await page.locator('#ghost.down[data-effect="allowed"]').waitFor();
      await page.locator("#own-H1").click();
      await hasFleet(page, "H1-H4");
      assertEquals(await ghostAt("G5"), "refused");

      await page.locator("#own-H2").dragTo(page.locator("#own-C6"));
      await hasFleet(page, "C5-C8");
      await page.locator("#own-C5").dragTo(page.locator("#own-C9"));
      assertStringIncludes(await page.locator("#alert p").innerText(), "off the board");
      await page.locator("#own-C6").click();
      await hasFleet(page, "");
      await page.locator("#own-A1").click();
      await page.getByRole("button", { name: "Random" }).click();
      await page.locator("#ready .primary").click();
      await yieldTurn(page, "B1");
      await fireAt(page, "A1");
    }),
  );
});
