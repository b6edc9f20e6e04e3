import type { DockMove } from "./dock.ts";
import type { Fleet } from "./fleet.ts";
import type { Cell } from "./grid.ts";
import type { Outcome } from "./outcome.ts";
import type { Order } from "./plays/play.ts";
import type { Contender } from "./player.ts";
import type { Seat } from "./seat.ts";

/** One entry in a match's log. These are stored as JSON: add to them, but never change one. */
export type MatchEvent =
  | { readonly type: "join"; readonly player: Contender }
  | { readonly type: "arrange"; readonly seat: Seat; readonly move: DockMove }
  | { readonly type: "ready"; readonly seat: Seat }
  | (Order & { readonly seat: Seat })
  /** Adds a cell to the volley being prepared, or takes it out. Private, like `arrange`. */
  | { readonly type: "mark"; readonly seat: Seat; readonly cell: Cell; readonly on: boolean }
  | { readonly type: "expire" }
  | { readonly type: "coach"; readonly seat: Seat; readonly on: boolean }
  | { readonly type: "bell" }
  | { readonly type: "end"; readonly outcome: Outcome };

/** Lays a whole fleet and declares it ready. */
export function lockIn(seat: Seat, fleet: Fleet): MatchEvent[] {
  return [{ type: "arrange", seat, move: { type: "lay", layout: fleet } }, { type: "ready", seat }];
}
