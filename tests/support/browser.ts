import { assertEquals } from "@std/assert";
import axe from "axe-core";
import { LAN_NAME, launchChromium } from "../../tools/chromium.ts";
import { ServerProcess } from "../../tools/server_process.ts";
import { Client, lessonCodeIn, startBattle } from "./client.ts";
import { FaultyProxy } from "./proxy.ts";

export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

/** What Chromium itself logs about a refusal, which no page can prevent. */
const REFUSAL_LOG = /Failed to load resource: the server responded with a status of 4/;

/** htmx logs this when a page is left in mid-request too. A real failure is also logged by Chromium. */
const UNFINISHED_LOG = /htmx:error: Failed to fetch/;

/** What Chromium and htmx log when a request finds no server. */
const OUTAGE_LOG = /net::ERR_|WebSocket connection to .* failed|htmx:error: timeout/;

/** One for all the tests of a file. They share nothing else: each visitor has a profile of its own. */
let chromium;
Deno.test.afterAll(async () => await (await chromium)?.close());

/** A real server process and a real Chromium, which reaches it by a name that is not localhost. */
export class Lab {
  /** Console errors, uncaught exceptions and requests to other hosts, from every page. */
  problems = [];
  /** Once a test has read it from a console, each new visitor gives it. */
  lessonCode = null;
  #outage = false;
  #proxies = [];

  async open(flags) {
    this.folder = await Deno.makeTempDir();
    this.flags = ["--data", this.folder, "--ai-delay", "0", ...flags];
    chromium ??= launchChromium({ scrollbars: true });
    this.server = await ServerProcess.start(this.flags);
    this.browser = await chromium;
    this.origin = `http://${LAN_NAME}:${this.server.port}`;
  }

  /** A network for one visitor, to pass as their `network` option. It is expected to fail. */
  async network() {
    this.expectOutage();
    const proxy = await FaultyProxy.start(this.server.port);
    this.#proxies.push(proxy);
    return proxy;
  }

  /** A page in a browser profile of its own. Paths are relative to the server. */
  async visitor({ network, ...options } = LAPTOP) {
    const origin = network ? `http://${LAN_NAME}:${network.port}` : this.origin;
    const context = await this.browser.newContext({ baseURL: origin, ...options });
    context.setDefaultTimeout(20_000);
    context.on("weberror", (event) => this.problems.push(String(event.error())));
    context.on("dialog", (dialog) => dialog.accept());
    context.on("console", (message) => {
      const text = message.text();
      const expected = REFUSAL_LOG.test(text) || UNFINISHED_LOG.test(text) ||
        this.#outage && OUTAGE_LOG.test(text);
      if (message.type() === "error" && !expected) this.problems.push(text);
    });
    context.on("request", (request) => {
      if (!request.url().startsWith(origin)) this.problems.push(`Fetched ${request.url()}`);
    });
    const page = await context.newPage();
    if (this.lessonCode) await page.goto(`/lesson?code=${this.lessonCode}`);
    return page;
  }

  /** A visitor who has typed a name and is in the lobby. */
  async player(name, options) {
    const page = await this.visitor(options);
    await page.goto("/");
    await page.locator("#name").fill(name);
    await page.keyboard.press("Enter");
    await page.locator(".lobby").waitFor();
    return page;
  }

  /** A visitor with no browser, for the parts of a journey that are not under test. */
  client() {
    return new Client(
      (path, init) => fetch(this.server.origin + path, init),
      () => this.lessonCode,
    );
  }

  /** `host` is a client. */
  async readLessonCode(host) {
    this.lessonCode = lessonCodeIn(await host.page("/host"));
  }

  /** From here on, failed connections are expected in the console. */
  expectOutage() {
    this.#outage = true;
  }

  async kill() {
    this.expectOutage();
    await this.server.stop("SIGKILL");
  }

  async restart() {
    this.server = await ServerProcess.start([...this.flags, "--port", String(this.server.port)]);
  }

  async close() {
    for (const context of this.browser?.contexts() ?? []) await context.close();
    for (const proxy of this.#proxies) await proxy.close();
    await this.server?.stop();
    await Deno.remove(this.folder, { recursive: true });
  }
}

/** A test with a lab of its own, which fails on any console error or request to another host. */
export function withLab(test, flags = []) {
  return async () => {
    const lab = new Lab();
    try {
      await lab.open(flags);
      await test(lab);
      assertEquals(lab.problems, []);
    } finally {
      await lab.close();
    }
  };
}

/** A client with a page's cookies, to set a scene without clicking through it. */
export async function clientOf(lab, page) {
  const client = lab.client();
  for (const { name, value } of await page.context().cookies()) client.cookies.set(name, value);
  return client;
}

/** Opens a battle in two pages, as `startBattle` does; `first` is on turn. */
export async function battleBetween(lab, creator, joiner, fields = {}) {
  for (const page of [creator, joiner]) await page.goto("/help");
  const clients = [await clientOf(lab, creator), await clientOf(lab, joiner)];
  const { match, first: opener } = await startBattle(...clients, fields);
  for (const page of [creator, joiner]) await page.goto(match);
  const [first, second] = opener === clients[0] ? [creator, joiner] : [joiner, creator];
  return { match, first, second };
}

/** Clicks a cell of the enemy's waters and waits for the result to show. */
export async function fireAt(page, cell) {
  await page.locator('#turn[data-cue="turn"]').waitFor();
  await page.locator(`#enemy-${cell}`).click();
  await page.locator(`#enemy-${cell}:not([data-mark="unknown"])`).waitFor();
}

/** A second press on the same spot, any sooner, is taken for half of a double click. */
export function pauseLikeAPerson(page) {
  return page.waitForTimeout(450);
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await page.evaluate((runOnly) => globalThis.axe.run({ runOnly }), tags);
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  assertEquals(found, [], `${page.url()}:\n${found.join("\n")}`);
}

/** How many pixels the page is wider and taller than its window. */
export function overflowOf(page) {
  return page.evaluate(() => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
    // The match page clips its effects, and would hide anything else that sticks out as well.
    const edges = [...document.querySelectorAll(".match :is(section, header, table, form, ul)")]
      .map((part) => Math.floor(part.getBoundingClientRect().right));
    return {
      sideways: Math.max(scrollWidth, ...edges) - clientWidth,
      down: scrollHeight - clientHeight,
    };
  });
}
