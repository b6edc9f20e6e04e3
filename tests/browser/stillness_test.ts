import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { battleBetween, clientOf, fireAt, withLab } from "../support/browser.ts";

const SCREENS = [[1366, 768], [1024, 640], [800, 600], [375, 667], [640, 304]];
const NAMES = ["Wahyuningsih Wulandari W", "Muhammad Rizky Ramadhani"];
const LONG_NEWS = `Sambungan ${NAMES[1]} terputus. Jam menunggu paling lama ` +
  "<b data-countdown>60</b> detik lagi, ya.";
const LONG_OUTAGE =
  "Sambungan terputus, sedang menyambung kembali. Jam Anda menunggu 60 detik lagi.";

/** Runs in the page: where each target is, and what is wrong with the things round it. */
function survey(targets) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const nameOf = (part) => `${part.localName} in #${part.closest("[id]")?.id}`;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
  const covers = (selector, parts) =>
    all(selector).flatMap((cover) =>
      all(parts)
        .filter((part) => overlap(cover.getBoundingClientRect(), part.getBoundingClientRect()))
        .map((part) => `${cover.id} covers ${nameOf(part)}`)
    );
  const spills = (part) => part.scrollHeight > part.clientHeight + 2;
  scrollTo(0, 0);
  return {
    boxes: all(targets).map((part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      return [x, y, width, height].map(Math.round).join(" ");
    }),
    faults: [
      ...covers("#notices, #connection, #alert", `${targets}, #turn`),
      ...covers("#notices", ".masthead nav, .menu"),
      ...all("#turn, #turn p, #commentary").filter(spills).map((part) => `${nameOf(part)} spills`),
    ],
  };
}

/** Notes where `targets` are on every screen. The function returned asserts that they still are. */
async function pin(page, targets) {
  const measure = async (moment) => {
    await page.mouse.move(0, 0);
    const places = {};
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      const { boxes, faults } = await page.evaluate(survey, targets);
      assert(boxes.length > 1);
      assertEquals(faults, [], `${moment} at ${width}x${height}: ${faults}`);
      places[width] = boxes;
    }
    return places;
  };
  const pinned = await measure("the start");
  return async (moment) => {
    const now = await measure(moment);
    for (const [width] of SCREENS) {
      assertEquals(
        now[width],
        pinned[width],
        `${moment} at ${width}: ${now[width]} was ${pinned[width]}`,
      );
    }
  };
}

/** Brings up every kind of notice and message, and takes the host's away again. */
async function interrupt(lab, page, assertStill) {
  const host = lab.client();
  await host.get(await lab.server.hostLink());
  const shown = (count) => page.locator(".notice").nth(count - 1).waitFor();
  await host.do("/host/announcement", { text: "Eyes to the front, please." });
  await host.do("/host/pause", { paused: "on" });
  await shown(2);
  await assertStill("a pause");
  await host.do("/host/announcement", { text: "Eyes to the front, please. ".repeat(11) });
  const caller = await lab.client().asPerson("Wulandari Wahyuningsih M");
  const match = await (await clientOf(lab, page)).do("/matches", { opponent: "human", clock: "0" });
  await caller.do(`${match}/join`);
  await shown(3);
  await assertStill("a call");
  await page.locator(".call a").click({ trial: true });
  await caller.do(`${match}/resign`);
  await host.do("/host/announcement/clear");
  await host.do("/host/pause", { paused: "off" });
  await page.locator(".notice").first().waitFor({ state: "detached" });
  await write(page, "#connection", LONG_OUTAGE);
  await assertStill("an outage");
  await write(page, "#connection", "");
}

/** For words that the server would take a minute or more to come to. */
function write(page, selector, html) {
  return page.locator(selector).evaluate((part, html) => part.innerHTML = html, html);
}

function offerClaim(page) {
  const form =
    `<form action="/claim"><button class="button primary">Klaim kemenangan</button></form>`;
  return page.locator("#tools").evaluate(
    (tools, form) => tools.insertAdjacentHTML("afterbegin", form),
    form,
  );
}

for (const [locale, rules] of [["en", "sea"], ["id", "classic"]]) {
  const options = { locale, reducedMotion: "reduce" };
  describe(`nothing moves (${locale}, ${rules})`, () => {
    it(
      "while a fleet is placed",
      withLab(async (lab) => {
        const page = await lab.player(NAMES[0], options);
        const match = await (await clientOf(lab, page)).do("/matches", {
          opponent: "human",
          rules,
          clock: "600",
        });
        const rival = await lab.client().asPerson(NAMES[1]);
        await rival.do(`${match}/join`);
        await page.goto(match);
        const assertStill = await pin(page, ".board, .dock form[id] button, .chat details");
        await page.locator("#own-A1").click();
        await page.locator("#own-ship0[data-cells]").waitFor();
        await rival.lockIn(match, "random");
        await assertStill("a ship");
        await page.locator("#random button").click();
        await page.locator("#ready .primary").waitFor();
        await page.locator("#hide button").click();
        await assertStill("a whole fleet");
        await interrupt(lab, page, assertStill);

        await offerClaim(page);
        await assertStill("a claim");
      }),
    );

    it(
      "in a battle",
      withLab(async (lab) => {
        const pages = [
          await lab.player(NAMES[0], options),
          await lab.player(NAMES[1], options),
        ];
        const { match, first, second } = await battleBetween(lab, ...pages, {
          rules,
          clock: "0",
          extraShot: "on",
        });
        const rival = await clientOf(lab, second);
        const assertStill = await pin(first, ".board, #hide, #resign, .chat details");
        for (const cell of rules === "sea" ? ["J5", "J9"] : ["A9", "B9", "J9"]) {
          await fireAt(first, cell);
        }
        await first.locator("#enemy-J10").click();
        await first.locator("#alert p").waitFor();
        await assertStill("a refusal off turn");
        await second.close();
        await rival.do(`${match}/chat`, { text: "Good luck to you. ".repeat(16) });
        await rival.fire(match, "A1", "J9");
        await first.locator('#turn[data-cue="turn"]').waitFor();
        await first.locator("#hide button").click();
        await assertStill("chat and a new turn");
        await interrupt(lab, first, assertStill);

        await fireAt(first, "J10");
        await offerClaim(first);
        await write(first, "#turn p", LONG_NEWS);
        await first.locator("#turn").evaluate((banner) => {
          banner.classList.add("warning");
          banner.insertAdjacentHTML(
            "beforeend",
            `<div class="clock"><progress value="0.6"></progress><b>600</b></div>`,
          );
        });
        await assertStill("a warning");
      }),
    );

    it(
      "in the arcade",
      withLab(async (lab) => {
        const page = await lab.player(NAMES[0], options);
        const inPhase = (phase) =>
          page.locator(`[data-phase="${phase}"]`).waitFor({ state: "attached" });
        const targets = "#tray, #valley, #bay, .controls button, #figures dt";

        await page.goto("/arcade/puzzle");
        let assertStill = await pin(page, targets);
        await page.locator("#shuffle").click();
        await inPhase("shuffling");
        await assertStill("shuffling");
        await (await clientOf(lab, page)).do("/arcade/puzzle", { do: "stop" });
        await inPhase("playing");
        await page.locator("#hint").click();
        await page.locator(".hinted").waitFor();
        await assertStill("a hint");

        await page.goto("/arcade/river");
        assertStill = await pin(page, targets);
        await page.locator("#boat span").click();
        await inPhase("lost");
        await assertStill("two meals");
        await page.locator("main summary").click();
        await assertStill("the help");

        await page.goto("/arcade/supplies");
        assertStill = await pin(page, targets);
        await page.locator("#play").click();
        await inPhase("playing");
        await interrupt(lab, page, assertStill);
      }),
    );
  });
}
