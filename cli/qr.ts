import { encode } from "uqr";
import { halfBlocks } from "./half_blocks.ts";

/** From the fixed part of the 256-colour palette, because themes redefine the first sixteen. */
const BLACK_ON_WHITE = "\x1b[38;5;16;48;5;231m";
const RESET = "\x1b[0m";

export interface Picture {
  readonly lines: readonly string[];
  /** In columns, which the colour codes in `lines` do not take up. */
  readonly width: number;
}

export function qrCode(text: string, colour: boolean): Picture {
  const { data: dark, size } = encode(text, { border: 2 });
  // Without colour the background is unknown; most are dark, so the ink draws the light dots.
  const lines = colour
    ? halfBlocks(dark).map((line) => BLACK_ON_WHITE + line + RESET)
    : halfBlocks(dark.map((row) => row.map((dot) => !dot)));
  return { lines, width: size };
}
