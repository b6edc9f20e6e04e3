import { type Heading, headingOf, headsNames, isCaption, looksLikeName } from "./headings.ts";
import type { Row, Table } from "./table.ts";

/** One way to take names from a table. */
export interface Reading {
  /** The columns of the name, counted from 1 and joined by "+"; or "each" or "line". */
  readonly id: string;
  /** What the header calls those columns, if there is one. */
  readonly title: string;
  readonly entries: readonly Entry[];
}

export interface Entry {
  readonly line: number;
  readonly text: string;
  readonly number: string;
}

/** No list has its names further to the right. */
const MOST_COLUMNS = 50;

/** Every way that the table could sensibly be read. More than one means that someone must choose. */
export function readingsOf(table: Table): Reading[] {
  const header = table.rows.find(({ cells }) => isHeader(cells));
  return header ? underHeader(table.rows, header) : withoutHeader(table);
}

function isHeader(cells: readonly string[]): boolean {
  return cells.slice(0, MOST_COLUMNS).some(headsNames) &&
    !cells.some((cell) => /^\d+\.?$/.test(cell));
}

function underHeader(rows: readonly Row[], header: Row): Reading[] {
  const headings = header.cells.slice(0, MOST_COLUMNS).map(headingOf);
  const under = (...wanted: Heading[]): number[] =>
    wanted.flatMap((heading) => headings.flatMap((found, at) => found === heading ? at : []));
  // A long list repeats its header on each page.
  const body = rows.filter(({ line, cells }) => line > header.line && !isHeader(cells));
  const filled = (at: number): boolean => body.some(({ cells }) => cells[at]);
  const [whole, parts] = [under("name").filter(filled), under("given", "middle", "family")];
  // Beside a surname alone, "Name" is the given name.
  const choices = under("given").length === 0 && under("family").length > 0
    ? [[...whole, ...parts]]
    : whole.length > 0
    ? whole.map((at) => [at])
    : [parts];
  const numberAt = under("id", "ordinal").find(filled);
  return choices.map((columns) => ({
    ...reading(body, columns, numberAt),
    title: columns.map((at) => header.cells[at]).join(" + "),
  }));
}

function withoutHeader({ rows, separator }: Table): Reading[] {
  const named = rows.filter(({ cells }) => cells.some((cell) => !isCaption(cell)));
  const filledIn = ({ cells }: Row): number => cells.filter(Boolean).length;
  // In a table, the lines above the first full row are its title.
  const isTable = named.filter((row) => filledIn(row) > 1).length * 2 > named.length;
  const body = isTable ? named.slice(named.findIndex((row) => filledIn(row) > 1)) : named;
  if (!isTable) return [joined(rows, "line", " ")];

  const column = (at: number): string[] => body.map(({ cells }) => cells[at] ?? "").filter(Boolean);
  const all = [...Array(MOST_COLUMNS).keys()];
  const textual = all.filter((at) => mostly(column(at), looksLikeName));
  const everyCell = { id: "each", title: "", entries: rows.flatMap(cellsAsEntries) };
  const onlyNames = all.every((at) => textual.includes(at) || column(at).length === 0);
  // A header with no names under it: the column was left out of the copy.
  if (textual.length === 0 && body[0]!.cells.some(headingOf)) return [];
  if (textual.length === 0 || body.length === 1 && onlyNames) return [everyCell];

  // A form or a town is the same for many pupils, and a remark is missing for most.
  const varied = textual.filter((at) => new Set(column(at)).size * 2 > body.length);
  const columns = varied.length > 0 ? varied : textual;
  const numberAt = all.slice(0, columns[0]).findLast((at) => mostly(column(at), isNumber));
  const single = columns.map((at) => reading(body, [at], numberAt));
  if (columns.length === 1 && !(onlyNames && textual.length > 1 && separator === ",")) {
    return single;
  }
  const [first, second] = textual as [number, number];
  return [
    ...textual.map((at) => reading(body, [at], numberAt)),
    ...[[first, second], [second, first]].map((pair) => reading(body, pair, numberAt)),
    ...onlyNames ? [joined(rows, "line", `${separator} `), everyCell] : [],
  ];
}

const isNumber = (cell: string): boolean => /^\d+[.)]?$/.test(cell);

function mostly(cells: readonly string[], test: (cell: string) => boolean): boolean {
  return cells.filter(test).length * 2 > cells.length;
}

function reading(rows: readonly Row[], columns: readonly number[], numberAt?: number): Reading {
  const entries = rows.map(({ line, cells }) => ({
    line,
    text: columns.map((at) => cells[at] ?? "").join(" "),
    number: cells[numberAt ?? -1] ?? "",
  }));
  return { id: columns.map((at) => at + 1).join("+"), title: "", entries };
}

function joined(rows: readonly Row[], id: string, glue: string): Reading {
  const entries = rows.map(({ line, cells }) => ({
    line,
    text: cells.filter(Boolean).join(glue),
    number: "",
  }));
  return { id, title: "", entries };
}

function cellsAsEntries({ line, cells }: Row): Entry[] {
  return cells.filter(Boolean).map((text) => ({ line, text, number: "" }));
}
