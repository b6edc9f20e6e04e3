import type { Player, PlayerId } from "../game/player.ts";

/** A tile, or a row of the wall, has room for this many letters, however wide they are. */
const SURELY_SHOWN = 10;
/** How much of the part in which two names differ should be seen. */
const TELLING = 3;

/**
 * For places that cut a long name short. Where two would then look alike, the words that they share
 * become initials: Muhammad Rizky and Muhammad Fajar are M. Rizky and M. Fajar.
 */
export function tellApart(players: readonly Player[]): <P extends Player>(player: P) => P {
  const sorted = [...new Map(players.map(({ id, name }) => [id, name]))]
    .map(([id, name]) => ({ id, letters: [...name], key: [...name.toLowerCase()] }))
    .sort((a, b) => a.key.join("") < b.key.join("") ? -1 : 1);
  const shortened = sorted.map(({ id, letters, key }, index) => {
    const neighbours = [sorted[index - 1], sorted[index + 1]];
    const shared = Math.max(...neighbours.map((other) => sharedLength(key, other?.key ?? [])));
    return { id, name: shorten(letters, shared) };
  });
  // Muhammad Rizky and Mohammad Rizky are better left as they are.
  const names = new Map<PlayerId, string>(
    [...Map.groupBy(shortened, ({ name }) => name).values()]
      .flatMap((alike) => alike.length === 1 ? [[alike[0]!.id, alike[0]!.name]] : []),
  );
  return (player) => ({ ...player, name: names.get(player.id) ?? player.name });
}

function sharedLength(a: readonly string[], b: readonly string[]): number {
  const differing = a.findIndex((letter, index) => letter !== b[index]);
  return differing === -1 ? a.length : differing;
}

function shorten(letters: readonly string[], shared: number): string {
  const needed = Math.min(shared + TELLING, letters.length);
  if (needed <= SURELY_SHOWN) return letters.join("");
  const words = letters.slice(0, needed).join("").trimEnd().split(" ");
  const rest = letters.join("").slice(words.join(" ").length);
  const sharedWords =
    letters.slice(0, Math.min(shared + 1, letters.length)).join("").split(" ").length - 1;
  const fits = (): boolean => [...words.join(" ")].length <= SURELY_SHOWN;
  for (let index = 0; index < Math.min(sharedWords, words.length - 1) && !fits(); index++) {
    words[index] = `${[...words[index]!][0]}.`;
  }
  if (fits()) return words.join(" ") + rest;
  const head = [...words.join(" ")];
  return `${head.slice(0, TELLING).join("")}…${
    head.slice(TELLING + 1 - SURELY_SHOWN).join("")
  }${rest}`;
}
