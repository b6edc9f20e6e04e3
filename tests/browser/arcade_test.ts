import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { DIRECTIONS, swappedWithGap, tileGoing } from "../../game/arcade/puzzle.ts";
import { boardIn, solutionOf } from "../game/arcade/solving.ts";
import { assertAccessible, clientOf, overflowOf, PHONE, withLab } from "../support/browser.ts";

const ARROWS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };

const inPhase = (page, phase) =>
  page.locator(`[data-phase="${phase}"]`).waitFor({ state: "attached" });
const phaseOf = (page) => page.locator("[data-phase]").getAttribute("data-phase");

async function assertUsable(page) {
  await assertAccessible(page);
  assertEquals((await overflowOf(page)).sideways, 0);
}

/** Loads the item if there is one, crosses and unloads, with `press` for each click. */
async function ferry(page, press, item) {
  const from = await page.locator("#valley").getAttribute("data-boat");
  if (item) await press(`#${item}`);
  await press("#boat span");
  await page.locator(`#stage:not([data-phase="sailing"]) #valley:not([data-boat="${from}"])`)
    .waitFor();
  if (!item || await phaseOf(page) === "lost") return;
  await press(`#${item}`);
  await page.locator(`#${item}:not([data-place="aboard"])`).waitFor();
}

/** Follows the spoken bearing until a catch. A slow machine may miss some on the way. */
async function catchOne(page, nudge) {
  const score = () => page.locator("#figures").getAttribute("data-score").then(Number);
  const before = await score();
  while (await score() <= before) {
    if (await phaseOf(page) !== "playing") {
      await page.locator("#play").click();
      await inPhase(page, "playing");
    }
    const side = /left|right/.exec(await page.locator("#bearing").textContent())?.[0];
    if (side) await nudge(side);
    await page.waitForTimeout(70);
  }
}

describe("the arcade in a browser", () => {
  it(
    "lets a waiting player win the puzzle, then calls them to their match",
    withLab(async (lab) => {
      const page = await lab.player("Sari");
      const match = await (await clientOf(lab, page)).do("/matches", { opponent: "human" });
      await page.goto(match);
      await page.locator('main a[href="/arcade"]').click();
      await page.locator(".hall").waitFor();
      await assertUsable(page);
      await page.getByRole("link", { name: "Sliding puzzle" }).click();
      await page.getByRole("button", { name: "Shuffle" }).click();
      await page.getByRole("button", { name: "Stop" }).click();
      await inPhase(page, "playing");

      let board = boardIn(await page.content());
      const [first, ...rest] = solutionOf(board);
      await page.getByRole("button", { name: "Hint" }).click();
      await page.locator(`#tile-${first}.hinted`).click();
      await page.locator('[data-moves="1"]').waitFor();
      await page.reload();
      await assertUsable(page);
      board = swappedWithGap(board, first);
      for (const tile of rest) {
        await page.keyboard.press(ARROWS[DIRECTIONS.find((way) => tileGoing(board, way) === tile)]);
        board = swappedWithGap(board, tile);
      }
      await page.getByText(`Perfect! Solved in ${rest.length + 1} moves`).waitFor();
      await page.setViewportSize(PHONE.viewport);
      await assertUsable(page);

      await (await lab.client().asPerson("Budi")).do(`${match}/join`);
      await page.getByRole("link", { name: "Go to the match" }).click();
      await page.waitForURL(`**${match}`);
    }),
  );

  it(
    "loses the crossing by keyboard and wins it by touch",
    withLab(async (lab) => {
      const page = await lab.player("Sari", PHONE);
      await page.goto("/arcade/river");
      for (const key of ["1", "ArrowLeft"]) await page.keyboard.press(key);
      await page.getByText("on the red bank, the tiger ate the sheep").waitFor();
      await page.getByText("Help", { exact: true }).tap();
      await assertUsable(page);

      await page.getByRole("button", { name: "New game" }).tap();
      await inPhase(page, "moored");
      for (const item of ["sheep", null, "tiger", "sheep", "vegetables", null, "sheep"]) {
        await ferry(page, (selector) => page.tap(selector), item);
      }
      await page.getByText("Perfect! All safe in 7 crossings").waitFor();
      await page.locator(".own-best").waitFor();
      await page.goto("/arcade");
      await page.locator("#bests-river li", { hasText: "Sari" }).waitFor();
      await assertUsable(page);
    }),
  );

  it(
    "plays the supply drop by keyboard through catches to game over",
    withLab(async (lab) => {
      const page = await lab.player("Sari");
      await page.goto("/arcade/supplies");
      await assertUsable(page);
      for (const _ of [1, 2]) await catchOne(page, (side) => page.keyboard.press(ARROWS[side]));

      await page.keyboard.down("ArrowLeft");
      while (true) {
        await page.locator("#play:focus").waitFor({ timeout: 60_000 });
        if (await phaseOf(page) === "over") break;
        await page.keyboard.press("Space");
        await page.waitForFunction(() => {
          const [boat, bay] = ["catcher", "bay"].map((id) =>
            document.getElementById(id).getBoundingClientRect()
          );
          return boat.left - bay.left < 5;
        });
      }
      await page.getByText(/You caught \d+ suppl/).waitFor();
      await page.locator(".own-best").waitFor();
      await assertUsable(page);
    }),
  );

  it(
    "plays the supply drop by touch with sockets blocked, and pauses when hidden",
    withLab(async (lab) => {
      const page = await lab.player("Sari", PHONE);
      await page.routeWebSocket(/socket/, (socket) => socket.close());
      await page.goto("/arcade/supplies");
      await catchOne(page, (side) => page.tap(`[data-steer="${side}"]`));
      await (await clientOf(lab, page)).do("/arcade/supplies", { do: "new" });
      await page.locator('[data-score="0"]').waitFor();
      await page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
      });
      await inPhase(page, "paused");
      await assertUsable(page);
      const { y, height } = await page.locator("#pause").boundingBox();
      assert(y + height <= PHONE.viewport.height, "The helm is in view with the whole sky");
    }),
  );

  it(
    "moves tiles and ferries the sheep with JavaScript off",
    withLab(async (lab) => {
      const page = await lab.player("Sari", { javaScriptEnabled: false });
      await page.goto("/arcade/puzzle");
      for (const name of ["Shuffle", "Stop"]) await page.getByRole("button", { name }).click();
      await inPhase(page, "playing");
      const dealt = boardIn(await page.content());
      await page.locator(".movable").first().click();
      await page.locator('[data-moves="1"]').waitFor();
      assertNotEquals(boardIn(await page.content()), dealt);

      await page.goto("/arcade/river");
      await ferry(page, (selector) => page.click(selector), "sheep");
      await page.getByRole("button", { name: "Sheep, on the green bank" }).waitFor();
    }),
  );
});
