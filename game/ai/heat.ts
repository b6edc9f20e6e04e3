import { CELLS } from "../grid.ts";
import { seededRandom } from "../random.ts";
import type { Rules } from "../rules.ts";
import type { Waters } from "../waters.ts";
import { type Belief, posterior } from "./posterior.ts";

const SAMPLES = 2000;
const ROUNDING_ERROR = 1e-9;

/** Each cell's chance of a hit, 0 where it cannot be fired on. The same waters, the same map. */
export function heatMap(waters: Waters, rules: Rules): readonly number[] {
  return hitChances(posterior(waters, rules, SAMPLES, seededRandom(0)), waters);
}

export function hitChances(beliefs: readonly Belief[], waters: Waters): number[] {
  const chances = CELLS.map(() => 0);
  for (const { berth, chance } of beliefs) for (const cell of berth.cells) chances[cell]! += chance;
  return chances.map((chance, cell) => {
    if (waters.marks[cell] !== "unknown") return 0;
    return chance > 1 - ROUNDING_ERROR ? 1 : chance;
  });
}
