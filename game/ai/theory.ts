import type { Layout } from "../fleet.ts";
import { SIZE } from "../grid.ts";
import { seededRandom } from "../random.ts";
import type { Rules } from "../rules.ts";
import type { Berth } from "../ship.ts";
import { lengthsAfloat, unchartedWaters, type Waters } from "../waters.ts";
import { type Atlas, atlasFor } from "./atlas.ts";
import { type Belief, type Survey, survey } from "./posterior.ts";

/** A way of placing ships, as how many times likelier each berth is than in a uniform fleet. */
export interface Theory {
  /** How far it is believed before the first shot. Only its share of the total matters. */
  readonly prior: number;
  readonly oddsOf: (berth: Berth) => number;
  readonly oddsById: Float64Array;
  /** By length, the odds that a ship of a uniform fleet has on average. */
  readonly meanAtStart: Float64Array;
}

const OPENING_SAMPLES = 1000;
const openings = new WeakMap<Atlas, Survey>();

/** A uniform fleet before the first shot. */
export function openingOf(rules: Rules): Survey {
  const atlas = atlasFor(rules);
  const opening = openings.get(atlas) ??
    survey(unchartedWaters(rules), rules, OPENING_SAMPLES, seededRandom(0));
  openings.set(atlas, opening);
  return opening;
}

export function theoryOf(prior: number, oddsOf: Theory["oddsOf"], rules: Rules): Theory {
  const atlas = atlasFor(rules);
  const oddsById = new Float64Array(atlas.size);
  for (const { id, cells } of atlas.entries) oddsById[id] = oddsOf(cells);
  return { prior, oddsOf, oddsById, meanAtStart: meanOdds(openingOf(rules).beliefs, oddsById) };
}

/** How many times likelier these ships are under the theory than in a uniform fleet. */
export function likelihoodOf(ships: Layout, { oddsOf, meanAtStart }: Theory): number {
  return ships.reduce((ratio, { cells }) => ratio * oddsOf(cells) / meanAtStart[cells.length]!, 1);
}

export interface Weighing {
  readonly beliefs: Belief[];
  /** How many times likelier the waters are under the theories than for a uniform fleet. */
  readonly likelihood: number;
}

/**
 * Turns beliefs about a uniform fleet into beliefs about a person's. Bayes' rule weighs each theory
 * by how well it explains the waters so far, taking the ships to be independent.
 */
export function weighTheories(
  theories: readonly Theory[],
  uniform: readonly Belief[],
  waters: Waters,
  rules: Rules,
): Weighing {
  const afloat = lengthsAfloat(waters, rules);
  const weighed = theories.map((theory) => {
    const { prior, oddsById, meanAtStart } = theory;
    const mean = meanOdds(uniform, oddsById);
    let weight = prior * likelihoodOf(waters.sunk, theory);
    for (const length of afloat) weight *= mean[length]! / meanAtStart[length]!;
    return { oddsById, mean, weight };
  });
  const totalWeight = weighed.reduce((sum, { weight }) => sum + weight, 0);

  const beliefs = uniform.map(({ berth, chance }) => {
    let factor = 0;
    for (const { oddsById, mean, weight } of weighed) {
      factor += weight * oddsById[berth.id]! / mean[berth.cells.length]!;
    }
    return { berth, chance: chance * factor / totalWeight };
  });
  return { beliefs, likelihood: totalWeight / theories.reduce((sum, { prior }) => sum + prior, 0) };
}

/** By length, the odds that a ship's berth is expected to have. */
function meanOdds(beliefs: readonly Belief[], oddsById: Float64Array): Float64Array {
  const [odds, ships] = [new Float64Array(SIZE + 1), new Float64Array(SIZE + 1)];
  for (const { berth, chance } of beliefs) {
    odds[berth.cells.length]! += chance * oddsById[berth.id]!;
    ships[berth.cells.length]! += chance;
  }
  return odds.map((sum, length) => sum / ships[length]! || 1);
}
