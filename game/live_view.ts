import type { LevelName } from "./ai/levels.ts";
import type { ClockFace } from "./clock.ts";
import type { Player } from "./player.ts";
import type { ResultLine } from "./result.ts";
import type { BySeat } from "./seat.ts";
import type { MatchView } from "./view.ts";

/** A view, with the facts from outside the match's log that the same visitor may know. */
export interface LiveView extends MatchView {
  readonly players: BySeat<Player | null>;
  readonly connected: BySeat<boolean>;
  readonly clock: ClockFace | null;
  readonly canClaim: boolean;
  /** Whether the viewer has had the match in front of them. */
  readonly opened: boolean;
  /** It waits, with its clock stopped, until all of its players have opened it again. */
  readonly putAside: boolean;
  /** Put aside, and not yet opened by anyone. */
  readonly asideUnopened: boolean;
  /** The viewer has yet to turn up for a tournament match, and `clock` is the time left to do so. */
  readonly mustBegin: boolean;
  /** In a rematch of two: each seat's wins so far, of the matches that count. */
  readonly series?: BySeat<number>;

  /** Until someone has joined: the only player who may join, if the seat is kept for one. */
  readonly reservedFor?: Player;
  /** Until it begins, by seat: for whom a melee's empty seat is kept. */
  readonly keptFor?: readonly (Player | null)[];
  /** While placing. */
  readonly hasLastFleet?: boolean;
  /** When over. */
  readonly aftermath?: {
    /** By seat. Empty if nobody joined, and for two at one screen. */
    readonly results: readonly ResultLine[];
    /** One that the viewer is in, or could join. `invited`: a seat in it is kept for them. */
    readonly rematch:
      | { readonly code: string; readonly toAccept: boolean; readonly invited: boolean }
      | null;
    /** The level above the one that the viewer has just beaten. */
    readonly nextLevel: LevelName | null;
  };
}
