import { assertEquals } from "@std/assert";
import { setTimeout as sleep } from "node:timers/promises";

/** The page as the server drew it: without what scripts add, and what only passes by. */
function drawingOf(page) {
  return page.evaluate(() => {
    const ADDED = /^(tabindex|style|data-effect|data-htmx-powered|data-stamp|data-at)$/;
    const PASSING = "#alert *, #connection *, .moment, .moment *, .clock *";
    // How much time is left differs from moment to moment; whether it runs does not.
    const timeless = (name, value) => name === "data-clock" ? value.replace(/^\S+/, "") : value;
    return [...document.querySelectorAll(`body *:not(${PASSING})`)].map((element) => {
      const attributes = [...element.attributes]
        .filter(({ name, value }) => !ADDED.test(name) && value !== "")
        .map(({ name, value }) => `${name}=${timeless(name, value).trim()}`).sort();
      const text = [...element.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE);
      return [element.localName, ...attributes, ...text.map(({ data }) => data.trim())].join(" ")
        .trim();
    });
  });
}

/** Waits until the updates have made `page` the same as a new load of its address. */
export async function assertLikeFreshLoad(page, isBusy = () => false) {
  const fresh = await page.context().newPage();
  const giveUpAt = Date.now() + 20_000;
  let shown, expected;
  do {
    await sleep(200);
    await fresh.goto(page.url());
    [shown, expected] = [await drawingOf(page), await drawingOf(fresh)];
  } while ((isBusy() || String(shown) !== String(expected)) && Date.now() < giveUpAt);
  assertEquals(shown, expected);
  await fresh.close();
}
