// One visit in Chromium, from the welcome page to a burning fleet, with what each part costs.
import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { LAN_NAME, launchChromium } from "../chromium.ts";
import { percentile } from "../load/pace.ts";
import { serveCommandOf, ServerProcess } from "../server_process.ts";
import { post, signIn } from "./forms.ts";

export const SLOWDOWN = 6;

export interface Costs {
  readonly welcomeCpuPercent: number;
  readonly battleCpuPercent: number;
  readonly sinkingCpuMs: number;
  /** Until the cell first looks different, which without a sign of its own is the result. */
  readonly answerPaintedMs: number;
  readonly hitPaintedMs: number;
  readonly sinkingPaintedMs: number;
  readonly nextPaintedMs: number;
}

interface Size {
  readonly settleMs: number;
  readonly idleMs: number;
  readonly effectMs: number;
  /** How many ships to sink with the CPU slowed down. */
  readonly ships: number;
}

const FLEET = "A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 D5 F5 H5 J5";
const LONG_SHIPS = ["A1 B1 C1 D1", "F1 G1 H1", "A3 B3 C3", "E3 F3", "H3 I3"]
  .map((ship) => ship.split(" "));
const SHORT_SHIPS = ["D5", "F5", "H5"];

/** Runs in the page. A message posted from an animation frame arrives once that frame is drawn. */
const STOPWATCH = `addEventListener("click", ({ target, timeStamp }) => {
  const drawn = (options) => new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => resolve(performance.now() - timeStamp);
    new MutationObserver(() => requestAnimationFrame(() => channel.port2.postMessage(0)))
      .observe(target, options);
  });
  globalThis.answered = drawn({ attributes: true });
  globalThis.painted = drawn({ attributeFilter: ["data-mark"] });
}, true)`;

/** `folder` holds the version of Armada to visit. */
export async function measureVisit(folder: string, size: Size): Promise<Costs> {
  const data = await Deno.makeTempDir();
  const command = serveCommandOf(JSON.parse(await Deno.readTextFile(join(folder, "deno.json"))));
  const server = await ServerProcess.start(["--data", data], command, { cwd: folder });
  const browser = await launchChromium();
  try {
    return await visit(browser, `http://${LAN_NAME}:${server.port}`, size);
  } finally {
    await browser.close();
    await server.stop();
    await Deno.remove(data, { recursive: true });
  }
}

async function visit(browser: Browser, origin: string, size: Size): Promise<Costs> {
  const page = await browser.newPage({ baseURL: origin, viewport: { width: 1366, height: 768 } });
  const idle = async (): Promise<number> => {
    await page.waitForTimeout(size.settleMs);
    return 100 * await cpuMs(browser, () => page.waitForTimeout(size.idleMs)) / size.idleMs;
  };
  await page.goto("/");
  const welcomeCpuPercent = await idle();
  await post(page, "/players", { name: "Sari" });
  await openBattle(page, await signIn(browser, origin, "Budi"));
  const battleCpuPercent = await idle();

  await page.evaluate(STOPWATCH);
  const sinkingCpuMs = await cpuMs(browser, async () => {
    for (const cell of SHORT_SHIPS) {
      await fire(page, cell);
      await page.waitForTimeout(size.effectMs);
    }
  }) / SHORT_SHIPS.length;
  return { welcomeCpuPercent, battleCpuPercent, sinkingCpuMs, ...await timeShots(page, size) };
}

/** Leaves `page` on turn, with a clock running and three of its ships on fire. */
async function openBattle(page: Page, rival: Page): Promise<void> {
  const match = await post(page, "/matches", { opponent: "human", clock: "600" });
  await post(rival, `${match}/join`);
  for (const player of [page, rival]) {
    await post(player, `${match}/fleet`, { fleet: FLEET });
    await post(player, `${match}/ready`);
  }
  await page.goto(match);
  if (await page.locator('#turn[data-cue="turn"]').count()) {
    await post(page, `${match}/shots`, { cell: "A9" });
  }
  for (const cell of ["A1", "F1", "A3", "A9"]) await post(rival, `${match}/shots`, { cell });
  await rival.close();
  await page.locator('#own-A9[data-mark="miss"]').waitFor();
}

async function timeShots(
  page: Page,
  { ships, effectMs }: Size,
): Promise<Pick<Costs, `${"answer" | "hit" | "sinking" | "next"}PaintedMs`>> {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const [hits, sinkings, nexts]: [number[], number[], number[]] = [[], [], []];
  const answers: number[] = [];
  await fire(page, LONG_SHIPS[0]![0]!);
  for (const [index, [, ...cells]] of LONG_SHIPS.slice(0, ships).entries()) {
    for (const cell of cells) {
      await page.waitForTimeout(effectMs);
      (cell === cells.at(-1) ? sinkings : hits).push(await fire(page, cell));
      answers.push(await page.evaluate<number>("answered"));
    }
    await page.waitForTimeout(effectMs / 5);
    nexts.push(await fire(page, LONG_SHIPS[index + 1]![0]!));
  }
  return {
    answerPaintedMs: percentile(answers, 0.5),
    hitPaintedMs: percentile(hits, 0.5),
    sinkingPaintedMs: percentile(sinkings, 0.5),
    nextPaintedMs: percentile(nexts, 0.5),
  };
}

/** Gives the time from the click to the frame that shows its result. */
async function fire(page: Page, cell: string): Promise<number> {
  const { x, y, width, height } = (await page.locator(`#enemy-${cell}`).boundingBox())!;
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.waitForTimeout(100);
  await page.mouse.down();
  await page.waitForTimeout(60);
  await page.mouse.up();
  return await page.evaluate<number>("painted");
}

/** The CPU time that all of the browser's processes use during `work`. */
async function cpuMs(browser: Browser, work: () => Promise<void>): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const read = async (): Promise<Map<number, number>> => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    return new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime]));
  };
  const before = await read();
  await work();
  const after = [...await read()];
  return 1000 * after.reduce((sum, [id, seconds]) => sum + seconds - (before.get(id) ?? 0), 0);
}
