import { Refusal } from "../refusal.ts";
import { tidy } from "../text.ts";
import { isCaption } from "./headings.ts";
import { type Entry, type Reading, readingsOf } from "./readings.ts";
import { type Listing, MAX_LIST_BYTES, MAX_PUPILS, parseListing } from "./school_class.ts";
import { readTable, type Table, withoutBold } from "./table.ts";

/** What a pasted list holds, if its names are where this reading takes them from. */
export interface ClassList {
  readonly id: string;
  readonly title: string;
  readonly pupils: readonly Listing[];
  /** The lines that gave no pupil, for the teacher to check. */
  readonly skipped: readonly string[];
}

/** Past this a text is no list of 200, whatever its titles and totals. */
const MOST_ROWS = 5 * MAX_PUPILS;

const NUMBERING = /^\(?(\d+)(?:\s*[.):\p{Pd}]\s*|\s+)(?=\D)/u;
const BULLET = /^[\p{Pd}*•·▪◦●○>]\s+|^[•·▪◦●○]/u;

/** The ways in which a pasted list can be read: one, unless it is unclear where its names are. */
export function parseClassLists(pasted: string): ClassList[] | Refusal {
  if (new TextEncoder().encode(pasted).length > MAX_LIST_BYTES) {
    return new Refusal("list-too-large", String(MAX_LIST_BYTES / 1024));
  }
  if (/[\0\ufffd]/.test(pasted)) return new Refusal("list-garbled");
  const table = readTable(pasted);
  if (table.rows.length > MOST_ROWS) return new Refusal("too-many-pupils", String(MAX_PUPILS));
  const outcomes = readingsOf(table).map((reading) => listFrom(reading, table));
  const lists = outcomes.filter((list): list is ClassList => !(list instanceof Refusal));
  if (lists.length > 0) return lists;
  return outcomes.find((outcome) => outcome instanceof Refusal) ?? new Refusal("list-empty");
}

/** `column` is the id of a reading, and is needed only where there are several. */
export function parseClassList(pasted: string, column = ""): ClassList | Refusal {
  const lists = parseClassLists(pasted);
  if (lists instanceof Refusal) return lists;
  const chosen = lists.length === 1 ? lists[0] : lists.find(({ id }) => id === column);
  const describe = ({ id, title, pupils }: ClassList): string =>
    `${id}: ${title || pupils[0]!.name}`;
  return chosen ?? new Refusal("list-unclear", lists.map(describe).join("; "));
}

function listFrom({ id, title, entries }: Reading, table: Table): ClassList | Refusal {
  const all = entries.map(withoutNumbering);
  // Where nearly every line is numbered, those above the first are a title.
  const numbered = all.filter(({ number }) => number !== "");
  const from = title === "" && numbered.length * 2 > all.length ? numbered[0]!.line : 0;
  const kept = all.filter((entry) => entry.line >= from && isPupil(entry));
  if (kept.length === 0) return new Refusal("list-empty");
  if (kept.length > MAX_PUPILS) return new Refusal("too-many-pupils", String(MAX_PUPILS));

  const pupils: Listing[] = [];
  for (const { line, text, number } of kept) {
    const listing = parseListing(text, number);
    if (listing instanceof Refusal) return new Refusal("listing-too-long", `${line}: ${text}`);
    pupils.push(listing);
  }
  const used = new Set(kept.map(({ line }) => line));
  const skipped = table.rows.filter(({ line }) => !used.has(line))
    .map(({ cells }) => cells.filter(Boolean).join(" "));
  return { id, title, pupils, skipped };
}

/** A numbered line is a pupil whatever the name; in a table a total may stand beside any figure. */
function isPupil({ text, number }: Entry): boolean {
  return !isCaption(text) ||
    /^\d+$/.test(number) && /\p{L}/u.test(text) && !/^(total|jumlah)\b/i.test(text);
}

function withoutNumbering({ line, text, number }: Entry): Entry {
  const bare = tidy(text).replace(BULLET, "").replace(/[,;]$/, "").trim();
  const [prefix = "", counted = ""] = /^\d+ ?\p{L}$/u.test(bare) ? [] : NUMBERING.exec(bare) ?? [];
  const name = withoutBold(bare.slice(prefix.length));
  return { line, text: name, number: number.replace(/[.)]$/, "") || counted };
}
