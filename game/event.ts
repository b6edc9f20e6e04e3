import type { DockMove } from "./dock.ts";
import type { Fleet } from "./fleet.ts";
import type { Outcome } from "./outcome.ts";
import type { AimMove } from "./plays/aim.ts";
import type { Order } from "./plays/play.ts";
import type { Contender } from "./player.ts";
import type { Seat } from "./seat.ts";

/** One entry in a match's log. These are stored as JSON: add to them, but never change one. */
export type MatchEvent =
  | { readonly type: "join"; readonly player: Contender }
  | { readonly type: "arrange"; readonly seat: Seat; readonly move: DockMove }
  | { readonly type: "ready"; readonly seat: Seat }
  | (Order & { readonly seat: Seat })
  | AimMove
  /** Two at one screen: the player whose move it is has sat down in front of it. */
  | { readonly type: "take-over" }
  | { readonly type: "expire" }
  | { readonly type: "coach"; readonly seat: Seat; readonly on: boolean }
  | { readonly type: "end"; readonly outcome: Outcome };

/** Nobody else hears of these, so even how often they happen stays private. */
export type PrivateEvent = Extract<MatchEvent, { type: "arrange" | "mark" | "arm" }>;

export function isPrivate(event: MatchEvent): event is PrivateEvent {
  return event.type === "arrange" || event.type === "mark" || event.type === "arm";
}

/** Lays a whole fleet and declares it ready. */
export function lockIn(seat: Seat, fleet: Fleet): MatchEvent[] {
  return [{ type: "arrange", seat, move: { type: "lay", layout: fleet } }, { type: "ready", seat }];
}
