import { type Cell, CELLS } from "../grid.ts";
import { seededRandom } from "../random.ts";
import type { Rules } from "../rules.ts";
import type { Berth } from "../ship.ts";
import type { Waters } from "../waters.ts";
import type { Entry } from "./atlas.ts";
import { type Belief, beliefsFrom, chanceByBerth, posterior } from "./posterior.ts";
import { imageOf, symmetriesKeeping } from "./symmetry.ts";

const SAMPLES = 2000;
const ROUNDING_ERROR = 1e-9;

/** Equal chances summed in another order differ in their last digits, which this takes off. */
const GRAIN = 2 ** -40;

/** Each cell's chance of a hit, 0 where it cannot be fired on. The same waters, the same map. */
export function heatMap(waters: Waters, rules: Rules): readonly number[] {
  return hitChances(steadyBeliefs(waters, rules), waters);
}

/** The beliefs behind the heat map. Where the waters are symmetric, only sampling makes them not. */
export function steadyBeliefs(waters: Waters, rules: Rules): Belief[] {
  const beliefs = posterior(waters, rules, SAMPLES, seededRandom(0));
  const symmetries = symmetriesKeeping(waters);
  if (symmetries.length === 1) return beliefs;
  const sampled = chanceByBerth(beliefs);
  const mean = (berth: Berth): number =>
    symmetries.reduce((sum, each) => sum + sampled(imageOf(berth, each)), 0) / symmetries.length;
  return beliefsFrom(mean, rules);
}

export function hitChances(beliefs: readonly Belief[], waters: Waters): number[] {
  return chancesOver(beliefs, ({ cells }) => cells).map((chance, cell) => {
    if (waters.marks[cell] !== "unknown") return 0;
    return chance > 1 - ROUNDING_ERROR ? 1 : Math.round(chance / GRAIN) * GRAIN;
  });
}

/** For each cell, the expected number of ships that have it in the given part of their berth. */
export function chancesOver(
  beliefs: readonly Belief[],
  partOf: (berth: Entry) => readonly Cell[],
): number[] {
  const sums = CELLS.map(() => 0);
  for (const { berth, chance } of beliefs) for (const cell of partOf(berth)) sums[cell]! += chance;
  return sums;
}
