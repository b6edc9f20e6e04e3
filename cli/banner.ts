import type { Adapter } from "./adapters.ts";
import { largeText } from "./large_text.ts";
import type { Reach } from "./network.ts";
import { type Picture, qrCode } from "./qr.ts";
import type { Screen } from "./screen.ts";
import { words } from "./words.ts";

const GAP = "  ";

/** The first screen. The address comes first, and the usual case fits 80 columns by 24 lines. */
export function banner(
  reach: Reach,
  lastingAddress: string | null,
  folder: string,
  screen: Screen | null,
): string {
  const here = words.onThisMachine({ address: reach.local });
  const notes = [here, ...otherAddresses(reach), "", ...words.keys];
  const body = reach.join && screen ? illustrated(reach.join, notes, screen) : ["", ...notes];
  return [...headline(reach, lastingAddress), ...body, words.dataFolder({ folder })].join("\n");
}

function headline({ join: address, kind, loopbackOnly }: Reach, name: string | null): string[] {
  if (!address) return [loopbackOnly ? words.loopbackOnly : words.noNetwork];
  const doubts = kind === "vpn" || kind === "self-assigned" ? [words.doubts[kind]] : [];
  return [name ? words.joinAtEither({ address, name }) : words.joinAt({ address }), ...doubts];
}

function otherAddresses({ others }: Reach): string[] {
  if (others.length === 0) return [];
  const width = Math.max(...others.map(({ address }) => address.length));
  const line = ({ address, name }: Adapter): string => `  ${address.padEnd(width)}  ${name}`;
  return ["", words.otherAddresses, ...others.map(line)];
}

function illustrated(join: string, notes: readonly string[], screen: Screen): string[] {
  const large = largeText(join.replace("http://", "")).filter(fits(screen.columns));
  const code = qrCode(join);
  const lines = notes.every(fits(screen.columns - code.width - GAP.length))
    ? beside(code, ["", ...notes])
    : [...code.width <= screen.columns ? code.lines : [], ...notes];
  return ["", ...large, ...lines];
}

function fits(columns: number): (line: string) => boolean {
  return (line) => line.length <= columns;
}

function beside({ lines, width }: Picture, text: readonly string[]): string[] {
  return Array.from(
    { length: Math.max(lines.length, text.length) },
    (_, row) => (lines[row] ?? " ".repeat(width)) + (text[row] ? GAP + text[row] : ""),
  );
}
