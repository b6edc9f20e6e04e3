// Pasted text as lines and cells, for class lists and for questions.

// @ts-types="@types/papaparse"
import Papa from "papaparse";
import { tidy } from "./text.ts";

export interface Line {
  /** Counted from 1. */
  readonly line: number;
  readonly text: string;
}

export interface Row {
  /** Where the row begins: a quoted cell may run over several lines. */
  readonly line: number;
  readonly cells: readonly string[];
}

/** The surest first: a comma may well be part of a cell. */
export const SEPARATORS = ["\t", ";", "|", ","];

/** Nothing that is read stands further to the right. */
const MOST_COLUMNS = 50;

/** A header is looked for in this many lines, and in this much of each. */
const TOP = { lines: 30, letters: 1000 };

export function bytesIn(text: string): number {
  return new TextEncoder().encode(text).length;
}

/** Whether the text was opened in the wrong encoding, or is no text at all. */
export function isGarbled(text: string): boolean {
  return /[\0\ufffd]/.test(text);
}

/** The lines that hold more than spaces and separators. */
export function linesOf(pasted: string): Line[] {
  const lines: Line[] = [];
  pasted.replace(/^\ufeff/, "").split(/\r{0,2}\n|[\r\v\f\x85\u2028\u2029]/).forEach((text, at) => {
    if (!/[^\s,;|]/.test(text)) return;
    // The parser walks a run of spaces again for each stray quote before it.
    lines.push({ line: at + 1, text: text.replace(/\s{3,}/g, (gap) => gap.slice(-MOST_COLUMNS)) });
  });
  return lines;
}

export function rowsOf(lines: readonly Line[], separator: string): Row[] {
  // A stray quote would swallow the rows below it, so then each line stands alone.
  const split = parse(lines.map(({ text }) => text).join("\n"), separator) ??
    lines.map(({ text }) => parse(text, separator)?.[0] ?? text.split(separator));
  let next = 0;
  return split.map((cells) => {
    const { line } = lines[next]!;
    next += cells.join().split("\n").length;
    return { line, cells: cells.slice(0, MOST_COLUMNS).map(tidy) };
  }).filter(({ cells }) => cells.some(Boolean));
}

function parse(text: string, delimiter: string): string[][] | undefined {
  if (text !== "" && !text.includes('"')) {
    return text.split("\n").map((row) => row.split(delimiter));
  }
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  return errors.length === 0 ? data : undefined;
}

/** The separator that brings out most headings. The library's own guess is defeated by a title. */
export function separatorOfHeader(
  lines: readonly Line[],
  isHeader: (cells: readonly string[]) => boolean,
  headingOf: (cell: string) => string | undefined,
): string | undefined {
  const top = lines.slice(0, TOP.lines)
    .map(({ line, text }) => ({ line, text: text.slice(0, TOP.letters) }));
  const found = SEPARATORS.flatMap((separator) =>
    rowsOf(top, separator).filter(({ cells }) => cells.length > 1 && isHeader(cells))
      .map(({ cells }) => ({ separator, headings: cells.filter(headingOf).length }))
  );
  return found.sort((a, b) => b.headings - a.headings)[0]?.separator;
}

/** With tabs, so that it can be pasted into a spreadsheet too. */
export function writeTable(rows: string[][]): string {
  return Papa.unparse(rows, { delimiter: "\t", newline: "\n" });
}

export function mostly<T>(items: readonly T[], test: (item: T) => unknown): boolean {
  return items.filter(test).length * 2 > items.length;
}
