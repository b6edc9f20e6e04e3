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

/** A school keyboard has no accents, and a pupil does not type the full stop after an initial. */
function looseKey(name: string): string {
  return nameKey(name).normalize("NFD").replace(/[\u0300-\u036f\p{P}\s]/gu, "");
}

/** The pupil whom a typed name means, if any. */
export function findPupil(pupils: readonly Pupil[], typed: string): Pupil | Refusal | undefined {
  const names = shownNames(pupils);
  for (const keyOf of [nameKey, looseKey]) {
    const key = keyOf(typed);
    const meant = pupils.filter(({ id, name }) => [name, names.get(id)!].map(keyOf).includes(key));
    if (meant.length > 1) return new Refusal("which-pupil", meant[0]!.name);
    if (meant.length === 1) return meant[0];
  }
}
