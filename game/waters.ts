import { type Fleet, missingShips, shipAt } from "./fleet.ts";
import { type Cell, CELLS, formatCell, isWithin, SIZE } from "./grid.ts";
import { Refusal } from "./refusal.ts";
import { fleetSize, POINTS_PER_CELL, type Rules } from "./rules.ts";
import { type Ship, zoneOf } from "./ship.ts";

export type ShotResult = "miss" | "hit" | "sunk";

/**
 * `clear` is known water, never fired on: next to a sunk ship where ships may not touch, found
 * empty by sonar, or beyond the edge of a small board.
 */
export type Mark = "unknown" | "clear" | ShotResult;

/** What a sonar heard. */
export interface Sounding {
  readonly cell: Cell;
  /** The cells of the 3 x 3 that were unknown then. */
  readonly cells: readonly Cell[];
  /** How many of those hold a ship. */
  readonly count: number;
}

/** What shots have revealed of one board. It has no way to express an unhit ship. */
export interface Waters {
  readonly marks: readonly Mark[];
  /** In the order of their sinking. */
  readonly sunk: readonly Ship[];
  /** The side of the board. There are 100 marks whatever it is. */
  readonly size: number;
  readonly sounding?: Sounding;
}

export const UNCHARTED: Waters = { marks: CELLS.map(() => "unknown"), sunk: [], size: SIZE };

export function unchartedWaters({ size }: Rules): Waters {
  if (size === SIZE) return UNCHARTED;
  return { marks: CELLS.map((cell) => isWithin(cell, size) ? "unknown" : "clear"), sunk: [], size };
}

export interface Strike {
  readonly result: ShotResult;
  readonly waters: Waters;
}

/** Why this cell cannot be fired on, if it cannot. */
export function refuseTarget(waters: Waters, cell: Cell): Refusal | undefined {
  const mark = waters.marks[cell];
  if (mark === "unknown") return undefined;
  return refuseOffBoard(waters, cell) ??
    new Refusal(mark === "clear" ? "known-water" : "already-fired", formatCell(cell));
}

export function refuseOffBoard({ size }: Waters, cell: Cell): Refusal | undefined {
  if (!isWithin(cell, size)) return new Refusal("bad-cell", formatCell(cell) ?? String(cell));
}

export function strike(waters: Waters, cell: Cell, fleet: Fleet, rules: Rules): Strike | Refusal {
  return refuseTarget(waters, cell) ?? land(waters, cell, fleet, rules);
}

/** What a shot does, once it has been allowed. */
export function land(waters: Waters, cell: Cell, fleet: Fleet, rules: Rules): Strike {
  const ship = shipAt(fleet, cell);
  const result = ship ? "hit" : "miss";
  const marks = waters.marks.with(cell, result);
  if (!ship?.cells.every((part) => marks[part] === "hit")) {
    return { result, waters: { ...waters, marks } };
  }
  for (const near of zoneOf(ship.cells, rules)) {
    if (marks[near] === "unknown") marks[near] = "clear";
  }
  for (const part of ship.cells) marks[part] = "sunk";
  return { result: "sunk", waters: { ...waters, marks, sunk: [...waters.sunk, ship] } };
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

/** A string for each row of the board, and a character for each cell. */
export function formatWaters(waters: Waters): string[] {
  const symbols = waters.marks.map((mark) => SYMBOLS[mark]).join("");
  const { size } = waters;
  return Array.from({ length: size }, (_, row) => symbols.slice(row * SIZE, row * SIZE + size));
}
