import type { PlayerId } from "../player.ts";
import { type Attempt, type Progress, progressOf } from "../practice/progress.ts";
import type { CareerRecord } from "../result.ts";
import type { Standing, Tournament } from "../tournament.ts";
import { placesIn, type Tie } from "../tournaments/playoff.ts";
import type { Lesson, Listing, Pupil, SchoolClass } from "./school_class.ts";

export interface PupilRecord extends Pupil {
  readonly rating: number;
  /** Of the matches that they played alone. */
  readonly career: CareerRecord;
  readonly lessons: ReadonlySet<Lesson["id"]>;
  readonly crews: readonly PlayerId[];
  /** At practice positions, alone or in a crew. */
  readonly attempts: readonly Attempt[];
}

export interface HeldTournament {
  readonly tournament: Tournament;
  readonly standings: readonly Standing[];
  readonly ties: readonly Tie[];
}

export interface MarkbookRow extends Listing {
  readonly id: PlayerId;
  /** For each lesson. */
  readonly present: readonly boolean[];
  readonly matches: number;
  readonly wins: number;
  readonly rating: number;
  /** Hits per shot; null before the first shot. */
  readonly accuracy: number | null;
  readonly practice: Progress;
  /** For each tournament; null where they did not enter. */
  readonly points: readonly (number | null)[];
  /** For each tournament: their place in its play-off, or null. */
  readonly places: readonly (number | null)[];
}

export interface Markbook {
  readonly schoolClass: SchoolClass;
  readonly lessons: readonly Lesson[];
  readonly tournaments: readonly HeldTournament[];
  readonly rows: readonly MarkbookRow[];
}

export function markbookRow(
  { id, name, number, rating, career, lessons: attended, crews, attempts }: PupilRecord,
  lessons: readonly Lesson[],
  tournaments: readonly HeldTournament[],
): MarkbookRow {
  const playedAs = new Set([id, ...crews]);
  return {
    id,
    name,
    number,
    present: lessons.map((lesson) => attended.has(lesson.id)),
    matches: career.wins + career.draws + career.losses,
    wins: career.wins,
    rating,
    accuracy: career.shots > 0 ? career.hits / career.shots : null,
    practice: progressOf(attempts),
    points: tournaments.map(({ standings }) => {
      const own = standings.filter(({ player }) => playedAs.has(player));
      return own.length > 0 ? own.reduce((sum, { points }) => sum + points, 0) : null;
    }),
    places: tournaments.map(({ ties }) =>
      [...placesIn(ties)].find(([player]) => playedAs.has(player))?.[1] ?? null
    ),
  };
}
