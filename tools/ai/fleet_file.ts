import { legacyHookDecode } from "@exodus/bytes/encoding.js";
// @ts-types="@types/papaparse"
import Papa from "papaparse";
import { type Fleet, parseFleet } from "../../game/fleet.ts";
import { Refusal, type RefusalCode } from "../../game/refusal.ts";
import type { Rules } from "../../game/rules.ts";
import { ToolError } from "../tool_error.ts";

const MAX_MEGABYTES = 20;
/** Lines that hold no fleet: empty rows, comments, a column heading, Excel's `sep=` hint. */
const FILLER = /^[\s,;]*(#.*|fleets?|sep=)?[\s,;]*$/is;
const HEADING = /^\W*fleets?\W*$/i;
const HOLDS_A_SHIP = /^[^#]*\b[a-j]\d+\s*\p{Pd}\s*[a-j]\d/iu;
/** Quotes of any make, other separators, DOS's end-of-file mark, and bytes that are not UTF-8. */
// deno-lint-ignore no-control-regex
const PACKAGING = /["'‘’“”|\x1a\ufffd]/g;
const INVISIBLE = /[\p{Cf}\0]/gu;

interface Entry {
  readonly line: number;
  readonly text: string;
  /** Whether a quote was left open, which swallows the rows below it. */
  readonly runsOn?: boolean;
}

/** One fleet a line, however an editor or a spreadsheet saved them. */
export function readFleets(path: string, rules: Rules): Fleet[] {
  const content = legacyHookDecode(readBytes(path), "utf-8");
  const lines = content.normalize("NFKC").replace(INVISIBLE, "").split(/\r*\n|\r/);
  const entries = fleetColumn(lines) ?? lines.map((text, index) => ({ line: index + 1, text }));
  const fleets = entries.flatMap(({ line, text, runsOn }: Entry) => {
    const fault = (cause: string): Error => new ToolError(`${path}, line ${line}: ${cause}.`);
    if (runsOn) throw fault("a quote is opened and not closed");
    const bare = text.replace(PACKAGING, " ");
    if (FILLER.test(bare)) return [];
    const fleet = parseFleet(bare, rules);
    if (!(fleet instanceof Refusal)) return [fleet];
    throw fault(text.includes("\ufffd") ? "save the file as UTF-8" : explain(fleet, rules));
  });
  if (fleets.length === 0) throw new ToolError(`${path} holds no fleets.`);
  return fleets;
}

function readBytes(path: string): Uint8Array {
  try {
    if (Deno.statSync(path).size <= MAX_MEGABYTES * 1e6) return Deno.readFileSync(path);
  } catch (error) {
    const cause = error instanceof Deno.errors.NotFound ? "there is no such file" : error;
    throw new ToolError(`Cannot read ${path}: ${cause instanceof Error ? cause.message : cause}.`);
  }
  throw new ToolError(`${path} is larger than ${MAX_MEGABYTES} MB.`);
}

/** What stands below a `fleet` heading, up to the next column that has a heading of its own. */
function fleetColumn(lines: readonly string[]): Entry[] | undefined {
  for (const [index, line] of lines.entries()) {
    if (HOLDS_A_SHIP.test(line)) break;
    const { data: [names = []], meta: { delimiter } } = Papa.parse<string[]>(line);
    const first = names.findIndex((name) => HEADING.test(name));
    if (first < 0 || line.trimStart().startsWith("#")) continue;
    const next = names.findIndex((name, column) => column > first && name.trim() !== "");
    const below = lines.slice(index + 1).join("\n");
    const { data, errors } = Papa.parse<string[]>(below, { delimiter });
    let nextLine = index + 2;
    return data.map((cells, row) => {
      const line = nextLine;
      nextLine += cells.join().split("\n").length;
      const text = cells.slice(first, next < 0 ? undefined : next).join(" ");
      return { line, text, runsOn: errors.some((error) => error.row === row) };
    });
  }
}

const QUOTED_LENGTH = 30;

function explain({ code, detail }: Refusal, rules: Rules): string {
  const quoted = JSON.stringify(detail.slice(0, QUOTED_LENGTH));
  const causes: Partial<Record<RefusalCode, string>> = {
    "bad-ship": `${quoted} is not a ship, which is one cell (D5) or two ends in line (A1-D1)`,
    "off-board": `${detail} is off the board`,
    "overlapping": `${detail} overlaps another ship`,
    "touching": `${detail} touches another ship, which the ${rules.name} rules forbid`,
    "wrong-ships": `the ships' lengths are not those of a ${rules.name} fleet, ${detail}`,
  };
  return causes[code] ?? `${code} ${detail}`;
}
