import type { Deal } from "../melee.ts";
import type { PlayerId } from "../player.ts";
import type { Progress } from "../practice/progress.ts";
import type { Score } from "../questions/report.ts";
import type { CareerRecord } from "../result.ts";
import type { Tournament } from "../tournament.ts";
import type { Lesson, Listing, SchoolClass } from "./school_class.ts";

export interface MarkbookRow extends Listing, CareerRecord {
  readonly id: PlayerId;
  /** The pupil is in another class now, and the row is as they left it. */
  readonly moved: boolean;
  /** For each lesson; null for one that was held while they were not in the class. */
  readonly present: readonly (boolean | null)[];
  readonly attended: number;
  /** Like the rest of the career: of the matches that they played alone. */
  readonly matches: number;
  readonly rating: number;
  /** Hits per shot; null before the first shot. */
  readonly accuracy: number | null;
  /** Alone or in a crew. */
  readonly practice: Progress;
  /** For each tournament, with those of their crews; null where they did not enter. */
  readonly points: readonly (number | null)[];
  /** For each tournament: their place in its play-off, or null. */
  readonly places: readonly (number | null)[];
  /** For each deal of melees: their score or their crew's, or null. */
  readonly meleeScores: readonly (number | null)[];
  /** For each lesson with questions: their first tries, alone or in a crew, or null. */
  readonly answers: readonly (Score | null)[];
}

export interface Markbook {
  readonly schoolClass: SchoolClass;
  readonly lessons: readonly Lesson[];
  readonly tournaments: readonly Tournament[];
  readonly deals: readonly Deal[];
  /** The lessons in which questions were answered. */
  readonly quizzes: readonly Lesson[];
  readonly rows: readonly MarkbookRow[];
}
