import type { Adapter, AdapterKind } from "./adapters.ts";
import { largeText } from "./large_text.ts";
import type { Reach } from "./network.ts";
import { type Picture, qrCode } from "./qr.ts";
import type { Screen } from "./screen.ts";

const GAP = "  ";

const KEYS = ["Type h and Enter for the host's console.", "Press Ctrl+C to stop."];

const DOUBTS: Partial<Record<AdapterKind, string>> = {
  vpn: "This is a VPN's address, which the room may not reach.",
  "self-assigned": "No router gave out this address: check the cable or the Wi-Fi.",
};

/** The first screen. The address comes first, and the usual case fits 80 columns by 24 lines. */
export function banner(reach: Reach, dataFolder: string, screen: Screen | null): string {
  const notes = [`On this machine: ${reach.local}`, ...otherAddresses(reach), "", ...KEYS];
  const body = reach.join && screen ? illustrated(reach.join, notes, screen) : ["", ...notes];
  return [...headline(reach), ...body, `Data: ${dataFolder}`].join("\n");
}

function headline({ join, kind, loopbackOnly }: Reach): string[] {
  const doubt = kind && DOUBTS[kind];
  if (join) return [`Join Armada at ${join}`, ...doubt ? [doubt] : []];
  if (loopbackOnly) {
    return ["Armada is running for this machine only; drop --host to let others in."];
  }
  return [
    "Armada is running, but this machine is on no network, so nobody else can join yet.",
    "Plug in a cable or join the Wi-Fi, and the address will appear here.",
  ];
}

function otherAddresses({ others }: Reach): string[] {
  if (others.length === 0) return [];
  const width = Math.max(...others.map(({ address }) => address.length));
  const line = ({ address, name }: Adapter): string => `  ${address.padEnd(width)}  ${name}`;
  return ["", "Other addresses (choose with --address):", ...others.map(line)];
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
