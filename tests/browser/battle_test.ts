import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { RULE_SET_NAMES } from "../../game/rules.ts";
import {
  assertAccessible,
  battleBetween,
  clientOf,
  fireAt,
  overflowOf,
  PHONE,
  withLab,
} from "../support/browser.ts";
import { SEA_CELLS, startAtOneScreen, startBattle } from "../support/client.ts";

/** Opens a battle in `page`, which is on turn, against a rival with no browser. */
async function onTurn(lab, page, terms = {}) {
  await page.goto("/help");
  const own = await clientOf(lab, page);
  const rival = lab.rival ??= await lab.client().asPerson("Budi");
  const { match, first } = await startBattle(own, rival, { clock: "600", ...terms });
  if (first === rival) {
    const cell = terms.typing ? "7,5" : "G6";
    const turn = terms.rules === "salvo" ? { cells: "J1 J2 J3 J4 J5" } : { cell };
    await rival.do(`${match}/shots`, turn);
  }
  await page.goto(match);
  await page.locator('#enemy-A1[tabindex="0"]').waitFor();
  return { match, own, rival };
}

const boxOf = (page, selector) => page.locator(selector).first().boundingBox();
const focused = (page) => page.evaluate(() => document.activeElement.id);
const notesOn = (page) =>
  page.locator("[data-pencil]").evaluateAll((cells) =>
    cells.map(({ value, dataset }) => `${value} ${dataset.pencil}`)
  );

async function centreOf(page, selector) {
  const { x, y, width, height } = await boxOf(page, selector);
  return { x: x + width / 2, y: y + height / 2 };
}

describe("the battle page", () => {
  it(
    "gives each board 480 px on a laptop, with at most one Fire button, under all rules",
    withLab(async (lab) => {
      const page = await lab.player("Sari");
      const crowded = { rules: "arsenal", axes: "xy", typing: "on" };
      for (const terms of [...RULE_SET_NAMES.map((rules) => ({ rules })), crowded]) {
        const { match, own } = await onTurn(lab, page, terms);
        for (const board of ["#board-own", "#board-enemy"]) {
          assert((await boxOf(page, board)).width >= 480, `${board} under ${terms.rules}`);
        }
        assertEquals(await overflowOf(page), { sideways: 0, down: 0 });
        const wanted = Number(terms.rules === "salvo" || terms === crowded);
        assertEquals(await page.getByRole("button", { name: /^Fire/ }).count(), wanted);
        await own.do(`${match}/resign`);
      }
    }),
  );

  it(
    "counts each player's ships beside their name, and raises the alarm at the last",
    withLab(async (lab) => {
      const pages = [await lab.player("Sari"), await lab.player("Budi")];
      const { match, first, second } = await battleBetween(lab, ...pages, { clock: "600" });
      const tally = (side) => second.locator(`${side} .ships-left`).textContent();
      const frame = () =>
        second.locator("#near .sea").evaluate((sea) => getComputedStyle(sea).boxShadow);
      const shooter = await clientOf(lab, first);
      await shooter.fire(match, ...SEA_CELLS.slice(0, -2));
      await second.locator('#near[data-left="2"]').waitFor();
      assertEquals([await tally("#near"), await tally("#far")], ["2 ships left", "10 ships left"]);
      const calm = await frame();
      await shooter.fire(match, "H5");
      await second.locator('#near[data-left="1"]').waitFor();
      assertEquals(await tally("#near"), "1 last ship!");
      assertEquals(await second.locator("#near .afloat span:not(.gone)").count(), 1);
      assert(await frame() !== calm);
      await assertAccessible(second);
    }),
  );

  it(
    "shows a sight on a pressed cell until the server answers, or fails to",
    withLab(async (lab) => {
      const network = await lab.network();
      const page = await lab.player("Sari", { network });
      await onTurn(lab, page);
      const sight = page.locator('[data-effect="fired"][data-mark="unknown"]');
      network.stall();
      const cell = page.locator("#enemy-A1");
      const drawn = () => cell.evaluate((cell) => getComputedStyle(cell, "::after").borderTopWidth);
      await cell.hover();
      assertEquals(await drawn(), "0px");
      await page.mouse.down();
      assertEquals(await drawn(), "3px");
      await page.mouse.up();
      assertEquals([await sight.getAttribute("id"), await drawn()], ["enemy-A1", "3px"]);
      network.resume();
      await page.locator('#enemy-A1[data-mark="hit"]').waitFor();

      network.blackhole();
      for (const cell of ["C7", "H9"]) await page.locator(`#enemy-${cell}`).click();
      assertEquals(await sight.count(), 2);
      await page.waitForFunction(() => !document.querySelector('[data-effect="fired"]'));
    }),
  );

  it(
    "opens the box for a cell with one key, and leaves it with another",
    withLab(async (lab) => {
      const page = await lab.player("Sari");
      await onTurn(lab, page);
      const opacity = () =>
        page.locator("#typed-cell").evaluate((box) => getComputedStyle(box).opacity);
      assertEquals(await opacity(), "0");
      await page.keyboard.type("tb1\n");
      await page.locator('#enemy-B1[data-mark="hit"]').waitFor();
      assertEquals(await opacity(), "1");
      await page.keyboard.press("Escape");
      assertEquals(await focused(page), "enemy-A1");
    }),
  );

  for (const [device, options] of Object.entries({ laptop: undefined, phone: PHONE })) {
    it(
      `shows that a message has come, until the chat is opened (${device})`,
      withLab(async (lab) => {
        const page = await lab.player("Sari", options);
        const { match, rival } = await onTurn(lab, page);
        assertEquals(await page.locator("#chat-log").isVisible(), false);
        await rival.do(`${match}/chat`, { text: "<b>Ahoy</b>" });
        await page.locator('#chat[data-effect="fresh"]').waitFor();
        assertEquals(await page.locator("#heard").textContent(), "<b>Ahoy</b>");
        const board = await boxOf(page, "#board-enemy");
        for (const part of ["#heard", ".chat summary"]) {
          const { y, height } = await boxOf(page, part);
          assert(y >= 0 && y + height <= board.y, part);
        }
        await page.locator(".chat summary").click();
        await page.locator("#chat:not([data-effect])").waitFor();
        const { y, height } = await boxOf(page, "#chat-text");
        assert(y + height <= page.viewportSize().height);
        await assertAccessible(page);
      }),
    );
  }

  it(
    "keeps a sinking's words and points inside a phone, at either edge",
    withLab(async (lab) => {
      const page = await lab.player("Sari", { ...PHONE, reducedMotion: "reduce" });
      await onTurn(lab, page);
      for (const [cells, points] of [[["J5"], "+10"], [["A5", "B5"], "+20"]]) {
        for (const cell of cells) await fireAt(page, cell);
        await page.locator(`.points[data-words="${points}"]`).waitFor();
        for (const part of [".moment .points", ".moment .news"]) {
          const { x, width } = await boxOf(page, part);
          assert(x >= 0 && x + width <= PHONE.viewport.width, `${part} of ${points}`);
        }
      }
    }),
  );

  it(
    "gives a watcher's phone both boards, with letters and numbers that can be read",
    withLab(async (lab) => {
      const pair = [await lab.client().asPerson("Sari"), await lab.client().asPerson("Budi")];
      const page = await lab.visitor(PHONE);
      await page.goto((await startBattle(...pair)).match);
      const sizes = await page.locator(".board th:visible").evaluateAll((headings) =>
        headings.filter((each) => each.getBoundingClientRect().bottom <= innerHeight)
          .map((each) => parseFloat(getComputedStyle(each).fontSize))
      );
      assertEquals(sizes.filter((size) => size >= 9).length, 40);
    }),
  );

  it(
    "keeps a challenge's rules in sight beside a long name, during a game",
    withLab(async (lab) => {
      const page = await lab.player("Sari");
      await page.goto("/arcade/river");
      const caller = await lab.client().asPerson("Wahyuningsih Wulandari W");
      await caller.do("/challenges", { name: "Sari", rules: "arsenal" });
      await page.locator(".call span a").waitFor();
      for (const viewport of [PHONE.viewport, { width: 1366, height: 768 }]) {
        await page.setViewportSize(viewport);
        const [rules, frame] = [await boxOf(page, ".call span a"), await boxOf(page, "#notices")];
        assert(rules.y + rules.height <= frame.y + frame.height + 1, `at ${viewport.width}`);
      }
    }),
  );
});

describe("a board with axes", () => {
  for (const [axes, origin] of [["xy", [-1, 7]], ["quadrants", [3, 3]]]) {
    it(
      `has its points on the grid's lines, and its numbers along the axes (${axes})`,
      withLab(async (lab) => {
        const page = await lab.player("Sari");
        await onTurn(lab, page, { rules: "quick", axes });
        const [corner, step] = [
          await centreOf(page, "#enemy-A1"),
          (await boxOf(page, "#enemy-A1")).width,
        ];
        const [across, up] = await Promise.all(
          ["first", "last"].map((which) => boxOf(page, `#fire .axes i:${which}-child`)),
        );
        const crossing = { x: up.x + 1, y: across.y + across.height - 1 };
        assert(Math.abs(crossing.x - corner.x - origin[0] * step) < 1.5);
        assert(Math.abs(crossing.y - corner.y - origin[1] * step) < 1.5);
        assert(Math.abs((await centreOf(page, '#fire [scope="col"]')).y - crossing.y) < step / 2);
        assert(Math.abs((await centreOf(page, '#fire [scope="row"]')).x - crossing.x) < step / 2);

        // The brightest column of pixels in an empty stretch of sea is the line through its point.
        const { x, y } = await centreOf(page, "#enemy-B2");
        const clip = { x: x - step * 0.6, y: y + step / 4, width: step * 1.2, height: 1 };
        const strip = [...await page.screenshot({ clip })];
        const brightest = await page.evaluate(async (strip) => {
          const picture = await createImageBitmap(new Blob([new Uint8Array(strip)]));
          const pen = new OffscreenCanvas(picture.width, 1).getContext("2d");
          pen.drawImage(picture, 0, 0);
          const reds = pen.getImageData(0, 0, picture.width, 1).data.filter((_, at) =>
            at % 4 === 0
          );
          return reds.indexOf(Math.max(...reds));
        }, strip);
        assert(Math.abs(clip.x + brightest - x) < 2.5, `${clip.x + brightest} against ${x}`);
      }),
    );
  }
});

describe("pencil marks", () => {
  it(
    "are made by right-click and by key, outlast a reload, and never reach the server",
    withLab(async (lab) => {
      const page = await lab.player("Sari");
      const { match, own } = await onTurn(lab, page);
      const posts = [];
      page.on("request", (request) => request.method() === "POST" && posts.push(request.url()));
      for (const cell of ["A1", "C7", "C7", "D8", "D8", "D8"]) {
        await page.locator(`#enemy-${cell}`).click({ button: "right" });
      }
      await page.keyboard.type("e9p");
      assertEquals([await notesOn(page), posts], [["A1 ship", "C7 water", "E9 ship"], []]);
      await assertAccessible(page);

      await page.reload();
      await fireAt(page, "A1");
      await page.locator("#enemy-A1:not([data-pencil])").waitFor();
      assertEquals(await notesOn(page), ["C7 water", "E9 ship"]);
      await own.do(`${match}/resign`);
      await page.waitForFunction(() => !document.querySelector("[data-pencil]"));
    }),
  );

  it(
    "are made by a long press, which fires nothing",
    withLab(async (lab) => {
      const page = await lab.player("Sari", PHONE);
      await onTurn(lab, page);
      const screen = await page.context().newCDPSession(page);
      const touchPoints = [await centreOf(page, "#enemy-C7")];
      await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
      await page.locator("[data-pencil]").waitFor();
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await page.locator("#enemy-A1").tap();
      await page.locator('#enemy-A1[data-mark="hit"]').waitFor();
      assertEquals(await notesOn(page), ["C7 ship"]);
    }),
  );

  it(
    "are each player's own at one screen",
    withLab(async (lab) => {
      const page = await lab.player("Sari");
      const table = await clientOf(lab, page);
      const match = await startAtOneScreen(table);
      await page.goto(match);
      await page.locator('#fire [value="E5"]').click({ button: "right" });
      for (const expected of [[], ["E5 ship"]]) {
        await table.fire(match, "G7");
        await page.locator(".hand-over").waitFor();
        assertEquals(await notesOn(page), []);
        await table.do(`${match}/take-over`);
        await page.locator(".playing").waitFor();
        assertEquals(await notesOn(page), expected);
      }
    }),
  );
});
