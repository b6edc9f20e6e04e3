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

/** Coloured even under NO_COLOR: in the terminal's own colours it is a negative on half of them. */
export function qrCode(text: string): Picture {
  const { data, size } = encode(text, { border: 2 });
  return { lines: halfBlocks(data).map((line) => BLACK_ON_WHITE + line + RESET), width: size };
}
