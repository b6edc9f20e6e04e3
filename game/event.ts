import type { DockMove } from "./dock.ts";
import type { Fleet } from "./fleet.ts";
import type { Outcome, Reason } from "./outcome.ts";
import type { Contender, PlayerId } from "./player.ts";
import type { AimMove } from "./plays/aim.ts";
import type { Order } from "./plays/play.ts";
import type { Seat } from "./seat.ts";

/** Who sits where, before a match begins. All but joining are a melee's. */
export type SeatingEvent =
  /** With no seat named, they take the one that is theirs to take. */
  | { readonly type: "join"; readonly player: Contender; readonly seat?: Seat }
  /** Empties a seat, and keeps it for this player or for nobody. */
  | { readonly type: "clear-seat"; readonly seat: Seat; readonly keptFor?: PlayerId }
  /** Begins with those who are seated. The empty seats go, and the others close up. */
  | { readonly type: "start"; readonly firstShooter: Seat };

/** One entry in a match's log. These are stored as JSON: add to them, but never change one. */
export type MatchEvent =
  | SeatingEvent
  | { readonly type: "arrange"; readonly seat: Seat; readonly move: DockMove }
  | { readonly type: "ready"; readonly seat: Seat }
  | (Order & { readonly seat: Seat; readonly target?: Seat })
  | AimMove
  /** Two at one screen: the player whose move it is has sat down in front of it. */
  | { readonly type: "take-over" }
  /** An excused one passes the turn, and does not count towards a forfeit. */
  | { readonly type: "expire"; readonly excused?: true }
  /** A player goes from a melee that has begun. */
  | { readonly type: "leave"; readonly seat: Seat; readonly reason: Reason }
  | { readonly type: "coach"; readonly seat: Seat; readonly on: boolean }
  | { readonly type: "end"; readonly outcome: Outcome };

/** Nobody else hears of these, so even how often they happen stays private. */
export type PrivateEvent = Extract<MatchEvent, { type: "arrange" | "mark" | "arm" }>;

export function isPrivate(event: MatchEvent): event is PrivateEvent {
  return event.type === "arrange" || event.type === "mark" || event.type === "arm";
}

export function isSeating(event: MatchEvent): event is SeatingEvent {
  return event.type === "join" || event.type === "clear-seat" || event.type === "start";
}

/** Lays a whole fleet and declares it ready. */
export function lockIn(seat: Seat, fleet: Fleet): MatchEvent[] {
  return [{ type: "arrange", seat, move: { type: "lay", layout: fleet } }, { type: "ready", seat }];
}
