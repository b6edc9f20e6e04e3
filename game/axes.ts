// Cells as points (x, y), for a lesson in coordinates. Only pages use this: logs and bots keep B7.
import { type Cell, cellAt, columnOf, formatCell, rowOf } from "./grid.ts";
import { Refusal } from "./refusal.ts";

/** Both have y upwards. `xy` counts from 1, and `quadrants` has (0, 0) in the centre. */
export type Axes = "xy" | "quadrants";

/** The sides that have a centre cell. */
export const QUADRANT_SIZES: readonly number[] = [7, 9];

/** How a board is labelled: by letters if it has no axes. Any `Rules` will do. */
export interface Labelling {
  readonly axes?: Axes;
  readonly size: number;
}

export type Point = readonly [x: number, y: number];

/** The least and the greatest number on either axis. */
export function rangeOf({ axes, size }: Labelling): [least: number, greatest: number] {
  const least = axes === "quadrants" ? (1 - size) / 2 : 1;
  return [least, least + size - 1];
}

export function pointOf(cell: Cell, labelling: Labelling): Point {
  const [least, greatest] = rangeOf(labelling);
  return [least + columnOf(cell), greatest - rowOf(cell)];
}

export function cellOf([x, y]: Point, labelling: Labelling): Cell | Refusal {
  const [least, greatest] = rangeOf(labelling);
  if (x < least || x > greatest) return new Refusal("x-off-board", formatPoint([x, y]));
  if (y < least || y > greatest) return new Refusal("y-off-board", formatPoint([x, y]));
  return cellAt(x - least, greatest - y)!;
}

/** The cell that is reached by reading (x, y) as (y, x). */
export function swapped(cell: Cell, { size }: Labelling): Cell {
  return cellAt(size - 1 - rowOf(cell), size - 1 - columnOf(cell))!;
}

export function formatNumber(value: number): string {
  return value < 0 ? `−${-value}` : String(value);
}

/** Its space does not break. */
export function formatPoint(point: Point): string {
  return `(${point.map(formatNumber).join(",\u00a0")})`;
}

/** What a page calls a cell. */
export function nameCell(cell: Cell, labelling: Labelling): string {
  return labelling.axes ? formatPoint(pointOf(cell, labelling)) : formatCell(cell);
}

/** A number, perhaps named as in `x = -3`, that something other than a sign or a digit follows. */
const COORDINATE = /(?:([xy]) ?[=:]? ?)?([-+]?) ?(\d{1,4})(?![-+\d])/g;

/**
 * Reads `(3,4)`, `3,4`, `3;4`, `3 4` and `y=4 x=3`, however they are spaced, and lists of them.
 * Gives nothing for a text that is anything else, even in part.
 */
export function parsePoints(typed: string): Point[] | undefined {
  const text = typed.normalize("NFKC").toLowerCase().replace(/[‐-―−]/g, "-").replace(/\s+/g, " ");
  const points: Point[] = [];
  // No point reaches across a bracket.
  for (const group of text.split(/[()[\]]/)) {
    const numbers = [...group.matchAll(COORDINATE)];
    if (/[^ ,;]/.test(group.replace(COORDINATE, "")) || numbers.length % 2 === 1) return undefined;
    for (let next = 0; next < numbers.length; next += 2) {
      const point = pair(numbers[next]!, numbers[next + 1]!);
      if (!point) return undefined;
      points.push(point);
    }
  }
  return points.length > 0 ? points : undefined;
}

function pair(first: RegExpExecArray, second: RegExpExecArray): Point | undefined {
  const valueOf = ([, , sign, digits]: RegExpExecArray): number =>
    sign === "-" ? 0 - Number(digits) : Number(digits);
  if (first[1] !== undefined && first[1] === second[1]) return undefined;
  const isReversed = first[1] === "y" || second[1] === "x";
  return isReversed ? [valueOf(second), valueOf(first)] : [valueOf(first), valueOf(second)];
}
