import { swapped } from "../axes.ts";
import { beside, type Cell, parseCell } from "../grid.ts";
import type { Refusal } from "../refusal.ts";
import type { Waters } from "../waters.ts";
import type { Play } from "./play.ts";

/** Whether a cell was refused as known already, while the one with x and y swapped is not. */
export function hasOpenTwin({ code, detail }: Refusal, waters: Waters): boolean {
  if (code !== "already-fired" && code !== "known-water") return false;
  return waters.marks[swapped(parseCell(detail)!, waters)] === "unknown";
}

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
