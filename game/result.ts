import type { Reason, Verdict } from "./outcome.ts";
import type { PlayerId } from "./player.ts";
import type { Tally } from "./position.ts";
import type { Rules } from "./rules.ts";
import type { Round } from "./setup.ts";

/** One player's line in the record of an ended match. */
export interface Result extends Tally {
  readonly player: PlayerId;
  readonly opponent: PlayerId;
  readonly againstComputer: boolean;
  readonly verdict: Verdict;
  readonly reason: Reason;
  /** Null if the match was not rated. */
  readonly ratingChange: number | null;
}

/** A result with what lists and exports show beside it. */
export interface ResultLine extends Result {
  readonly matchId: number;
  readonly code: string;
  readonly rules: Rules["name"];
  readonly endedAt: number;
  readonly assisted: boolean;
  readonly tournament: number | null;
  readonly round: Round | null;
  /** What the verdict was, if the host has made it void. */
  readonly overruled: Verdict | null;
}

export interface CareerRecord {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly shots: number;
  readonly hits: number;
}
