import { aimAtLikeliest } from "./ai/captain.ts";
import { attack } from "./ai/solo.ts";
import type { Fleet } from "./fleet.ts";
import { seededRandom } from "./random.ts";
import type { RuleName, Rules } from "./rules.ts";

const TRIALS = 16;

/** `captain` against uniform fleets, from `deno task bench:ai`. */
export const AVERAGE_MISSES: Readonly<Record<RuleName, number>> = { sea: 35.8, classic: 27.8 };

/** How well a fleet is hidden: the mean misses that `captain` needs. Yields after every shot. */
export function* missesToSink(fleet: Fleet, rules: Rules): Generator<void, number> {
  let misses = 0;
  for (let trial = 0; trial < TRIALS; trial++) {
    for (const result of attack(aimAtLikeliest, fleet, rules, seededRandom(trial))) {
      if (result === "miss") misses++;
      yield;
    }
  }
  return misses / TRIALS;
}
