import { swapped } from "../axes.ts";
import { beside, type Cell } from "../grid.ts";
import type { Waters } from "../waters.ts";
import type { Play } from "./play.ts";

/**
 * Whether a shot looks as if its x and y were mixed up. Either order is on a square board, so this
 * can be told only of a miss far from any burning ship, whose twin is an open cell next to one.
 */
export function looksSwapped({ order, shots }: Play, waters: Waters): boolean {
  if (order.type !== "shot" || shots[0]!.result !== "miss") return false;
  const isNextToHit = (cell: Cell): boolean =>
    beside(cell).some((neighbour) => waters.marks[neighbour] === "hit");
  const twin = swapped(order.cell, waters);
  return waters.marks[twin] === "unknown" && isNextToHit(twin) && !isNextToHit(order.cell);
}
