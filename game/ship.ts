import { around, type Cell, CELLS, columnOf, formatCell, isWithin, rowOf, SIZE } from "./grid.ts";
import type { Rules, ShipKind } from "./rules.ts";

export type Direction = "across" | "down";

/** A straight run of cells that a ship could lie on, in reading order. */
export type Berth = readonly [Cell, ...Cell[]];

export interface Ship {
  readonly kind: ShipKind;
  readonly cells: Berth;
}

export const turned = (direction: Direction): Direction =>
  direction === "across" ? "down" : "across";

export function directionOf([first, second]: Berth): Direction {
  return second === undefined || second === first + 1 ? "across" : "down";
}

/** Every ship of every match shares these. */
const BERTHS: Record<Direction, Berth[][]> = {
  across: CELLS.map(() => []),
  down: CELLS.map(() => []),
};

/** The berth that starts at `first`, unless it would leave the board. */
export function berthAt(first: Cell, length: number, direction: Direction): Berth | undefined {
  const [start, stride] = direction === "across" ? [columnOf(first), 1] : [rowOf(first), SIZE];
  if (start + length > SIZE) return undefined;
  return BERTHS[direction][first]![length] ??= Array.from(
    { length },
    (_, step) => first + step * stride,
  ) as [Cell, ...Cell[]];
}

const berthsByLength: (readonly Berth[])[] = [];

/** Every berth of this length on an empty board, each once. */
export function allBerths(length: number): readonly Berth[] {
  const directions: Direction[] = length === 1 ? ["across"] : ["across", "down"];
  return berthsByLength[length] ??= directions
    .flatMap((direction) => CELLS.map((first) => berthAt(first, length, direction)))
    .filter((berth) => berth !== undefined);
}

export function isOnBoard(berth: Berth, rules: Rules): boolean {
  return isWithin(berth.at(-1)!, rules.size);
}

/** Those of `allBerths` that the board of these rules has room for. */
export function berthsOnBoard(length: number, rules: Rules): readonly Berth[] {
  const berths = allBerths(length);
  return rules.size === SIZE ? berths : berths.filter((berth) => isOnBoard(berth, rules));
}

/** The cells closed to other ships: the berth, and its surroundings where ships may not touch. */
export function zoneOf(berth: Berth, rules: Rules): readonly Cell[] {
  if (rules.touching) return berth;
  const zone = new Set([...berth, ...berth.flatMap(around)]);
  return [...zone].filter((cell) => isWithin(cell, rules.size));
}

export function formatBerth(berth: Berth): string {
  const first = formatCell(berth[0]);
  return berth.length === 1 ? first : `${first}-${formatCell(berth.at(-1)!)}`;
}
