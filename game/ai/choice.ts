import type { Cell } from "../grid.ts";
import { pick, type Random } from "../random.ts";
import { cellsMarked, type Waters } from "../waters.ts";

const ROUNDING_ERROR = 1e-9;

/** Ties fall at random, so that no choice is always the last. */
export function best<Item>(
  items: readonly Item[],
  score: (item: Item) => number,
  random: Random,
): Item {
  const scores = items.map(score);
  const top = Math.max(...scores);
  return pick(items.filter((_, index) => scores[index]! >= top - ROUNDING_ERROR), random);
}

/** The unknown cell with the highest score. */
export function bestCell(waters: Waters, score: (cell: Cell) => number, random: Random): Cell {
  return best(cellsMarked(waters, "unknown"), score, random);
}
