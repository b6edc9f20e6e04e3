// One visit in Chromium, from the welcome page to a burning fleet, with what each part costs.
import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { LAN_NAME, launchChromium } from "../chromium.ts";
import { serveCommandOf, ServerProcess } from "../server_process.ts";
import { post, signIn } from "./forms.ts";

export const SLOWDOWN = 6;

export type Cost =
  | "welcomeCpuPercent"
  | "battleCpuPercent"
  | "sinkingCpuMs"
  /** Until the cell first looks different, which without a sign of its own is the result. */
  | "answerPaintedMs"
  | "hitPaintedMs"
  | "sinkingPaintedMs"
  | "nextPaintedMs";

export type Sample = Partial<Record<Cost, number>>;

/** The page is at rest after each step, so that another version can take its turn. */
export type Steps = AsyncGenerator<Sample>;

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
export async function* measureVisit(folder: string, size: Size): Steps {
  const data = await Deno.makeTempDir();
  const command = serveCommandOf(JSON.parse(await Deno.readTextFile(join(folder, "deno.json"))));
  const server = await ServerProcess.start(["--data", data], command, { cwd: folder });
  const browser = await launchChromium();
  try {
    yield* visit(browser, `http://${LAN_NAME}:${server.port}`, size);
  } finally {
    await browser.close();
    await server.stop();
    await Deno.remove(data, { recursive: true });
  }
}

async function* visit(browser: Browser, origin: string, size: Size): Steps {
  const page = await browser.newPage({ baseURL: origin, viewport: { width: 1366, height: 768 } });
  const idle = async (): Promise<number> => {
    await page.waitForTimeout(size.settleMs);
    return 100 * await cpuMs(browser, () => page.waitForTimeout(size.idleMs)) / size.idleMs;
  };
  await page.goto("/");
  yield { welcomeCpuPercent: await idle() };
  await post(page, "/players", { name: "Sari" });
  await openBattle(page, await signIn(browser, origin, "Budi"));
  yield { battleCpuPercent: await idle() };

  await page.evaluate(STOPWATCH);
  const sinkingCpuMs = await cpuMs(browser, async () => {
    for (const cell of SHORT_SHIPS) {
      await fire(page, cell);
      await page.waitForTimeout(size.effectMs);
    }
  }) / SHORT_SHIPS.length;
  yield { sinkingCpuMs };
  yield* timeShots(page, size);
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

async function* timeShots(page: Page, { ships, effectMs }: Size): Steps {
  const session = await page.context().newCDPSession(page);
  await fire(page, LONG_SHIPS[0]![0]!);
  await page.waitForTimeout(effectMs);
  for (const [index, [, ...cells]] of LONG_SHIPS.slice(0, ships).entries()) {
    for (const cell of cells) {
      // Slowing a page down keeps a core busy, so it ends before the other version's turn.
      await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
      const paintedMs = await fire(page, cell);
      const answerPaintedMs = await page.evaluate<number>("answered");
      const results = cell !== cells.at(-1) ? { hitPaintedMs: paintedMs } : {
        sinkingPaintedMs: paintedMs,
        nextPaintedMs: await page.waitForTimeout(effectMs / 5)
          .then(() => fire(page, LONG_SHIPS[index + 1]![0]!)),
      };
      await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
      await page.waitForTimeout(effectMs);
      yield { answerPaintedMs, ...results };
    }
  }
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
