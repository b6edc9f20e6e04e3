import type { Gains } from "../../game/career/career.ts";
import type { LiveView } from "../../game/live_view.ts";
import { handOverTo } from "../../game/one_screen.ts";
import type { PlayerId } from "../../game/player.ts";
import { type BySeat, bySeat, type Seat } from "../../game/seat.ts";
import type { MatchView } from "../../game/view.ts";
import type { Language } from "../language.ts";
import { tellApart } from "../short_names.ts";

/** All that a match's page is drawn from. */
export interface PageData extends LiveView {
  readonly viewer: PlayerId | null;
  readonly language: Language;
  /** Begins the link that an offer shows. */
  readonly origin: string;
  /** The coach's chances for the enemy's waters. */
  readonly heat?: readonly number[];
  /** What an ended match added to the viewer's career. */
  readonly gains?: Gains;
}

/** In the order of play, from one's own seat; spectators have the creator's there. */
export function seatsInOrder({ seat, position }: MatchView): BySeat<Seat> {
  const seats = position.sides.length;
  return bySeat((step) => ((seat ?? 0) + step) % seats as Seat, seats);
}

/** Six names leave each little room, so in a melee those that begin alike are told apart. */
export function withTellingNames(view: LiveView): LiveView {
  const { setup, players } = view;
  if (!setup.melee) return view;
  const shorten = tellApart(players.filter((player) => player !== null));
  return {
    ...view,
    players: bySeat((seat) => players[seat] && shorten(players[seat]), players.length),
  };
}

export function sameAim(old: MatchView, now: MatchView): boolean {
  return old.marked === now.marked && old.armed === now.armed;
}

/** Whom the viewer is to give the screen to, if anyone. */
export function nextAtScreen({ setup, position, seat }: MatchView): Seat | null {
  return seat === null ? null : handOverTo(setup, position);
}
