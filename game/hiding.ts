import { aimAtLikeliest } from "./ai/captain.ts";
import { attack } from "./ai/solo.ts";
import { randomFleet } from "./deal.ts";
import type { Fleet } from "./fleet.ts";
import { type Random, seededRandom } from "./random.ts";
import { BASIC_RULE_SETS, type Rules } from "./rules.ts";
import type { BySeat } from "./seat.ts";

const TRIALS = 16;

/** How well both fleets of a match were hidden, and the figure to compare them with. */
export interface Hiding {
  readonly misses: BySeat<number>;
  readonly average: number;
}

/** `captain` against uniform fleets, from `deno task bench:ai`. */
export const AVERAGE_MISSES: Readonly<Record<typeof BASIC_RULE_SETS[number], number>> = {
  sea: 35.8,
  classic: 27.8,
};

const KNOWN_AVERAGES: Readonly<Partial<Record<Rules["name"], number>>> = {
  ...AVERAGE_MISSES,
  quick: 11.2,
  salvo: AVERAGE_MISSES.classic,
  arsenal: AVERAGE_MISSES.classic,
};

/**
 * How well a fleet is hidden: the mean misses that `captain` needs, with single shots under any
 * rules. Yields after every shot.
 */
export function missesToSink(fleet: Fleet, rules: Rules): Generator<void, number> {
  return meanMisses(() => fleet, TRIALS, rules);
}

export function knownAverage(rules: Rules): number | undefined {
  return KNOWN_AVERAGES[rules.name];
}

/** What `missesToSink` gives for a uniform fleet. Own rules have to be measured, which is twice the work. */
export function* averageMisses(rules: Rules): Generator<void, number> {
  return knownAverage(rules) ??
    (yield* meanMisses((random) => randomFleet(rules, random), 2 * TRIALS, rules));
}

function* meanMisses(
  deal: (random: Random) => Fleet,
  trials: number,
  rules: Rules,
): Generator<void, number> {
  let misses = 0;
  for (let trial = 0; trial < trials; trial++) {
    const random = seededRandom(trial);
    for (const result of attack(aimAtLikeliest, deal(random), rules, random)) {
      if (result === "miss") misses++;
      yield;
    }
  }
  return misses / trials;
}
