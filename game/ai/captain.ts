import type { Cell } from "../grid.ts";
import type { Random } from "../random.ts";
import type { Rules } from "../rules.ts";
import type { Waters } from "../waters.ts";
import { bestCell } from "./choice.ts";
import { hitChances } from "./heat.ts";
import { posterior } from "./posterior.ts";

const SAMPLES = 300;

export function aimAtLikeliest(waters: Waters, rules: Rules, random: Random): Cell {
  const chances = hitChances(posterior(waters, rules, SAMPLES, random), waters);
  return bestCell(waters, (cell) => chances[cell]!, random);
}
