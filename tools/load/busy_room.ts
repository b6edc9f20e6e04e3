import { setTimeout as sleep } from "node:timers/promises";
import { ServerProcess } from "../server_process.ts";
import { type BrowserTab, locationOf } from "./browser_tab.ts";
import { type Latency, pacedShots, summarise } from "./pace.ts";
import { Rig } from "./rig.ts";

const MATCHES = 20;
const REVIEWABLE = 60;
const SHOTS_PER_SECOND = 100;
const THINKING_MS = 1000;
const STEERING_MS = 250;
const MOST_EXTRA_ROUNDS = 20;

export interface BusyRoom {
  readonly quiet: Latency;
  /** Of the quiet room, once each of its pairs has played three matches. */
  readonly rssMb: number;
  readonly besideBot: Latency;
  readonly busy: Latency;
  /** What the others got done meanwhile. */
  readonly admiralShots: number;
  readonly supplyFrames: number;
  readonly reviews: number;
  /** From asking for a review with its figure for hiding to having it. */
  readonly hidingMs: Record<"quiet" | "busy", number>;
}

interface Bustle {
  running: boolean;
  admiralShots: number;
  supplyFrames: number;
}

/** The same twenty matches, under the default limits: alone, beside a runaway bot, and among all that is costly. */
export async function measureBusyRoom(others: number, seconds: number): Promise<BusyRoom> {
  await using rig = await Rig.armada([]);
  const pairs = await rig.pairs(MATCHES);
  const ended = [];
  while (ended.length < REVIEWABLE) {
    const duels = await rig.duels(pairs);
    await Promise.all(duels.map((duel) => duel.playOut().then(() => duel.leave())));
    ended.push(...duels.map(({ path }) => path));
  }
  const measure = async (): Promise<Latency> => {
    const duels = await rig.duels(pairs);
    const latencies = await pacedShots(duels, SHOTS_PER_SECOND, seconds);
    for (const duel of duels) await duel.giveUp();
    return summarise(latencies);
  };
  const quiet = await measure();
  const rssMb = rig.rssMb();
  const reviewer = await rig.player();
  const quietHidingMs = await timeReview(reviewer, ended.pop()!);

  const bot = await startRunawayBot(rig.server.origin);
  const besideBot = await measure().finally(() => bot.stop());

  const bustle: Bustle = { running: true, admiralShots: 0, supplyFrames: 0 };
  const crowd = [];
  for (let player = 0; player < others; player++) {
    crowd.push(playAdmiral(await rig.player(), bustle), catchSupplies(await rig.player(), bustle));
    await sleep(THINKING_MS / others);
  }
  const reviewTimes: number[] = [];
  crowd.push(openReviews(reviewer, ended, bustle, reviewTimes));
  const busy = await measure();
  // The room stays as busy until a whole review has come through it.
  for (let more = 0; reviewTimes.length === 0 && more < MOST_EXTRA_ROUNDS; more++) await measure();
  const { admiralShots, supplyFrames } = bustle;
  const [reviews, hidingMs] = [reviewTimes.length, {
    quiet: quietHidingMs,
    busy: reviewTimes[0] ?? Infinity,
  }];
  bustle.running = false;
  await Promise.all(crowd);
  return { quiet, rssMb, besideBot, busy, admiralShots, supplyFrames, reviews, hidingMs };
}

async function startRunawayBot(origin: string): Promise<ServerProcess> {
  const command = [
    Deno.execPath(),
    "run",
    "--no-remote",
    "--allow-net",
    "tools/load/runaway_bot.ts",
  ];
  const bot = new ServerProcess([...command, origin]);
  await bot.waitFor(/looping/);
  return bot;
}

async function playAdmiral(tab: BrowserTab, bustle: Bustle): Promise<void> {
  const path = locationOf(await tab.submit("/matches", "opponent=admiral"));
  await tab.submit(`${path}/fleet`, "fleet=random");
  await tab.submit(`${path}/ready`);
  const open = new Set<string>();
  let onTurn = false;
  // With no tab named, the socket carries the player's own shots as well.
  const socket = await tab.listen(`${path}/socket`, (frame) => {
    for (const [, cell, mark] of frame.matchAll(/id="enemy-([A-J]\d+)"[^>]*data-mark="(\w+)"/g)) {
      if (mark === "unknown") open.add(cell!);
      else open.delete(cell!);
    }
    if (frame.includes('id="turn"')) onTurn = frame.includes('data-cue="turn"');
    if (frame.includes("Admiral fired")) bustle.admiralShots++;
  });
  while (await sleep(THINKING_MS, bustle.running)) {
    if (onTurn) await tab.post(`${path}/shots`, `cell=${[...open][open.size >> 1]}`);
  }
  socket.close();
}

async function catchSupplies(tab: BrowserTab, bustle: Bustle): Promise<void> {
  const socket = await tab.listen("/arcade/supplies/socket", () => bustle.supplyFrames++);
  while (bustle.running) {
    for (const move of ["play", "left", "right", "stop"]) {
      await tab.post("/arcade/supplies", `do=${move}`);
      await sleep(STEERING_MS);
    }
  }
  socket.close();
}

/** One after another, so that a review is being worked out at every moment. */
async function openReviews(
  tab: BrowserTab,
  matches: string[],
  bustle: Bustle,
  times: number[],
): Promise<void> {
  for (const path of matches) if (bustle.running) times.push(await timeReview(tab, path));
}

async function timeReview(tab: BrowserTab, match: string): Promise<number> {
  const askedAt = performance.now();
  await tab.get(`${match}/review?hiding`);
  return performance.now() - askedAt;
}
