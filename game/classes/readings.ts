// Where a pasted list has its names and numbers. These are guesses, which the host can overrule.

import { type Line, mostly, type Row, rowsOf, separatorOfHeader, SEPARATORS } from "../table.ts";
import {
  type Heading,
  headingOf,
  headsNames,
  isCaption,
  looksLikeName,
  SUFFIX,
} from "./headings.ts";

export interface Sheet {
  readonly separator: string;
  /** Whether its commas have a space after them, as in a name or a sentence. */
  readonly isSpaced: boolean;
  readonly rows: readonly Row[];
  readonly header: Row | undefined;
  /** Those that hold anything, counted from 1. */
  readonly columns: readonly number[];
}

/** The columns of the name, joined by "+"; "line" for a name a line; "each" for a name a cell. */
export type Reading = string;

/** Enough rows to guess from. */
const SAMPLE = 40;

export function sheetOf(pasted: readonly Line[]): Sheet {
  // A table copied from a PDF is lined up with spaces. Only a header can show that it is one.
  const aligned = pasted.map(({ line, text }) => ({
    line,
    text: text.trim().replace(/ {2,}/g, "\t"),
  }));
  const isHeader = (cells: readonly string[]): boolean => cells.some(headsNames);
  const named = separatorOfHeader(pasted, isHeader, headingOf);
  const lines = !named && separatorOfHeader(aligned, isHeader, headingOf) ? aligned : pasted;
  const body = lines.slice(0, SAMPLE).filter(({ text }) => !isCaption(text));
  const separator = named ??
    SEPARATORS.find((sign) => mostly(body, ({ text }) => text.includes(sign))) ?? "\t";
  const rows = rowsOf(lines, separator);
  const isSpaced = separator === "," && mostly(body, ({ text }) => text.includes(", "));
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const columns = Array.from({ length: width }, (_, at) => at + 1)
    .filter((column) => rows.some(({ cells }) => cells[column - 1]));
  return { separator, isSpaced, rows, header: headerOf(rows.slice(0, SAMPLE)), columns };
}

/** The row with the most headings. "Student" is no heading in a column that is full of it. */
function headerOf(rows: readonly Row[]): Row | undefined {
  const heads = ({ cells }: Row) => (cell: string, at: number): boolean =>
    headsNames(cell) &&
    !rows.some((other) => other.cells[at] === cell && other.cells.join() !== cells.join());
  const weight = ({ cells }: Row): number => cells.filter(headingOf).length;
  const isLoneRole = (row: Row): boolean =>
    row === rows.at(-1) && row.cells.length > 1 && weight(row) === 1;
  return rows.filter((row) =>
    !row.cells.some(isNumber) && row.cells.some(heads(row)) && !isLoneRole(row)
  )
    .sort((a, b) => weight(b) - weight(a))[0];
}

const isNumber = (cell: string): boolean => /^\d+[.)]?$/.test(cell);

function cellsIn({ rows, header }: Sheet, column: number): string[] {
  return rows.filter(({ line }) => line > (header?.line ?? 0)).slice(0, SAMPLE)
    .map(({ cells }) => cells[column - 1] ?? "").filter(Boolean);
}

function under(sheet: Sheet, ...headings: Heading[]): number[] {
  return headings.flatMap((heading) =>
    sheet.columns.filter((column) =>
      headingOf(sheet.header?.cells[column - 1] ?? "") === heading && cellsIn(sheet, column)[0]
    )
  );
}

export function wordColumns(sheet: Sheet): number[] {
  return sheet.columns.filter((column) => mostly(cellsIn(sheet, column), looksLikeName));
}

/** More than one means that the host must choose. */
export function likelyReadings(sheet: Sheet): Reading[] {
  const { rows, header, separator } = sheet;
  const body = rows.filter(({ line, cells }) =>
    line > (header?.line ?? 0) && cells.some((cell) => cell && !isCaption(cell))
  ).slice(0, SAMPLE).map(({ cells }) => cells.filter(Boolean));
  if (header && header.cells.filter(Boolean).length > 1) return byHeadings(sheet);
  if (header || !mostly(body, ({ length }) => length > 1)) return ["line"];

  const words = wordColumns(sheet);
  const onlyNames = words.length === sheet.columns.length;
  // A header with no names under it: the column was left out of the copy.
  if (words.length === 0) return body[0]!.some(headingOf) ? [] : ["each"];
  // "Savitri, Gita" is one pupil, but "Ayu Lestari, Budi Santoso" may be two.
  if (onlyNames && sheet.isSpaced && body.every(({ length }) => length <= 2)) {
    if (body.some(([, second = ""]) => SUFFIX.test(second))) return ["line"];
    return mostly(body, (cells) => cells.every((cell) => cell.includes(" ")))
      ? ["2+1", "line", "each"]
      : ["2+1"];
  }
  if (onlyNames && body.length === 1 && words.length > 2) return ["each"];
  // A form or a town is the same for many pupils, and a remark is missing for most.
  const varied = words.filter((column) => new Set(cellsIn(sheet, column)).size * 2 > body.length);
  if (words.length === 1 || varied.length === 1 && separator !== ",") {
    return [`${varied[0] ?? words[0]}`];
  }
  const [first, second] = words;
  return [
    ...words.slice(0, 4).map(String),
    `${first}+${second}`,
    `${second}+${first}`,
    ...onlyNames ? ["line", "each"] : [],
  ];
}

function byHeadings(sheet: Sheet): Reading[] {
  const [whole, parts] = [under(sheet, "name"), under(sheet, "given", "middle", "family")];
  // Beside a surname alone, "Name" is the given name.
  if (under(sheet, "given").length === 0 && under(sheet, "family").length > 0) {
    return [[...whole, ...parts].join("+")];
  }
  if (whole.length > 0) return whole.map(String);
  return parts.length > 0 ? [parts.join("+")] : under(sheet, "login").map(String);
}

/** A school number if there is one, or else the row's. 0 for none. */
export function likelyNumberColumn(sheet: Sheet, nameColumn: number): number {
  if (sheet.header) return under(sheet, "schoolNumber", "id", "number", "roll")[0] ?? 0;
  // To the right of the names, a short number is a mark.
  return sheet.columns.findLast((column) =>
    column < nameColumn && mostly(cellsIn(sheet, column), isNumber)
  ) ??
    sheet.columns.find((column) =>
      mostly(cellsIn(sheet, column), (cell) => /^\d{5,}$/.test(cell))
    ) ?? 0;
}
