import type { Dock } from "./dock.ts";
import type { Layout } from "./fleet.ts";
import type { Cell } from "./grid.ts";
import { isAgainstComputer, type Position } from "./position.ts";
import type { Weapon } from "./rules.ts";
import type { BySeat, Seat } from "./seat.ts";
import type { Setup } from "./setup.ts";

/** A match as one visitor may know it. Pages, frames and JSON are made from nothing else. */
export interface MatchView {
  readonly setup: Setup;
  readonly position: Position;
  /** Null for a spectator. */
  readonly seat: Seat | null;
  /** The viewer's own ships, with the one in hand. */
  readonly dock: Dock | null;
  /** One's own at any time; the others only when the match is over. */
  readonly fleets: BySeat<Layout | null>;
  /** The cells that the viewer has marked on this turn: a volley, or a weapon's target. */
  readonly marked: readonly Cell[];
  /** Whose board they are on. */
  readonly markedSeat: Seat | undefined;
  /** The weapon that the viewer has taken up on this turn. */
  readonly armed: Weapon | null;
}

/** The coach is for practice: against the computer, outside tournaments. */
export function allowsCoach(setup: Setup, position: Position): boolean {
  return isAgainstComputer(position) && !setup.melee && setup.tournament === undefined;
}
