import { halfBlocks } from "./half_blocks.ts";

const GLYPHS: Readonly<Record<string, string>> = {
  "0": "### #.# #.# #.# ###",
  "1": ".#. ##. .#. .#. ###",
  "2": "### ..# ### #.. ###",
  "3": "### ..# ### ..# ###",
  "4": "#.# #.# ### ..# ..#",
  "5": "### #.. ### ..# ###",
  "6": "### #.. ### #.# ###",
  "7": "### ..# ..# ..# ..#",
  "8": "### #.# ### #.# ###",
  "9": "### #.# ### ..# ###",
  ".": ". . . . #",
  ":": ". # . # .",
};

/** A numeric address, three lines tall. A name has letters that the font lacks, and gets none. */
export function largeText(text: string): string[] {
  const glyphs = [...text].map((character) => GLYPHS[character]?.split(" "));
  if (!glyphs.every((glyph) => glyph !== undefined)) return [];
  const rows = [0, 1, 2, 3, 4].map((row) => glyphs.map((glyph) => glyph[row]).join("."));
  return halfBlocks(rows.map((row) => [...row].map((dot) => dot === "#")));
}
