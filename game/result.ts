import type { Reason, Verdict } from "./outcome.ts";
import type { PlayerId } from "./player.ts";
import type { Tally } from "./position.ts";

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
