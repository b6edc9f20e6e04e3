import type { Cell } from "../grid.ts";
import { pick, type Random } from "../random.ts";
import { cellsMarked, type Waters } from "../waters.ts";

const ROUNDING_ERROR = 1e-9;

/** The unknown cell with the highest score. Ties fall at random, so no cell is always the last. */
export function bestCell(waters: Waters, score: (cell: Cell) => number, random: Random): Cell {
  const cells = cellsMarked(waters, "unknown");
  const scores = cells.map(score);
  const top = Math.max(...scores);
  return pick(cells.filter((_, index) => scores[index]! >= top - ROUNDING_ERROR), random);
}
