import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { battleBetween, fireAt, LAPTOP, withLab } from "../support/browser.ts";

const effectsOn = (page) => page.evaluate(() => globalThis.effects.splice(0).sort());

/** Notes each one-off animation as it starts, each sinking as it is shown, and each voice. */
function recordEffects() {
  Object.assign(globalThis, { effects: [], moments: [], voices: 0 });
  addEventListener("animationstart", ({ animationName }) => {
    if (["ripple", "explode", "sink", "fly", "triumph", "founder"].includes(animationName)) {
      globalThis.effects.push(animationName);
    }
  });
  new MutationObserver((changes) => {
    for (const moment of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
      if (!moment.matches?.(".sinking")) continue;
      const news = moment.querySelector(".news");
      const { x, y, width, height } = news.getBoundingClientRect();
      globalThis.moments.push({
        words: [...moment.querySelectorAll("div")].map((part) => part.dataset.words),
        opacity: getComputedStyle(news).opacity,
        catchesClicks: moment.contains(document.elementFromPoint(x + width / 2, y + height / 2)),
      });
    }
  }).observe(document, { childList: true, subtree: true });
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    globalThis.voices++;
    start.call(this, when);
  };
}

async function recordedBattle(lab, options) {
  const pages = [await lab.player("Sari", options), await lab.player("Budi", options)];
  for (const page of pages) await page.addInitScript(recordEffects);
  const battle = await battleBetween(lab, ...pages);
  for (const page of pages) await page.locator('.cell[tabindex="0"]').first().waitFor();
  return battle;
}

const calm = (page) =>
  page.waitForFunction(() => !document.querySelector("[data-effect], .moment"));

/** The median and the mean luminance of each cell on the screen, offset as WCAG's contrast is. */
async function lightOf(page, ids) {
  const picture = (await page.screenshot()).toString("base64");
  return await page.evaluate(async ({ picture, ids }) => {
    const bytes = Uint8Array.from(atob(picture), (letter) => letter.charCodeAt(0));
    const pen = new OffscreenCanvas(innerWidth, innerHeight).getContext("2d");
    pen.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0);
    return ids.map((id) => {
      const { x, y, width, height } = document.getElementById(id).getBoundingClientRect();
      const { data } = pen.getImageData(x - 2, y - 2, width + 4, height + 4);
      const light = (at) =>
        [0.2126, 0.7152, 0.0722]
          .reduce((sum, weight, colour) => sum + weight * (data[at + colour] / 255) ** 2.2, 0.05);
      const lights = Array.from({ length: data.length / 4 }, (_, pixel) => light(pixel * 4))
        .sort((a, b) => a - b);
      return {
        usual: lights[lights.length >> 1],
        mean: lights.reduce((sum, each) => sum + each) / lights.length,
      };
    });
  }, { picture, ids });
}

describe("a battle", () => {
  it(
    "plays each effect once, on both screens, and not again on a reload",
    withLab(async (lab) => {
      const { first, second } = await recordedBattle(lab);
      for (const cell of ["A1", "J5", "A9"]) await fireAt(first, cell);
      await second.locator('#own-A9[data-mark="miss"]').waitFor();
      for (const [page, points] of [[first, ["fly"]], [second, []]]) {
        await calm(page);
        assertEquals(await effectsOn(page), ["explode", "explode", ...points, "ripple", "sink"]);
      }
      await first.reload();
      await second.getByRole("button", { name: "Resign" }).click();
      for (const [page, ending] of [[first, "triumph"], [second, "founder"]]) {
        await page.locator(".result").waitFor();
        await calm(page);
        assertEquals(await effectsOn(page), [ending]);
      }
    }),
  );

  it(
    "names a sunk ship, gives its points to whoever sank it, and lets the next click through",
    withLab(async (lab) => {
      const { first, second } = await recordedBattle(lab);
      await fireAt(first, "J5");
      for (const [page, scorer, points] of [[first, "#near", ["+10"]], [second, "#far", []]]) {
        await page.waitForFunction(() => globalThis.moments.length > 0);
        assertEquals(await page.evaluate(() => globalThis.moments), [{
          words: ["Destroyer sunk!", ...points],
          opacity: "1",
          catchesClicks: false,
        }]);
        assertEquals(await page.locator(`${scorer} .score`).textContent(), "10 points");
      }
    }),
  );

  it(
    "shows open water, damage and the opponent's last shot, without the help of colour",
    withLab(async (lab) => {
      const { first, second } = await recordedBattle(lab, { ...LAPTOP, reducedMotion: "reduce" });
      for (const cell of ["J5", "C3", "A9"]) await fireAt(first, cell);
      await fireAt(second, "A9");
      await fireAt(first, "C9");
      await fireAt(second, "E9");
      await first.locator("#own-E9.last").waitFor();
      await calm(first);
      const cells = ["enemy-J10", "enemy-A1", "enemy-I5", "enemy-A9", "own-E9", "own-A9"];
      const [dim, bright, cleared, missed, last, earlier] = await lightOf(first, cells);
      for (const open of [dim, bright]) {
        for (const known of [cleared, missed]) assert(open.usual / known.usual >= 2.5);
      }
      assert(last.mean / earlier.mean >= 2, `${last.mean} against ${earlier.mean}`);
      const [hit, wreck] = await lightOf(first, ["enemy-C3", "enemy-J5"]);
      assert(hit.mean / last.mean >= 2, `${hit.mean} against ${last.mean}`);
      assert(wreck.mean / missed.mean >= 2, `${wreck.mean} against ${missed.mean}`);
    }),
  );

  it(
    "moves nothing, but names the ship, for someone who asks for reduced motion",
    withLab(async (lab) => {
      const { first } = await recordedBattle(lab, { ...LAPTOP, reducedMotion: "reduce" });
      for (const cell of ["A1", "J5"]) await fireAt(first, cell);
      await first.waitForFunction(() => globalThis.moments.length > 0);
      assertEquals(await first.evaluate(() => document.getAnimations().length), 0);
      assertEquals(await first.evaluate(() => globalThis.moments[0].opacity), "1");
    }),
  );

  it(
    "is silent until sound is switched on, which is remembered",
    withLab(async (lab) => {
      const { first } = await recordedBattle(lab);
      await fireAt(first, "A1");
      assertEquals(await first.evaluate(() => globalThis.voices), 0);
      await first.getByRole("button", { name: "Sound" }).click();
      await first.reload();
      await first.locator('#sound[aria-pressed="true"]').waitFor();
      for (const cell of ["B1", "C1", "D1"]) await fireAt(first, cell);
      await first.waitForFunction(() => globalThis.voices > 0);
    }),
  );
});
