import type { PlayerId } from "../player.ts";
import { Refusal } from "../refusal.ts";
import { nameKey } from "../text.ts";
import type { Pupil } from "./school_class.ts";

/** What each pupil is called on the pages: namesakes get their number from the list, or a count. */
export function shownNames(pupils: readonly Pupil[]): Map<PlayerId, string> {
  const groups = Map.groupBy(pupils.toSorted((a, b) => a.id - b.id), ({ name }) => nameKey(name));
  const taken = new Set(groups.keys());
  const names = new Map<PlayerId, string>();
  for (const namesakes of groups.values()) {
    for (const { id, name, number } of namesakes) {
      let shown = namesakes.length === 1 ? name : `${name} (${number || 1})`;
      for (let count = 2; shown !== name && taken.has(nameKey(shown)); count++) {
        shown = `${name} (${count})`;
      }
      taken.add(nameKey(shown));
      names.set(id, shown);
    }
  }
  return names;
}

/** As in "Ayu & Budi": of each member's name, as few words as tell them from their classmates. */
export function crewName(
  members: readonly PlayerId[],
  names: ReadonlyMap<PlayerId, string>,
): string {
  return members.map((member) => {
    // A member who has left the class is no longer named in it.
    const words = (names.get(member) ?? "…").split(" ");
    const others = [...names].filter(([id]) => id !== member).map(([, name]) =>
      `${nameKey(name)} `
    );
    const starts = words.map((_, index) => words.slice(0, index + 1).join(" "));
    const isUnique = (start: string): boolean =>
      !others.some((other) => other.startsWith(`${nameKey(start)} `));
    return starts.find(isUnique) ?? starts.at(-1);
  }).join(" & ");
}

/** Letters whose stroke or join is no accent to Unicode, as they are typed without it. */
const PLAIN_LETTERS: Record<string, string> = {
  "đ": "d",
  "ð": "d",
  "ħ": "h",
  "ł": "l",
  "ø": "o",
  "ŧ": "t",
  "ŋ": "n",
  "ə": "e",
  "ɛ": "e",
  "ɔ": "o",
  "ɓ": "b",
  "ɗ": "d",
  "ƙ": "k",
  "æ": "ae",
  "œ": "oe",
  "þ": "th",
};

/** A school keyboard has no accents, and a pupil does not type the full stop after an initial. */
function wordsOf(name: string): string[] {
  return nameKey(name).normalize("NFD").replace(/[\u0300-\u036f'’‘`´ʻʼ]/g, "")
    .replace(/[^ -~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter).split(/[\p{P}\s]+/u)
    .filter(Boolean);
}

/** Equal for "Tessa Holloway" and "Holloway, Tessa". */
export function wordsKey(name: string): string {
  return wordsOf(name).sort().join(" ");
}

const looseKey = (name: string): string => wordsOf(name).join("");

/** "O'Neill, Mary-Jo" as it is spoken, with or without its spaces. */
const spokenKey = (name: string): string => looseKey(name.split(",").reverse().join(" "));

const LONGEST_TYPED = 600;

/** The pupil whom a typed name means, if any. */
export function findPupil(pupils: readonly Pupil[], typed: string): Pupil | Refusal | undefined {
  const names = shownNames(pupils);
  for (const keyOf of [nameKey, looseKey, spokenKey, wordsKey]) {
    const key = keyOf(typed.slice(0, LONGEST_TYPED));
    if (key === "") return undefined;
    const meant = pupils.filter(({ id, name }) =>
      keyOf(name) === key || names.get(id) !== name && keyOf(names.get(id)!) === key
    );
    if (meant.length > 1) return new Refusal("which-pupil", meant[0]!.name);
    if (meant.length === 1) return meant[0];
  }
}
