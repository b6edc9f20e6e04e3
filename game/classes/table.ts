// @ts-types="@types/papaparse"
import Papa from "papaparse";
import { tidy } from "../text.ts";
import { headsNames, isCaption } from "./headings.ts";

export interface Row {
  /** Counted from 1. */
  readonly line: number;
  readonly cells: readonly string[];
}

export interface Table {
  /** Without the empty ones. */
  readonly rows: readonly Row[];
  readonly separator: string;
}

/** The surest first: a comma may well be part of a name. */
const SEPARATORS = ["\t", ";", "|", ","];

/** A header is looked for under this many lines of titles. */
const TITLE_LINES = 20;

/** Splits pasted text into cells. The library's own guess at a separator is defeated by a title. */
export function readTable(pasted: string): Table {
  const pastedLines = pasted.split(/\r*\n|[\r\v\f\x85\u2028\u2029]/);
  const lines = alignedByTabs(withoutLabel(pastedLines));
  const separator = separatorOf(lines.filter((line) => line.trim() !== ""));
  const whole = Papa.parse<string[]>(lines.join("\n"), { delimiter: separator, newline: "\n" });
  // A stray quote would swallow the rows below it.
  const split = whole.errors.length === 0 ? whole.data : lines.map((line) => line.split(separator));
  let nextLine = 1;
  const rows = split.map((cells) => {
    const line = nextLine;
    nextLine += cells.join().split("\n").length;
    return { line, cells: cells.map(unwrapped) };
  });
  return { rows: rows.filter(({ cells }) => cells.some(Boolean)), separator };
}

function headerIn(lines: readonly string[], separator: string | RegExp): boolean {
  return lines.slice(0, TITLE_LINES).some((line) => {
    const cells = line.trim().split(separator);
    return cells.length > 1 && cells.some(headsNames);
  });
}

/** A table copied from a PDF is lined up with spaces. Only a header can show that it is one. */
function alignedByTabs(lines: string[]): string[] {
  const gap = / {2,}/g;
  const aligned = headerIn(lines, gap) && !SEPARATORS.some((sign) => headerIn(lines, sign));
  return aligned ? lines.map((line) => line.trim().replace(gap, "\t")) : lines;
}

function separatorOf(lines: readonly string[]): string {
  const named = SEPARATORS.find((sign) => headerIn(lines, sign));
  if (named) return named;
  // Under a lone heading, a comma belongs to the name, as in "Lestari, Ayu".
  const headed = lines.slice(0, TITLE_LINES).some(headsNames);
  const body = lines.filter((line) => !isCaption(line));
  const isUsual = (sign: string): boolean =>
    body.filter((line) => line.includes(sign)).length * 2 > body.length;
  return SEPARATORS.find((sign) => isUsual(sign) && !(headed && sign === ",")) ?? "\t";
}

/** Without a spreadsheet's quotes and marks for text, or a message's stars for bold. */
function unwrapped(cell: string): string {
  const unquoted = tidy(cell).replace(/^=?["“](.*)["”]$/, "$1").replace(/^'(?=\d)|^"(?!.*")/, "");
  return tidy(withoutBold(unquoted));
}

export function withoutBold(text: string): string {
  return text.replace(/^\*+([^\s*][^*]*)\*+$/, "$1");
}

/** A whole list may be the last line of a message, as in "Class 7A: Ayu, Budi, Citra". */
function withoutLabel(lines: string[]): string[] {
  if (!lines.every(isCaption)) return lines;
  const last = lines.findLastIndex((line) => line.trim() !== "");
  return lines.map((line, at) => at === last ? line.replace(/^[^:]*: (?=.*[,;])/, "") : line);
}
