import { type Cell, CELLS } from "../grid.ts";
import { seededRandom } from "../random.ts";
import type { Rules } from "../rules.ts";
import type { Waters } from "../waters.ts";
import type { Entry } from "./atlas.ts";
import { type Belief, posterior } from "./posterior.ts";

const SAMPLES = 2000;
const ROUNDING_ERROR = 1e-9;

/** Each cell's chance of a hit, 0 where it cannot be fired on. The same waters, the same map. */
export function heatMap(waters: Waters, rules: Rules): readonly number[] {
  return hitChances(steadyBeliefs(waters, rules), waters);
}

/** The beliefs behind the heat map. */
export function steadyBeliefs(waters: Waters, rules: Rules): Belief[] {
  return posterior(waters, rules, SAMPLES, seededRandom(0));
}

export function hitChances(beliefs: readonly Belief[], waters: Waters): number[] {
  return chancesOver(beliefs, ({ cells }) => cells).map((chance, cell) => {
    if (waters.marks[cell] !== "unknown") return 0;
    return chance > 1 - ROUNDING_ERROR ? 1 : chance;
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
