import { pick, type Random } from "./random.ts";

/** No look-alikes (0/O, 1/I, 2/Z, 5/S, 6/G, 8/B, U/V), and no vowels to spell rude words with. */
const ALPHABET = [..."CDFHJKMNPQRTVWXY3479"];

export function randomCode(length: number, random: Random): string {
  return Array.from({ length }, () => pick(ALPHABET, random)).join("");
}

/** A code as typed, in either case and perhaps spaced out. */
export function parseCode(typed: string): string {
  if (/^[A-Z0-9]*$/.test(typed)) return typed;
  return typed.normalize("NFKC").replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
}
