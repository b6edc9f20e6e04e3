import { type Fleet, parseFleet } from "../../game/fleet.ts";
import { Refusal, type RefusalCode } from "../../game/refusal.ts";
import type { Rules } from "../../game/rules.ts";
import { ToolError } from "../tool_error.ts";

/** Lines that hold no fleet: empty rows, comments, a column heading, Excel's `sep=` hint. */
const FILLER = /^[\s,;]*(#.*|fleets?|sep=)?[\s,;]*$/i;
/** Quotes of any make, other column separators, and DOS's end-of-file mark. */
// deno-lint-ignore no-control-regex
const PACKAGING = /["'‘’“”|\x1a]/g;
const INVISIBLE = /\p{Cf}/gu;

/** One fleet a line, however an editor or a spreadsheet saved them. */
export function readFleets(path: string, rules: Rules): Fleet[] {
  const lines = decode(readBytes(path)).normalize("NFKC").split(/\r*\n|\r/);
  const fleets = lines.flatMap((line, index) => {
    const text = line.replace(INVISIBLE, "").replace(PACKAGING, " ");
    if (FILLER.test(text)) return [];
    const fleet = parseFleet(text, rules);
    if (fleet instanceof Refusal) {
      throw new ToolError(`${path}, line ${index + 1}: ${explain(fleet, rules)}.`);
    }
    return [fleet];
  });
  if (fleets.length === 0) throw new ToolError(`${path} holds no fleets.`);
  return fleets;
}

function readBytes(path: string): Uint8Array {
  try {
    return Deno.readFileSync(path);
  } catch (error) {
    const cause = error instanceof Deno.errors.NotFound ? "there is no such file" : error;
    throw new ToolError(`Cannot read ${path}: ${cause instanceof Error ? cause.message : cause}.`);
  }
}

function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0xff || bytes[1] === 0) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe || bytes[0] === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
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
