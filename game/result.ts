import type { Lesson } from "./classes/school_class.ts";
import type { Reason, Verdict } from "./outcome.ts";
import type { Contender, PlayerId } from "./player.ts";
import type { Tally } from "./position.ts";
import type { Rules } from "./rules.ts";
import type { Round } from "./setup.ts";

/** What one seat made of an ended match. It is written once, and never changed. */
export interface Result extends Tally {
  readonly player: PlayerId;
  /** As the match was played, whatever the host made of it afterwards. */
  readonly verdict: Verdict;
  /** From 1, and shared in a draw. Null if the match had no result. */
  readonly place: number | null;
  /** Towards a tournament's standings. */
  readonly points: number;
  /** Whether the match was given up before it had really begun. Only a tournament has walkovers. */
  readonly walkover: boolean;
  /** Whether a melee went on without them. */
  readonly leftEarly: boolean;
  /** Null if the match was not rated. */
  readonly ratingChange: number | null;
}

/** How the host can take a match out of the record: by Void, or by having it played again. */
export type Correction = "void" | "replaced";

/** A result as it stands today: one that has been corrected has no points and no rating. */
export interface ResultLine extends Result {
  readonly matchId: number;
  readonly code: string;
  readonly rules: Rules["name"];
  readonly reason: Reason;
  readonly endedAt: number;
  readonly assisted: boolean;
  readonly lesson: Lesson["id"] | null;
  readonly tournament: number | null;
  readonly round: Round | null;
  /** The other seats, in order. `mate` is 1 for those of the same team. */
  readonly rivals:
    readonly (Contender & Pick<Result, "place" | "score" | "hits"> & { mate: 0 | 1 })[];
  readonly correction: Correction | null;
  /** False with no result, after a correction, and for the winner of a walkover. */
  readonly counts: boolean;
}

/** Of the matches that count. */
export interface CareerRecord {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly shots: number;
  readonly hits: number;
}

/** The verdict that lists and exports give. */
export function verdictOf({ verdict, correction }: ResultLine): Verdict {
  return correction ? "void" : verdict;
}

/** Why a match that was decided does not count, or not for both. */
export function noteOn({ correction, walkover }: ResultLine): Correction | "walkover" | null {
  return correction ?? (walkover ? "walkover" : null);
}
