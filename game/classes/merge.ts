// Which pupil each row of a pasted list is, and what the class's list becomes.

import type { PlayerId } from "../player.ts";
import { nameKey } from "../text.ts";
import { mayBeRowNumber } from "./list.ts";
import { wordsKey } from "./names.ts";
import { type Listing, MAX_LISTED_NAME_LENGTH, type Pupil } from "./school_class.ts";

/** A class as it stands. */
export interface Roll {
  readonly listed: readonly Pupil[];
  /** Those who have left it, and could come back. */
  readonly former: readonly Pupil[];
  /** Those of the former who now belong to another class. */
  readonly elsewhere?: readonly Pupil[];
}

export interface PastedPupil extends Listing {
  /** Who the host says that this is. */
  readonly answer?: PlayerId | "new";
}

export interface Link {
  /** The line as it will be saved. */
  readonly listing: Listing;
  /** Nobody, for a new pupil. */
  readonly pupil: Pupil | undefined;
  /** Whom the host may say that it is. */
  readonly candidates: readonly Pupil[];
  /** Set until the host has said, where the number and the name disagree or leave a choice. */
  readonly isDoubtful: boolean;
  readonly isAnswered: boolean;
}

export interface Merge {
  /** One for each pasted pupil. */
  readonly links: readonly Link[];
  readonly unlisted: readonly Pupil[];
  /** Whether the text is the class's new list, and not a few pupils to add to it. */
  readonly isWhole: boolean;
}

type Guess = Omit<Link, "listing" | "isAnswered">;

const FEW = 12;

export function planMerge(
  roll: Roll,
  pasted: readonly PastedPupil[],
  bySchoolNumber: boolean,
): Merge {
  const known = [...roll.listed, ...roll.former];
  const guesses = guess(roll, pasted, bySchoolNumber).map((guessed, at): Guess => {
    const { answer } = pasted[at]!;
    const pupil = known.find(({ id }) => id === answer);
    if (pupil || answer === "new") return { ...guessed, pupil, isDoubtful: false };
    // An old list, or a new pupil of the same name, must not take someone out of another class.
    const moved = roll.elsewhere?.find((each) => each === guessed.pupil);
    return moved
      ? { pupil: undefined, candidates: [moved, ...guessed.candidates], isDoubtful: true }
      : guessed;
  });
  const claims = Map.groupBy(guesses, ({ pupil }) => pupil);
  const inQuestion = new Set(guesses.flatMap((each) => each.isDoubtful ? each.candidates : []));
  const unlisted = roll.listed.filter((pupil) => !claims.has(pupil) && !inQuestion.has(pupil));
  const isWhole = unlisted.length === 0 ||
    unlisted.length * 2 <= roll.listed.length && pasted.length > 1;
  let last = isWhole ? 0 : lastRowNumber(roll.listed);

  const links = guesses.map(({ pupil, candidates, isDoubtful }, at): Link => {
    const { name, number, answer } = pasted[at]!;
    const isRowNumber = (old: string): boolean =>
      mayBeRowNumber(old, known.length) ||
      !bySchoolNumber && pasted.some((other) => other.number === old);
    const keepsOwn = pupil?.number && !(bySchoolNumber && number) &&
      (!isWhole && !number || !isRowNumber(pupil.number));
    if (isWhole || !keepsOwn && !number) last++;
    const isShared = pupil !== undefined && claims.get(pupil)!.length > 1;
    // Someone who seems new may be one of the missing, under another spelling.
    const others = !pupil && isWhole && unlisted.length <= FEW ? unlisted : [];
    return {
      listing: { name, number: keepsOwn ? pupil.number : number || String(last) },
      pupil: isShared ? undefined : pupil,
      candidates: [...new Set([...candidates, ...pupil ? [pupil] : others])],
      isDoubtful: isDoubtful || isShared,
      isAnswered: answer !== undefined,
    };
  });
  return { links, unlisted, isWhole };
}

function lastRowNumber(pupils: readonly Listing[]): number {
  const counted = pupils.filter(({ number }) => mayBeRowNumber(number, pupils.length + FEW));
  return Math.max(pupils.length, ...counted.map(({ number }) => Number(number)));
}

/** The pupils who are no longer listed and stay, numbered on from the last row if they need it. */
export function stayers(
  { links, unlisted, isWhole }: Merge,
  leaving: ReadonlySet<PlayerId>,
): Pupil[] {
  const listings = links.map(({ listing }) => listing);
  let last = lastRowNumber(listings);
  return unlisted.filter(({ id }) => !leaving.has(id)).map((pupil) => {
    const clashes = isWhole && listings.some(({ number }) => number === pupil.number);
    return clashes ? { ...pupil, number: String(++last) } : pupil;
  });
}

/** A preview also has the names that are too long to save. */
const startOf = ({ name }: Listing): string => name.slice(0, 2 * MAX_LISTED_NAME_LENGTH);

/** A spreadsheet drops the noughts in front. */
const numberKey = (number: string): string => number.toLowerCase().replace(/^0+/, "");

function guess(
  { listed, former }: Roll,
  pasted: readonly Listing[],
  bySchoolNumber: boolean,
): Guess[] {
  const known = [...listed, ...former];
  const byNumber = Map.groupBy(known, ({ number }) => numberKey(number));
  const words = new Map([...known, ...pasted].map((each) => [each, wordsKey(startOf(each))]));
  const byWords = Map.groupBy(known, (pupil) => words.get(pupil));
  const holders = ({ number }: Listing): Pupil[] =>
    bySchoolNumber && number ? byNumber.get(numberKey(number)) ?? [] : [];
  const namesakes = (row: Listing): Pupil[] => byWords.get(words.get(row)) ?? [];
  const hasOwnNumber = ({ number }: Pupil): boolean => !mayBeRowNumber(number, known.length);

  const sure = new Map<Listing, Pupil>();
  for (const row of pasted) {
    const both = holders(row).find((pupil) => namesakes(row).includes(pupil));
    if (both) sure.set(row, both);
  }
  const taken = new Set(sure.values());
  const free = (pupils: readonly Pupil[]): Pupil[] => pupils.filter((pupil) => !taken.has(pupil));
  const open = pasted.filter((row) => !sure.has(row));
  const openByWords = Map.groupBy(open, (row) => words.get(row));
  // As when last month's list had the NIS, and this one has the NISN.
  const isRenumbered = pasted.every((row) => holders(row).length === 0) &&
    pasted.filter((row) => namesakes(row).length > 0).length > Math.max(2, listed.length / 2);
  const keys = new Map([...known, ...open].map((each) => [each, nameKey(startOf(each))]));

  return pasted.map((row): Guess => {
    const is = (pupil?: Pupil, candidates: Pupil[] = []): Guess => ({
      pupil,
      candidates,
      isDoubtful: false,
    });
    const ask = (candidates: Pupil[]): Guess => ({
      pupil: undefined,
      candidates,
      isDoubtful: true,
    });
    if (sure.has(row)) return is(sure.get(row));
    const named = free(namesakes(row));
    const holder = free(holders(row))[0];
    const isNamedElsewhere = holder && openByWords.has(words.get(holder));
    if (holder && hasOwnNumber(holder)) {
      return named.length > 0 || isNamedElsewhere ? ask([holder, ...named]) : is(holder);
    }
    if (named.length === 0) return holder && !isNamedElsewhere ? ask([holder]) : is();
    if (bySchoolNumber && row.number && !isRenumbered && named.some(hasOwnNumber)) {
      return ask(named);
    }

    // Namesakes are told apart by their spelling, and then by their order, if none has come or gone.
    const rows = openByWords.get(words.get(row))!;
    const alike = <T extends Listing>(all: T[]): T[] =>
      all.filter((each) => keys.get(each) === keys.get(row));
    const [pupils, rivals] = alike(named).length > 0 ? [alike(named), alike(rows)] : [named, rows];
    const present = pupils.filter((pupil) => listed.includes(pupil));
    const pool = [present, pupils].find(({ length }) => length === rivals.length);
    return pool ? is(pool[rivals.indexOf(row)], named) : ask(named);
  });
}
