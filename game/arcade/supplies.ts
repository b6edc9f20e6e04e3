import type { Random } from "../random.ts";

export const TICK_MS = 60;
export const COLUMNS = 17;
export const CENTRE = (COLUMNS - 1) / 2;
export const LIVES = 3;

const CATCHER_ROW = 69;
const MISSED_ROW = 71;
export const LAST_ROW = 80;

/** Depths and paces are whole hundredths of a row, so that no rounding decides a catch. */
export const ROW = 100;

/** The time to notice the next supply, on top of the time to reach it. */
const REACTION_TICKS = 5;

/** The catcher moves one column a tick: -1 is left, 1 is right. */
export type Heading = -1 | 0 | 1;

export interface Supply {
  readonly id: number;
  readonly column: number;
  readonly depth: number;
  /** The depth gained each tick. */
  readonly pace: number;
}

export interface Drop {
  /** `waiting` follows a lost life. */
  readonly phase: "ready" | "playing" | "paused" | "waiting" | "over";
  readonly ticks: number;
  readonly score: number;
  readonly lives: number;
  readonly catcher: number;
  readonly heading: Heading;
  /** A step owed for a press, so that a tap shorter than a tick still moves the catcher. */
  readonly nudge: Heading;
  /** In the order in which they reach the catcher's row. */
  readonly supplies: readonly Supply[];
  readonly released: number;
  readonly nextReleaseAt: number;
  /** When and where the newest supply reaches the catcher's row. */
  readonly landing: { readonly at: number; readonly column: number };
}

export const READY: Drop = {
  phase: "ready",
  ticks: 0,
  score: 0,
  lives: LIVES,
  catcher: CENTRE,
  heading: 0,
  nudge: 0,
  supplies: [],
  released: 0,
  nextReleaseAt: 0,
  landing: { at: 0, column: CENTRE },
};

export function rowOf({ depth }: Supply): number {
  return Math.floor(depth / ROW);
}

export function isMissed(supply: Supply): boolean {
  return rowOf(supply) >= MISSED_ROW;
}

export function nextToCatch({ supplies }: Drop): Supply | undefined {
  return supplies.find((supply) => !isMissed(supply));
}

export function resume(drop: Drop): Drop {
  return drop.phase === "over" ? drop : { ...drop, phase: "playing" };
}

export function pause(drop: Drop): Drop {
  return drop.phase === "playing" ? { ...drop, phase: "paused", heading: 0, nudge: 0 } : drop;
}

export function steer(drop: Drop, heading: Heading): Drop {
  if (drop.phase !== "playing" || heading === drop.heading) return drop;
  return { ...drop, heading, nudge: heading || drop.nudge };
}

export function tick(drop: Drop, random: Random): Drop {
  if (drop.phase !== "playing") return drop;
  const catcher = within(0, COLUMNS - 1, drop.catcher + (drop.heading || drop.nudge));
  const supplies = drop.supplies.flatMap((supply) => fall(supply, catcher) ?? []);
  const score = drop.score + drop.supplies.length - supplies.length;
  const next: Drop = { ...drop, ticks: drop.ticks + 1, score, catcher, nudge: 0, supplies };
  if (supplies.some((supply) => rowOf(supply) >= LAST_ROW)) return loseLife(next);
  return next.ticks >= next.nextReleaseAt ? release(next, random) : next;
}

/** Null if it is caught. A fast supply passes several rows in a tick, and each is looked at. */
function fall(supply: Supply, catcher: number): Supply | null {
  const fallen = { ...supply, depth: supply.depth + supply.pace };
  if (Math.abs(supply.column - catcher) > 1) return fallen;
  for (let row = Math.min(rowOf(supply) + 1, rowOf(fallen)); row <= rowOf(fallen); row++) {
    if (row >= CATCHER_ROW && row < MISSED_ROW) return null;
  }
  return fallen;
}

function loseLife({ ticks, score, lives, released }: Drop): Drop {
  const phase = lives > 1 ? "waiting" : "over";
  const landing = { at: ticks, column: CENTRE };
  return { ...READY, phase, ticks, score, lives: lives - 1, released, landing };
}

/** Drops a supply that the catcher can reach from the last one, or waits until there is one. */
function release(drop: Drop, random: Random): Drop {
  const { ticks, score, landing } = drop;
  const pace = Math.round(Math.min(95 + 3 * score, 400) * (0.85 + 0.3 * random()));
  const at = ticks + Math.ceil(CATCHER_ROW * ROW / pace);
  const reach = at - landing.at - REACTION_TICKS;
  if (reach < 2) return drop;

  const leftmost = Math.max(0, landing.column - reach);
  const rightmost = Math.min(COLUMNS - 1, landing.column + reach);
  const column = leftmost + Math.floor(random() * (rightmost - leftmost + 1));
  return {
    ...drop,
    supplies: [...drop.supplies, { id: drop.released, column, depth: 0, pace }],
    released: drop.released + 1,
    nextReleaseAt: ticks + Math.max(9, 28 - Math.floor(score / 3)),
    landing: { at, column },
  };
}

function within(least: number, most: number, value: number): number {
  return Math.min(most, Math.max(least, value));
}
