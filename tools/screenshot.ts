// `deno task screenshot`: plays the computer in Chromium, for the README's picture.
import { join } from "node:path";
import type { Page } from "playwright-core";
import { type Cell, columnOf, formatCell, rowOf } from "../game/grid.ts";
import { LAN_NAME, launchChromium } from "./chromium.ts";
import { post, signIn } from "./page/forms.ts";
import { PROJECT_ROOT, ServerProcess } from "./server_process.ts";

const FLEET = "B2-E2 H2-H4 C9-E9 A5-A6 D5-E5 I7-I8 J1 C7 G7 G10";
const OUTPUT = join(PROJECT_ROOT, "docs", "screenshot.png");

/** The computer hides and fires by chance, so matches are played until one shows all of this. */
const SCENE = [
  '#near [data-mark="sunk"]',
  '#far [data-mark="sunk"]:is(.n3, .n4)',
  '#far [data-mark="hit"]',
  ".speech:not(:empty)",
];
const MATCHES = 20;
const SHOTS = 28;

/** Beside a fire if there is one, and else anywhere. */
async function chooseCell(page: Page): Promise<string> {
  const marks = await page.locator("#fire .cell")
    .evaluateAll((cells) => cells.map((cell) => cell.getAttribute("data-mark")));
  const marked = (mark: string): Cell[] => [...marks.keys()].filter((cell) => marks[cell] === mark);
  const touch = (a: Cell, b: Cell): boolean =>
    Math.abs(columnOf(a) - columnOf(b)) + Math.abs(rowOf(a) - rowOf(b)) === 1;
  const open = marked("unknown");
  const beside = open.find((cell) => marked("hit").some((hit) => touch(cell, hit)));
  return formatCell(beside ?? open[Math.floor(Math.random() * open.length)]!);
}

async function playToScene(page: Page): Promise<boolean> {
  const match = await post(page, "/matches", { opponent: "hunter", clock: "30" });
  await post(page, `${match}/fleet`, { fleet: FLEET });
  await post(page, `${match}/ready`);
  await page.goto(match);
  for (let shot = 0; shot < SHOTS; shot++) {
    await page.locator('#turn[data-cue="turn"], .result').waitFor();
    if (await page.locator(".result").count()) return false;
    const found = await Promise.all(SCENE.map((part) => page.locator(part).count()));
    if (!found.includes(0)) return true;
    const cell = await chooseCell(page);
    await page.locator(`#enemy-${cell}`).dispatchEvent("click");
    await page.locator(`#enemy-${cell}:not([data-mark="unknown"])`).waitFor();
  }
  await post(page, `${match}/resign`);
  return false;
}

const folder = await Deno.makeTempDir();
const server = await ServerProcess.start(["--data", folder, "--ai-delay", "0"]);
const browser = await launchChromium();

try {
  const page = await signIn(browser, `http://${LAN_NAME}:${server.port}`, "Sari");
  for (let played = 1; !await playToScene(page); played++) {
    if (played === MATCHES) throw new Error(`None of ${MATCHES} matches made a good picture.`);
  }
  await page.waitForTimeout(5000);
  await page.screenshot({ path: OUTPUT });
  console.log(`Wrote ${OUTPUT}`);
} finally {
  await browser.close();
  await server.stop();
  await Deno.remove(folder, { recursive: true });
}
