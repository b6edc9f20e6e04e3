import { type Fleet, missingShips, shipAt } from "./fleet.ts";
import { type Cell, CELLS, formatCell, SIZE } from "./grid.ts";
import { Refusal } from "./refusal.ts";
import { fleetSize, POINTS_PER_CELL, type Rules } from "./rules.ts";
import { type Ship, zoneOf } from "./ship.ts";

export type ShotResult = "miss" | "hit" | "sunk";

/** `clear` is known water: never fired on, but next to a sunk ship where ships may not touch. */
export type Mark = "unknown" | "clear" | ShotResult;

/** What shots have revealed of one board. It has no way to express an unhit ship. */
export interface Waters {
  readonly marks: readonly Mark[];
  /** In the order of their sinking. */
  readonly sunk: readonly Ship[];
}

export const UNCHARTED: Waters = { marks: CELLS.map(() => "unknown"), sunk: [] };

export interface Strike {
  readonly result: ShotResult;
  readonly waters: Waters;
}

export function strike(waters: Waters, cell: Cell, fleet: Fleet, rules: Rules): Strike | Refusal {
  const mark = waters.marks[cell];
  if (mark === undefined) return new Refusal("bad-cell", String(cell));
  if (mark === "clear") return new Refusal("known-water", formatCell(cell));
  if (mark !== "unknown") return new Refusal("already-fired", formatCell(cell));

  const ship = shipAt(fleet, cell);
  const result = ship ? "hit" : "miss";
  const marks = waters.marks.with(cell, result);
  if (!ship?.cells.every((part) => marks[part] === "hit")) {
    return { result, waters: { marks, sunk: waters.sunk } };
  }
  for (const near of zoneOf(ship.cells, rules)) {
    if (marks[near] === "unknown") marks[near] = "clear";
  }
  for (const part of ship.cells) marks[part] = "sunk";
  return { result: "sunk", waters: { marks, sunk: [...waters.sunk, ship] } };
}

export function cellsMarked(waters: Waters, mark: Mark): Cell[] {
  return CELLS.filter((cell) => waters.marks[cell] === mark);
}

/** The length of every ship not yet sunk, longest first. */
export function lengthsAfloat(waters: Waters, rules: Rules): number[] {
  return missingShips(waters.sunk, rules).map(({ length }) => length);
}

export function allSunk(waters: Waters, rules: Rules): boolean {
  return waters.sunk.length === fleetSize(rules);
}

/** What the attacker has scored in these waters. */
export function pointsTaken(waters: Waters): number {
  return waters.sunk.reduce((points, ship) => points + ship.cells.length * POINTS_PER_CELL, 0);
}

export const SYMBOLS: Record<Mark, string> = {
  unknown: ".",
  miss: "o",
  clear: "-",
  hit: "x",
  sunk: "#",
};

/** Ten rows of ten characters. */
export function formatWaters(waters: Waters): string[] {
  const symbols = waters.marks.map((mark) => SYMBOLS[mark]).join("");
  return Array.from({ length: SIZE }, (_, row) => symbols.slice(row * SIZE, (row + 1) * SIZE));
}
