import type { ClassId, PlayerId } from "../player.ts";
import { Refusal } from "../refusal.ts";
import { parseName, tidy } from "../text.ts";

export const MAX_PUPILS = 200;
export const MAX_LIST_BYTES = 256 * 1024;
export const MAX_LISTED_NAME_LENGTH = 60;
const MAX_NUMBER_LENGTH = 30;
export const CREW_SIZES = [2, 3] as const;

export interface SchoolClass {
  readonly id: ClassId;
  readonly name: string;
  readonly usesPins: boolean;
  readonly admitsGuests: boolean;
  readonly archived: boolean;
}

/** One line of a class list. */
export interface Listing {
  readonly name: string;
  /** As the list has it, leading zeros and all; empty if it has none. */
  readonly number: string;
}

export function parseListing(typedName: string, typedNumber: string): Listing | Refusal {
  const [name, number] = [parseName(typedName, MAX_LISTED_NAME_LENGTH), tidy(typedNumber)];
  if (name instanceof Refusal) return name;
  const fits = number.length <= MAX_NUMBER_LENGTH;
  return fits ? { name, number } : new Refusal("text-too-long", String(MAX_NUMBER_LENGTH));
}

/** A player who is on a class list. */
export interface Pupil extends Listing {
  readonly id: PlayerId;
  readonly classId: ClassId;
  readonly pin: string;
}

/** One meeting of a class. */
export interface Lesson {
  readonly id: number;
  readonly classId: ClassId;
  readonly startedAt: number;
}

/** One stay of a pupil in a class. */
export interface Enrolment {
  readonly player: PlayerId;
  /** The class's lessons after this one, and up to `lastLesson`, were theirs to attend. */
  readonly afterLesson: Lesson["id"];
  readonly lastLesson: Lesson["id"] | null;
}

/** A pupil who is no longer on a class's list, with their line as it last stood. */
export interface FormerPupil extends Pupil {
  readonly why: "moved" | "takenOff";
  readonly place: number;
}

export function covers({ afterLesson, lastLesson }: Enrolment, { id }: Lesson): boolean {
  return id > afterLesson && id <= (lastLesson ?? Infinity);
}
