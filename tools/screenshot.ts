// `deno task screenshot`: plays a battle, a melee and a tournament, for the README's pictures.
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { LAN_NAME, launchChromium } from "./chromium.ts";
import { BrowserTab } from "./load/browser_tab.ts";
import { post, signIn } from "./page/forms.ts";
import { PROJECT_ROOT, ServerProcess } from "./server_process.ts";

const FOLDER = join(PROJECT_ROOT, "docs", "pictures");
const QUALITY = 75;
/** Until the explosions are over. */
const SETTLE_MS = 4000;

const PLAYER = "Puffin";
const CLASS = "Otter Heron Marlin Gannet Orca Pelican Manta Petrel Narwhal Osprey Seal Tern";

/** Shots and fleets are left to chance, so matches are played until one shows all of `parts`. */
interface Scene {
  readonly parts: readonly string[];
  /** Gives the path of a match that waits only for this player's Ready. */
  begin(page: Page): Promise<string>;
  /** What the ids begin with, of the cells that can be fired at. */
  target(page: Page): Promise<string>;
}

const MATCHES = 20;
const SHOTS = 28;

const BATTLE: Scene = {
  parts: [
    '#near [data-mark="sunk"]',
    '#far [data-mark="sunk"]:is(.n3, .n4)',
    '#far [data-mark="hit"]',
    ".speech:not(:empty)",
  ],
  async begin(page) {
    const match = await post(page, "/matches", { opponent: "hunter", clock: "30" });
    await post(page, `${match}/fleet`, {
      fleet: "B2-E2 H2-H4 C9-E9 A5-A6 D5-E5 I7-I8 J1 C7 G7 G10",
    });
    return match;
  },
  target: () => Promise.resolve("enemy"),
};

const MELEE: Scene = {
  parts: ['#fire [data-mark="sunk"]:visible', '#fire [data-mark="hit"]:visible'],
  async begin(page) {
    const match = await post(page, "/matches", { seats: "5" });
    for (const level of ["cadet", "ensign", "gunner", "navigator"]) {
      await post(page, `${match}/computer`, { level });
    }
    await post(page, `${match}/fleet`, { fleet: "random" });
    return match;
  },
  async target(page) {
    const front = (): Promise<string | null> => page.locator(".melee").getAttribute("data-front");
    if (await page.locator(`#card-${await front()} .open`).count() === 0) {
      await page.locator("a.card:has(.open)").first().click();
    }
    return `seat${await front()}`;
  },
};

/** Beside a fire if there is one, and else anywhere. */
function chooseCell(html: string, board: string): string {
  const marked = (mark: string): string[] =>
    [...html.matchAll(new RegExp(`id="${board}-(\\w+)"[^>]*data-mark="${mark}"`, "g"))]
      .map(([, cell]) => cell!);
  const touch = (a: string, b: string): boolean =>
    Math.abs(a.charCodeAt(0) - b.charCodeAt(0)) + Math.abs(+a.slice(1) - +b.slice(1)) === 1;
  const [open, hits] = [marked("unknown"), marked("hit")];
  return open.find((cell) => hits.some((hit) => touch(cell, hit))) ??
    open[Math.floor(Math.random() * open.length)]!;
}

async function playOnce(page: Page, scene: Scene): Promise<boolean> {
  const match = await scene.begin(page);
  await post(page, `${match}/ready`);
  await page.goto(match);
  for (let shot = 0; shot < SHOTS; shot++) {
    await page.locator('#turn[data-cue="turn"], .result').waitFor();
    if (await page.locator(".result").count()) return false;
    const board = await scene.target(page);
    const found = await Promise.all(scene.parts.map((part) => page.locator(part).count()));
    if (!found.includes(0)) return true;
    const id = `#${board}-${chooseCell(await page.content(), board)}`;
    await page.locator(id).dispatchEvent("click");
    await page.locator(`${id}:not([data-mark="unknown"])`).waitFor({ state: "attached" });
  }
  await post(page, `${match}/resign`);
  return false;
}

async function playTo(scene: Scene, page: Page): Promise<void> {
  for (let played = 1; !await playOnce(page, scene); played++) {
    if (played === MATCHES) throw new Error(`None of ${MATCHES} matches made a good picture.`);
  }
}

/** For each pupil: enough for about three matches. */
const MOVES = 110;

async function read(tab: BrowserTab, path: string): Promise<string> {
  const { head, body } = await tab.get(path);
  return String(head.includes("gzip") ? gunzipSync(body) : body);
}

/** Places a fleet or fires, if this pupil has a match that waits for them. */
async function move(tab: BrowserTab): Promise<void> {
  const match = /\/matches\/\w+/.exec(await read(tab, "/notices"))?.[0];
  const html = match ? await read(tab, match) : "";
  if (html.includes('id="random"')) {
    await tab.submit(`${match}/fleet`, "fleet=random");
    await tab.submit(`${match}/ready`);
  } else if (html.includes('data-cue="turn"')) {
    await tab.submit(`${match}/shots`, `cell=${chooseCell(html, "enemy")}`);
  }
}

async function holdTournament(server: ServerProcess, page: Page): Promise<void> {
  await page.goto(await server.hostLink());
  await post(page, "/account/sign-out");
  await post(page, "/host/tournament", { minutes: "20", rules: "quick", clock: "60" });
  const tabs = await Promise.all(
    CLASS.split(" ").map((name) => BrowserTab.signIn(server.port, name)),
  );
  for (const tab of tabs) await tab.submit("/tournament/join");
  await page.goto("/projector");
  const wreck = page.locator('#feature.duel [data-mark="sunk"]');
  for (let moves = 0; moves < MOVES || await wreck.count() === 0; moves++) {
    if (moves === 10 * MOVES) throw new Error("The wall never showed a good match.");
    for (const tab of tabs) await move(tab);
  }
  for (const tab of tabs) tab.close();
}

async function save(page: Page, name: string): Promise<void> {
  const path = join(FOLDER, `${name}.jpg`);
  await page.waitForTimeout(SETTLE_MS);
  await page.screenshot({ path, quality: QUALITY });
  console.log(`Wrote ${path}`);
}

const data = await Deno.makeTempDir();
const server = await ServerProcess.start(
  ["--data", data, "--ai-delay", "0", "--no-rate-limit", "--address", "armada.local"],
);
const browser = await launchChromium();

try {
  const page = await signIn(browser, `http://${LAN_NAME}:${server.port}`, PLAYER);
  for (const [name, scene] of Object.entries({ battle: BATTLE, melee: MELEE })) {
    await playTo(scene, page);
    await save(page, name);
    await post(page, `${new URL(page.url()).pathname}/resign`);
  }
  await holdTournament(server, page);
  await save(page, "wall");
} finally {
  await browser.close();
  await server.stop();
  await Deno.remove(data, { recursive: true });
}
