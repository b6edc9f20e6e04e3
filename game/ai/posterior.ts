import type { Cell } from "../grid.ts";
import { echoOf } from "../plays/sonar.ts";
import type { Random } from "../random.ts";
import type { Rules } from "../rules.ts";
import { cellsMarked, lengthsAfloat, type Waters } from "../waters.ts";
import { atlasFor, type Entry } from "./atlas.ts";
import { candidates } from "./candidates.ts";
import { Census, roughOdds } from "./census.ts";

/** The chance that a ship still afloat lies exactly on this berth. */
export interface Belief {
  readonly berth: Entry;
  readonly chance: number;
}

/** In crowded waters every sample may come to a dead end; each retry doubles their number. */
const RETRIES = 3;

/**
 * Where the ships afloat may be, if every layout that fits the waters is equally likely.
 * Exact when there are few enough layouts for `samples` to reach them all.
 */
export function posterior(waters: Waters, rules: Rules, samples: number, random: Random): Belief[] {
  const berths = candidates(waters, rules);
  const hits = cellsMarked(waters, "hit");
  const afloat = lengthsAfloat(waters, rules);
  const census = new Census(atlasFor(rules), berths, hits, afloat, random, echoOf(waters));
  for (let retry = 0; retry <= RETRIES && census.layouts === 0; retry++) {
    census.explore(samples << retry, 1);
  }
  if (census.layouts === 0) return guesswork(berths, hits, afloat.length);
  return berths
    .map((berth) => ({ berth, chance: census.layoutsUsing[berth.id]! / census.layouts }))
    .filter(({ chance }) => chance > 0);
}

/** The last resort, when no whole layout was found: each berth judged by its hits alone. */
function guesswork(berths: readonly Entry[], hits: readonly Cell[], ships: number): Belief[] {
  const odds = berths.map((berth) => roughOdds(berth, hits));
  const total = odds.reduce((sum, each) => sum + each, 0);
  return berths.map((berth, index) => ({ berth, chance: ships * odds[index]! / total }));
}
