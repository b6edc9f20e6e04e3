export const SIZE = 10;
export const COLUMNS = "ABCDEFGHIJ";

/** A square of the board in reading order: A1 is 0, J1 is 9, J10 is 99. */
export type Cell = number;

export const CELLS: readonly Cell[] = Array.from({ length: SIZE * SIZE }, (_, cell) => cell);

export const columnOf = (cell: Cell): number => cell % SIZE;
export const rowOf = (cell: Cell): number => Math.floor(cell / SIZE);

export function cellAt(column: number, row: number): Cell | undefined {
  const onBoard = column >= 0 && column < SIZE && row >= 0 && row < SIZE;
  return onBoard ? row * SIZE + column : undefined;
}

/** A smaller board is the top left of the full one, so a cell's number is the same on all. */
export function isWithin(cell: Cell, size: number): boolean {
  return CELLS[cell] === cell && columnOf(cell) < size && rowOf(cell) < size;
}

export function cellsWithin(size: number): Cell[] {
  return CELLS.filter((cell) => isWithin(cell, size));
}

const NAMES = CELLS.map((cell) => `${COLUMNS[columnOf(cell)]}${rowOf(cell) + 1}`);
const BY_NAME = new Map(NAMES.map((name, cell) => [name, cell]));

export function formatCell(cell: Cell): string {
  return NAMES[cell]!;
}

/** Reads `B7`, and what people type for it: `b7`, ` B 7 `, `7B`. */
export function parseCell(text: string): Cell | undefined {
  return BY_NAME.get(text) ?? parseTypedCell(text);
}

function parseTypedCell(text: string): Cell | undefined {
  const parts = /^(?:([A-J])\s*(10|[1-9])|(10|[1-9])\s*([A-J]))$/
    .exec(text.normalize("NFKC").trim().toUpperCase());
  if (!parts) return undefined;
  return cellAt(COLUMNS.indexOf(parts[1] ?? parts[4]!), Number(parts[2] ?? parts[3]) - 1);
}

/** The words of a list such as `B7 C8`, `b 7, c 8` or `B7C8`, whether or not they are cells. */
export function splitCells(text: string): string[] {
  return text.normalize("NFKC").match(/[a-z]\s*\d+|\d+\s*[a-z]|[^\s,;]+/gi) ?? [];
}

type Step = readonly [columns: number, rows: number];
const SIDES: readonly Step[] = [[0, -1], [-1, 0], [1, 0], [0, 1]];
const CORNERS: readonly Step[] = [[-1, -1], [1, -1], [-1, 1], [1, 1]];

function reachedBy(steps: readonly Step[]): (cell: Cell) => readonly Cell[] {
  const table = CELLS.map((cell) =>
    steps.flatMap(([columns, rows]) => cellAt(columnOf(cell) + columns, rowOf(cell) + rows) ?? [])
  );
  return (cell) => table[cell]!;
}

/** The cells that share a side with this one. */
export const beside = reachedBy(SIDES);

/** The cells that share a side or a corner with this one. */
export const around = reachedBy([...SIDES, ...CORNERS]);
