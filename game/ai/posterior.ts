import { type Cell, CELLS } from "../grid.ts";
import { echoOf } from "../plays/sonar.ts";
import type { Random } from "../random.ts";
import type { Rules } from "../rules.ts";
import type { Berth } from "../ship.ts";
import { cellsMarked, lengthsAfloat, type Waters } from "../waters.ts";
import { atlasFor, type Entry } from "./atlas.ts";
import { candidates } from "./candidates.ts";
import { Census, roughOdds } from "./census.ts";

/** The chance that a ship still afloat lies exactly on this berth. */
export interface Belief {
  readonly berth: Entry;
  readonly chance: number;
}

/** A berth is known by its two ends. */
export const keyOf = (berth: Berth): number => berth[0] * CELLS.length + berth.at(-1)!;

/** For looking beliefs up by their cells. */
export function chanceByBerth(beliefs: readonly Belief[]): (berth: Berth) => number {
  const chances = new Map(beliefs.map(({ berth, chance }) => [keyOf(berth.cells), chance]));
  return (berth) => chances.get(keyOf(berth)) ?? 0;
}

/** The beliefs that give every berth the chance that is named for it. */
export function beliefsFrom(chanceOf: (berth: Berth) => number, rules: Rules): Belief[] {
  return atlasFor(rules).entries.map((berth) => ({ berth, chance: chanceOf(berth.cells) }))
    .filter(({ chance }) => chance > 0);
}

export interface Survey {
  readonly beliefs: Belief[];
  /** About how many layouts fit the waters; 0 if none was found. */
  readonly layouts: number;
}

/** In crowded waters every sample may come to a dead end; each retry doubles their number. */
const RETRIES = 3;

/**
 * Where the ships afloat may be, if every layout that fits the waters is equally likely.
 * Exact when there are few enough layouts for `samples` to reach them all.
 */
export function posterior(waters: Waters, rules: Rules, samples: number, random: Random): Belief[] {
  return survey(waters, rules, samples, random).beliefs;
}

export function survey(waters: Waters, rules: Rules, samples: number, random: Random): Survey {
  const berths = candidates(waters, rules);
  const hits = cellsMarked(waters, "hit");
  const afloat = lengthsAfloat(waters, rules);
  const census = new Census(atlasFor(rules), berths, hits, afloat, random, echoOf(waters));
  for (let retry = 0; retry <= RETRIES && census.layouts === 0; retry++) {
    census.explore(samples << retry, 1);
  }
  if (census.layouts === 0) return { beliefs: guesswork(berths, hits, afloat.length), layouts: 0 };
  const beliefs = berths
    .map((berth) => ({ berth, chance: census.layoutsUsing[berth.id]! / census.layouts }))
    .filter(({ chance }) => chance > 0);
  return { beliefs, layouts: census.layouts / waysToSwap(afloat) };
}

/** The census tells ships of one length apart, so it meets each layout this many times. */
export function waysToSwap(longestFirst: readonly number[]): number {
  return longestFirst.reduce(
    (ways, length, at) => ways * (at - longestFirst.indexOf(length) + 1),
    1,
  );
}

/** The last resort, when no whole layout was found: each berth judged by its hits alone. */
function guesswork(berths: readonly Entry[], hits: readonly Cell[], ships: number): Belief[] {
  const odds = berths.map((berth) => roughOdds(berth, hits));
  const total = odds.reduce((sum, each) => sum + each, 0);
  return berths.map((berth, index) => ({ berth, chance: ships * odds[index]! / total }));
}
