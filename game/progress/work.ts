// What pupils did in a lesson, as the teacher counts it.
import type { Lesson, Listing, SchoolClass } from "../classes/school_class.ts";
import type { PlayerId } from "../player.ts";
import { POINT_VERDICTS } from "./points.ts";

/** In the order of the exports' columns. */
export const COUNTS = [
  "tried",
  "solved",
  ...POINT_VERDICTS,
  "matches",
  "wins",
  "shots",
  "hits",
  "asked",
  "right",
] as const;

export type Count = typeof COUNTS[number];
export type Work = Readonly<Record<Count, number>>;

/** A lesson, or with no class on, a day. */
export interface Period {
  readonly lesson: Lesson | null;
  readonly startedAt: number;
}

export interface ReportRow extends Listing {
  readonly id: PlayerId;
  /** The pupil, and then the crews whose work is theirs too. */
  readonly playedAs: readonly PlayerId[];
  /** Null if they were not in the class then. */
  readonly present: boolean | null;
  readonly work: Work;
}

export interface Report extends Period {
  readonly rows: readonly ReportRow[];
}

export interface TermReport {
  readonly schoolClass: SchoolClass;
  /** Oldest first. */
  readonly lessons: readonly (Report & { readonly lesson: Lesson })[];
}

/** One player's lessons, oldest first. */
export type OwnWork = readonly { readonly startedAt: number; readonly work: Work }[];

export function sumOf(parts: readonly Partial<Work>[]): Work {
  return Object.fromEntries(
    COUNTS.map((count) => [count, parts.reduce((sum, part) => sum + (part[count] ?? 0), 0)]),
  ) as Work;
}

/** Whether the lesson was the pupil's to attend, or they did something in it all the same. */
export function belongsInReport({ present, work }: ReportRow): boolean {
  return present !== null || COUNTS.some((count) => work[count] > 0);
}

export function pointsTyped(work: Work): number {
  return POINT_VERDICTS.reduce((sum, verdict) => sum + work[verdict], 0);
}
