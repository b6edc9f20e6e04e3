import { Refusal } from "../refusal.ts";
import { bytesIn, isGarbled, type Line, linesOf, mostly, type Row } from "../table.ts";
import { tidy } from "../text.ts";
import {
  headingOf,
  isCaption,
  looksLikeName,
  PUPIL_ROLE,
  STAFF_ROLE,
  SUMMARY,
} from "./headings.ts";
import {
  likelyNumberColumn,
  likelyReadings,
  type Reading,
  type Sheet,
  sheetOf,
} from "./readings.ts";
import { type Listing, MAX_LIST_BYTES, MAX_PUPILS, parseListing } from "./school_class.ts";

/** A pasted table, with a guess at which of its rows are pupils. */
export interface ClassList {
  readonly sheet: Sheet;
  /** The likely readings. With several, and none picked, `reading` is only the first of them. */
  readonly readings: readonly Reading[];
  readonly reading: Reading;
  readonly isUnclear: boolean;
  /** From 1, or 0 for none. */
  readonly numberColumn: number;
  /** Whether its numbers stay with a pupil, unlike a row's or a roll number. */
  readonly hasSchoolNumbers: boolean;
  readonly entries: readonly Entry[];
}

export interface Entry extends Row, Listing {
  readonly isPupil: boolean;
  /** Why it is left out, or why it is doubtful though it is not. */
  readonly remark?: "heading" | "notAName" | "staff" | "repeated" | "odd" | "noNumber";
}

/** What the host has picked, as the form has it. Empty leaves it to the guess. */
export interface Picks {
  readonly column?: string;
  readonly number?: string;
}

/** Past this a text is no list of 200, whatever its titles and totals. */
const MOST_LINES = 5 * MAX_PUPILS;

/** Too long for a name in any script, so that the rest need not be read. */
const LONGEST_CELL = 500;

const VISIBLE_LETTER = /(?!\p{Default_Ignorable_Code_Point})\p{L}/u;
const NUMBERING = /^\(?(\d+)(?:\s*[.):\p{Pd}]\s*|\s+)(?=\D)/u;
const BULLET = /^[\p{Pd}*•·▪◦●○>]\s+|^[•·▪◦●○]/u;

export function readClassList(pasted: string, picks: Picks = {}): ClassList | Refusal {
  if (bytesIn(pasted) > MAX_LIST_BYTES) {
    return new Refusal("list-too-large", String(MAX_LIST_BYTES / 1024));
  }
  if (isGarbled(pasted)) return new Refusal("list-garbled");
  const tooMany = new Refusal("too-many-pupils", String(MAX_PUPILS));
  const lines = withoutLabel(linesOf(pasted));
  if (lines.length > MOST_LINES) return tooMany;
  const sheet = sheetOf(lines);
  if (sheet.rows.length === 0) return new Refusal("list-empty");

  const readings = likelyReadings(sheet);
  const isColumn = (text = ""): boolean => sheet.columns.includes(Number(text));
  const { column = "", number = "" } = picks;
  const parts = column.split("+", 4);
  const isPicked = ["line", "each"].includes(column) || parts.length < 4 && parts.every(isColumn);
  const reading = isPicked ? column : readings[0] ?? "";
  const named = reading.split("+").filter(isColumn).map(Number);
  const numberColumn = named.length === 0 || number === "0"
    ? 0
    : isColumn(number)
    ? Number(number)
    : likelyNumberColumn(sheet, named[0]!);

  const rows = reading === "each" ? cellsAsRows(lines, sheet.separator) : sheet.rows;
  if (rows.length > MOST_LINES) return tooMany;
  const listings = rows.map((row) => ({ ...row, ...listingOf(row, sheet, reading, numberColumn) }));
  const entries = judged(listings, sheet);
  const heading = headingOf(sheet.header?.cells[numberColumn - 1] ?? "");
  const numbers = entries.filter(({ isPupil, number }) => isPupil && number);
  const hasSchoolNumbers = heading === "schoolNumber" || heading === "id" ||
    heading !== "roll" && mostly(numbers, ({ number }) => !mayBeRowNumber(number, rows.length));
  const isUnclear = !isPicked && readings.length > 1;
  return { sheet, readings, reading, isUnclear, numberColumn, hasSchoolNumbers, entries };
}

export function listingOf(
  row: Row,
  { separator }: Sheet,
  reading: Reading,
  numberColumn: number,
): Listing {
  const cell = (column: number): string => unwrapped(row.cells[column - 1]);
  const texts = reading === "line" || reading === "each"
    ? [unwrapped(row.cells.filter(Boolean).join(separator === "," ? ", " : " "))]
    : reading.split("+").map(Number).map(cell);
  const parts = texts.map(withoutNumbering);
  // A dash or a nought stands for a number that the pupil does not have yet.
  const own = cell(numberColumn).replace(/[.)]$|\.0$/, "");
  return {
    name: tidy(parts.map(({ name }) => name).join(" ")),
    number: /[\p{L}1-9]/u.test(own) ? own : parts.find(({ number }) => number)?.number ?? "",
  };
}

export function mayBeRowNumber(number: string, rows: number): boolean {
  return /^\d{0,2}$/.test(number) || /^[1-9]\d\d$/.test(number) && Number(number) <= rows;
}

/** The refusal, if these cannot be saved as a class's pupils. */
export function checkEntries(pupils: readonly Entry[]): Refusal | undefined {
  if (pupils.length === 0) return new Refusal("list-empty");
  if (pupils.length > MAX_PUPILS) return new Refusal("too-many-pupils", String(MAX_PUPILS));
  const long = pupils.find(({ name, number }) => parseListing(name, number) instanceof Refusal);
  return long && new Refusal("listing-too-long", `${long.line}: ${long.name}`);
}

/** A whole list may be the last line of a message, as in "Class 7A: Ayu, Budi, Citra". */
function withoutLabel(lines: Line[]): Line[] {
  const last = lines.at(-1);
  if (!last || lines.length > 5 || !lines.every(({ text }) => isCaption(text))) return lines;
  return lines.with(-1, { ...last, text: last.text.replace(/^[^:]*: (?=.*[,;])/, "") });
}

function cellsAsRows(lines: readonly Line[], separator: string): Row[] {
  const cells = lines.flatMap(({ line, text }) =>
    text.split(separator).filter((cell) => cell.trim()).map((cell) => ({ line, cell }))
  );
  return cells.slice(0, MOST_LINES + 1).map(({ line, cell }) => ({ line, cells: [tidy(cell)] }));
}

/** Without a spreadsheet's quotes and marks for text. */
function unwrapped(cell = ""): string {
  return cell.slice(0, LONGEST_CELL).replace(/^=?["“](.*)["”]$/, "$1").replace(
    /^'(?=\d)|^"(?!.*")/,
    "",
  ).trim();
}

function withoutNumbering(text: string): Listing {
  const unbold = (bold: string): string => bold.replace(/^\*+([^\s*][^*]*)\*+$/, "$1");
  const bare = unbold(text).replace(BULLET, "").replace(/[,;]$/, "").trim();
  const [prefix = "", counted = ""] = /^\d+ ?\p{L}$/u.test(bare) ? [] : NUMBERING.exec(bare) ?? [];
  return { name: unbold(bare.slice(prefix.length)), number: counted };
}

function judged(rows: readonly (Row & Listing)[], { header, columns }: Sheet): Entry[] {
  const body = rows.filter(({ line }) => line > (header?.line ?? 0));
  const numbered = body.filter(({ name, number }) => /\d/.test(number) && !isCaption(name));
  const isNumbered = header
    ? numbered.length > 0
    : numbered.length * 2 > body.filter(({ name }) => !isCaption(name)).length;
  // Where the pupils are numbered, what is above them is a title, and a total begins the foot.
  const top = isNumbered && !header ? numbered[0]!.line : 0;
  const foot = isNumbered &&
    body.find(({ line, cells }) =>
      line > numbered.at(-1)!.line && isCaption(cells.find(Boolean)!) &&
      /\p{L}/u.test(cells.find(Boolean)!)
    );
  const isRole = (cell = ""): boolean => PUPIL_ROLE.test(cell) || STAFF_ROLE.test(cell);
  const role = columns.find((at) =>
    mostly(body, ({ cells }) => isRole(cells[at - 1])) &&
    body.some(({ cells }) => PUPIL_ROLE.test(cells[at - 1] ?? ""))
  );
  const seen = new Set<string>();

  const whyNot = ({ line, cells, name, number }: Row & Listing): Entry["remark"] => {
    // A long list repeats its header on each page.
    if (header && (line <= header.line || cells.join() === header.cells.join())) return "heading";
    if (!VISIBLE_LETTER.test(name) || SUMMARY.test(name)) return "notAName";
    const isOutside = isCaption(name) || line < top || foot && line >= foot.line;
    if (isOutside && !/^\d+$/.test(number)) return "notAName";
    if (role && STAFF_ROLE.test(cells[role - 1] ?? "")) return "staff";
    if (number && seen.has(`${number} ${name}`)) return "repeated";
    seen.add(`${number} ${name}`);
  };
  return rows.map((row) => {
    const remark = whyNot(row);
    if (remark) return { ...row, isPupil: false, remark };
    if (!looksLikeName(row.name) || /[\d/|;?]/.test(row.name)) {
      return { ...row, isPupil: true, remark: "odd" };
    }
    return { ...row, isPupil: true, remark: isNumbered && !row.number ? "noNumber" : undefined };
  });
}
