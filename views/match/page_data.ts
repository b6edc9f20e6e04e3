import type { Player } from "../../game/player.ts";
import { type BySeat, other, type Seat } from "../../game/seat.ts";
import type { MatchView } from "../../game/view.ts";
import { nameOf } from "../format.ts";
import type { Language } from "../language.ts";

/** A match's view, with the facts from outside its log that the page also shows. */
export interface PageData extends MatchView {
  readonly language: Language;
  readonly players: BySeat<Player | null>;
  readonly connected: BySeat<boolean>;
  readonly clock:
    | { readonly msLeft: number; readonly msInAll: number; readonly running: boolean }
    | null;
  readonly canClaim: boolean;
  /** The coach's chances for the enemy's waters. */
  readonly heat?: readonly number[];

  /** While waiting. */
  readonly invitation?: {
    readonly link: string;
    readonly reservedFor: Player | null;
    readonly mayJoin: boolean;
  };
  /** While placing. */
  readonly hasLastFleet?: boolean;
  /** When over. */
  readonly aftermath?: {
    readonly ratingChanges: readonly (number | null)[];
    readonly rematch: { readonly code: string; readonly toAccept: boolean } | null;
  };
}

export function nameAt({ players, language }: PageData, seat: Seat): string {
  const player = players[seat];
  return player ? nameOf(player, language) : "";
}

/** One's own side first; spectators have the creator's there. */
export function seatsInOrder({ seat }: MatchView): BySeat<Seat> {
  return [seat ?? 0, other(seat ?? 0)];
}
