import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { ASSETS } from "../../views/assets.ts";
import {
  battleBetween,
  clientOf,
  fireAt,
  LAPTOP,
  overflowOf,
  withLab,
} from "../support/browser.ts";

const styleOf = (page, selector, property, pseudo) =>
  page.locator(selector).first().evaluate(
    (part, [property, pseudo]) => getComputedStyle(part, pseudo)[property],
    [property, pseudo],
  );

/** Takes `page` through placing, a battle, its review and the arcade, with `look` at each stop. */
async function tour(lab, display, look) {
  const options = { ...display, reducedMotion: "reduce" };
  const [page, rival] = [await lab.player("Sari", options), await lab.player("Budi", options)];
  await look(page, "lobby");
  await page.goto(await (await clientOf(lab, page)).do("/matches", { opponent: "cadet" }));
  await look(page, "placing");
  const { match, first, second } = await battleBetween(lab, page, rival, { clock: "600" });
  for (const cell of ["A1", "J5"]) await fireAt(first, cell);
  await look(first, "turn");
  await look(second, "wait");
  await (await clientOf(lab, second)).do(`${match}/resign`);
  const stops = {
    result: match,
    review: `${match}/review?move=2`,
    help: "/help",
    leaderboard: "/leaderboard",
    projector: "/projector",
    hall: "/arcade",
    puzzle: "/arcade/puzzle",
    river: "/arcade/river",
    supplies: "/arcade/supplies",
  };
  for (const [stop, path] of Object.entries(stops)) {
    await page.goto(path);
    await look(page, stop);
  }
}

describe("the look on ordinary set-ups", () => {
  it(
    "tells everything apart in forced colours",
    withLab(async (lab) => {
      const differ = async (page, property, one, other) =>
        assertNotEquals(
          await styleOf(page, one, property),
          await styleOf(page, other, property),
          one,
        );
      const keepsColours = async (page, selector) =>
        assertEquals(await styleOf(page, selector, "forcedColorAdjust"), "none", selector);
      const showsClock = async (page) => {
        await keepsColours(page, "progress");
        assertEquals(
          await styleOf(page, "progress", "color"),
          await styleOf(page, "#turn h1", "color"),
        );
      };
      const checks = {
        lobby: (page) => differ(page, "outlineStyle", ".primary", ".ways .button"),
        placing: (page) =>
          differ(
            page,
            "backgroundColor",
            '.dock [aria-pressed="true"]',
            '.dock [aria-pressed="false"]',
          ),
        turn: async (page) => {
          await differ(page, "backgroundColor", "#turn", ".drawer");
          await showsClock(page);
        },
        wait: showsClock,
        review: async (page) =>
          assertEquals(
            await styleOf(page, "polyline", "stroke"),
            await styleOf(page, "h1", "color"),
          ),
        help: (page) => keepsColours(page, ".sample"),
        projector: (page) => keepsColours(page, ".qr"),
        hall: (page) => keepsColours(page, ".poster-art"),
        puzzle: (page) => keepsColours(page, ".tile"),
        river: (page) => keepsColours(page, ".cargo"),
        supplies: (page) => keepsColours(page, "#catcher"),
      };
      await tour(lab, { ...LAPTOP, forcedColors: "active" }, (page, stop) => checks[stop]?.(page));
    }),
  );

  it(
    "leaves room for a scrollbar, and keeps the boards square",
    withLab(async (lab) => {
      let scrollbars = 0;
      await tour(lab, LAPTOP, async (page, stop) => {
        // Each is just past a breakpoint, or a phone's width, and low enough to scroll.
        for (const [width, height] of [[375, 500], [641, 400], [800, 1000], [1100, 500]]) {
          await page.setViewportSize({ width, height });
          const { scrollbar, misfits } = await page.evaluate(() => ({
            scrollbar: innerWidth - document.documentElement.clientWidth,
            misfits: [...document.querySelectorAll(".board")].filter((board) => {
              const { width, height, right } = board.getBoundingClientRect();
              // On a phone a side has no box of its own.
              const room = [board.parentElement, board.closest(".stage")]
                .map((part) => part?.getBoundingClientRect()).find((box) => box?.width);
              return Math.abs(width - height) > 1 || right > room.right + 1;
            }).map(({ id }) => id),
          }));
          if (scrollbar > 0) scrollbars++;
          const { sideways } = await overflowOf(page);
          assertEquals([sideways, misfits], [0, []], `${stop} at ${width}: ${sideways} ${misfits}`);
        }
      });
      assert(scrollbars > 0);
    }),
  );

  it("prefixes what Safari 15.4 knows only with a prefix", () => {
    const NEEDS_PREFIX =
      /(?<![\w-])(user-select|backdrop-filter|mask[\w-]*|hyphens|text-size-adjust|line-clamp|box-decoration-break):[^;]+/g;
    const rules = [...ASSETS].filter(([name]) => name.endsWith(".css"))
      .flatMap(([, css]) => css.split("}"));
    const uses = rules.flatMap((rule) =>
      (rule.match(NEEDS_PREFIX) ?? []).map((use) => [rule, use])
    );
    assert(uses.length > 0);
    assertEquals(uses.filter(([rule, use]) => !rule.includes(`-webkit-${use}`)), []);
  });
});
