import { type Fleet, shipAt } from "../fleet.ts";
import type { Cell } from "../grid.ts";
import type { Waters } from "../waters.ts";
import { reachOf } from "./weapons.ts";

/** The waters once a sonar has listened round this cell. */
export function sound(waters: Waters, cell: Cell, fleet: Fleet): Waters {
  const cells = reachOf("sonar", cell, waters);
  const count = cells.filter((near) => shipAt(fleet, near)).length;
  const marks = waters.marks.map((mark, at) => count === 0 && cells.includes(at) ? "clear" : mark);
  return { ...waters, marks, sounding: { cell, cells, count } };
}

/** What a sounding still tells: exactly `count` of these unknown cells hold a ship. */
export interface Echo {
  readonly cells: readonly Cell[];
  readonly count: number;
}

export function echoOf({ marks, sounding }: Waters): Echo | undefined {
  if (!sounding) return undefined;
  const cells = sounding.cells.filter((cell) => marks[cell] === "unknown");
  const found = sounding.cells.filter((cell) => marks[cell] === "hit" || marks[cell] === "sunk");
  return cells.length > 0 ? { cells, count: sounding.count - found.length } : undefined;
}

export function overlap(cells: readonly Cell[], echo: Echo): number {
  return cells.reduce((shared, cell) => shared + Number(echo.cells.includes(cell)), 0);
}
