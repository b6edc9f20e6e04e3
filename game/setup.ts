import type { Contender, PlayerId } from "./player.ts";
import type { Rules } from "./rules.ts";
import type { BySeat, Seat } from "./seat.ts";

/** What the creator of a match or a tournament chooses. */
export interface Terms {
  readonly rules: Rules;
  /** Seconds per shot; 0 is no clock. */
  readonly clock: number;
}

export type Round = "quarter" | "semi" | "final";

/** A match of three to six. */
export interface MeleeTerms {
  /** How many it is opened for. It may begin with fewer. */
  readonly seats: number;
  /** Two teams, which sit alternately. */
  readonly teams: boolean;
}

/** What is fixed before a match's first event. */
export interface Setup extends Terms {
  readonly code: string;
  readonly creator: Contender;
  readonly firstShooter: Seat;
  readonly melee?: MeleeTerms;
  /** Set on a rematch. Between two, the second seat is kept for the same `opponent`. */
  readonly rematch?: { readonly of: string; readonly opponent?: PlayerId };
  /** On a rematch: each seat's wins in the matches that led to it, void ones too. */
  readonly series?: BySeat<number>;
  /** Set on a challenge, whose second seat is kept for this player. */
  readonly challenged?: PlayerId;
  /** Found by its code alone: no list shows it. */
  readonly private?: true;
  /** The creator holds both seats, and shares the screen with a guest. */
  readonly oneScreen?: true;
  /** Set on the melees that the host has dealt the room into. */
  readonly deal?: number;
  readonly tournament?: number;
  /** Set in a tournament's play-off, whose matches earn no points. */
  readonly round?: Round;
  /** Made while questions were on: a person needs a shell to fire, and earns no rating. */
  readonly questions?: true;
  /** Set on an offer made by Quick match, which is for any person who asks for the same. */
  readonly quick?: true;
}

/** The only player who may join, if the second seat is kept for one. */
export function inviteeOf({ challenged, rematch }: Setup): PlayerId | undefined {
  return challenged ?? rematch?.opponent;
}
