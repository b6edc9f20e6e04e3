import unhomoglyph from "unhomoglyph";
import { nameKey } from "./text.ts";

/**
 * Two names look alike if they share one of these. They are Unicode's "skeletons" (UTS 39) of the
 * name in small letters, in capitals and as typed, since case hides some likenesses and makes others.
 */
export function looksOf(name: string): [small: string, capitals: string, typed: string] {
  const key = nameKey(name);
  return [skeleton(key), `^${skeleton(key.toUpperCase())}`, `=${skeleton(name)}`];
}

/** Unicode takes "m" for "rn", but Ema and Erna are two real names. */
function skeleton(text: string): string {
  return [...text.normalize("NFD")].map((letter) => unhomoglyph(letter).replace("rn", "m")).join(
    "",
  );
}
