import { parseCode } from "../code.ts";
import type { Cell } from "../grid.ts";
import { seededRandom } from "../random.ts";
import { Refusal } from "../refusal.ts";
import type { Rules } from "../rules.ts";
import { cellsMarked, type Waters } from "../waters.ts";
import { type Count, countWays } from "./count.ts";
import { LADDER, type Stage } from "./stages.ts";

export const MAX_SET_LENGTH = 16;

/** A position to solve: where is a ship most likely? */
export interface Exercise {
  readonly set: string;
  /** Its place in the set, from 1. */
  readonly number: number;
  readonly stage: Stage;
  readonly rules: Rules;
  readonly waters: Waters;
  readonly count: Count;
  /** The cells that solve it, the likeliest first. */
  readonly right: readonly Cell[];
}

/** Any word names a set, however it is capitalised or hyphenated. */
export function parseSet(typed: string): string | Refusal {
  const set = parseCode(typed);
  return /^[A-Z0-9]+$/.test(set) && set.length <= MAX_SET_LENGTH
    ? set
    : new Refusal("bad-field", `“${typed}” (1–${MAX_SET_LENGTH} × A–Z, 0–9)`);
}

/** The same set and number always give the same position, so none is stored. */
export function* dealExercise(set: string, number: number): Generator<void, Exercise> {
  const { stage, rules } = LADDER[number - 1]!;
  const random = seededRandom(
    [...set].reduce((seed, sign) => Math.imul(seed, 0x01000193) ^ sign.charCodeAt(0), number),
  );
  const [least, most] = stage.ways;
  while (true) {
    const waters = yield* stage.deal(rules, random);
    const count = yield* countWays(waters, rules);
    const { ways, covering } = count;
    const open = cellsMarked(waters, "unknown").sort((a, b) => covering[b]! - covering[a]!);
    const top = covering[open[0]!]!;
    const right = open.filter((cell) => covering[cell]! >= stage.nearEnough * top);
    // A certain cell can be found without counting.
    if (ways >= least && ways <= most && top < ways && right.length <= stage.answers) {
      return { set, number, stage, rules, waters, count, right };
    }
  }
}
