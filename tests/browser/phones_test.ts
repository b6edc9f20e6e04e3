import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { assertAccessible, clientOf, overflowOf, PHONE, withLab } from "../support/browser.ts";

const SCREENS = [[375, 667], [375, 560], [844, 340], [640, 304]];
const NAMES = [
  "Raden Ajeng Kartika Kusumawardhani Puspitasari Ningrum Dewi",
  "Muhammad Rizky Ramadhani Wicaksono Hadiningrat Putra Utama",
];

/** Runs in the page: which of these are missing, cut off by the window, or lie under another. */
function outOfView(selectors) {
  const boxes = selectors.map((each) => document.querySelector(each)?.getBoundingClientRect());
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  return selectors.filter((_, index) => {
    const box = boxes[index];
    return !box?.height || box.top < 0 || box.left < 0 || box.bottom > innerHeight ||
      box.right > innerWidth || boxes.some((other) =>
        other && other !== box && overlap(box, other)
      );
  });
}

async function assertInView(page, ...selectors) {
  const parts = [".menu", "#turn [role=status] p", ".clock b", ...selectors];
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    assertEquals(await page.evaluate(outOfView, parts), [], `${width}x${height}`);
    await page.locator(".menu summary").tap({ trial: true });
    assertEquals((await overflowOf(page)).sideways, 0);
    assert((await page.locator("form .cell").first().boundingBox()).width >= 24);
  }
}

describe("a phone, either way up,", () => {
  it(
    "shows the boards, the turn, the clock and the next step without scrolling",
    withLab(async (lab) => {
      const host = lab.client();
      await host.get(await lab.server.hostLink());
      await host.do(
        `${await host.do("/host/classes", { name: "7A", list: NAMES.join("\n") })}/start`,
      );
      await lab.readLessonCode(host);
      const page = await lab.visitor({ ...PHONE, locale: "id" });
      await page.goto("/");
      await page.getByRole("button", { name: NAMES[0] }).tap();
      await page.locator(".lobby").waitFor();
      const [pupil, rival] = [await clientOf(lab, page), await lab.client().asPerson(NAMES[1])];

      const GAMES = [[{ rules: "sea" }], [{ rules: "arsenal" }, "#launch"], [
        { axes: "xy", typing: "on" },
        "#aim",
        "#tip",
      ]];
      for (const [terms, ...controls] of GAMES) {
        const match = await pupil.do("/matches", { opponent: "human", clock: "600", ...terms });
        await rival.do(`${match}/join`);
        await page.goto(match);
        await assertInView(page, ".board", "#classes", "#random", "#ready");
        for (const player of [pupil, rival]) await player.lockIn(match, "random");
        await page.locator("#fire").waitFor();
        await assertInView(page, "#board-enemy", "#board-own", "#far .score", ...controls);
        await assertAccessible(page);
        await rival.do(`${match}/resign`);
      }
    }),
  );

  it(
    "keeps its menu within reach of a finger while a notice is up",
    withLab(async (lab) => {
      const page = await lab.player("Sari", PHONE);
      await page.getByRole("button", { name: /Cadet/ }).tap();
      await page.locator("#place").waitFor();
      await (await lab.client().asPerson("Budi")).do("/challenges", { name: "Sari" });
      await page.getByText("Budi challenges you!").waitFor();
      await page.locator(".menu summary").tap();
      await assertAccessible(page);
      await page.getByRole("link", { name: "How to play" }).tap();
      await page.waitForURL(/\/help/);
    }),
  );
});
