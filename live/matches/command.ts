import type { DockMove } from "../../game/dock.ts";
import type { MatchEvent } from "../../game/event.ts";
import type { Cell } from "../../game/grid.ts";
import type { Match } from "../../game/match.ts";
import { orderOf } from "../../game/plays/aim.ts";
import type { Order } from "../../game/plays/play.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Weapon } from "../../game/rules.ts";
import type { Seat } from "../../game/seat.ts";

export type TurnCommand =
  & (
    /** A whole turn of any kind. */
    | { readonly type: "order"; readonly order: Order }
    /** A click on the enemy's waters, or cells typed: it marks, aims or fires, as the turn needs. */
    | { readonly type: "point"; readonly cells: readonly Cell[] }
    | { readonly type: "fire-marked" }
    | { readonly type: "arm"; readonly weapon: Weapon | null }
  )
  /** The version that the player saw; what was meant for an earlier turn is refused. */
  & { readonly aimedAt?: number }
  /** Needed only in a melee. */
  & { readonly target?: Seat };

/** What a seated player can ask for. None names a seat: the door works that out. */
export type Command =
  | TurnCommand
  | { readonly type: "arrange"; readonly move: DockMove }
  /** In the notation; `random` completes the ships placed, or deals anew if they are whole. */
  | { readonly type: "lay"; readonly fleet: string }
  | { readonly type: "lay-last" }
  | { readonly type: "ready" }
  /** Lays a fleet and declares it ready. */
  | { readonly type: "lock-in"; readonly fleet: string }
  | { readonly type: "coach"; readonly on: boolean }
  | { readonly type: "take-over" }
  | { readonly type: "claim" }
  /** Gives the match to the opponent, or leaves a melee. Before it has begun, it is `cancel`. */
  | { readonly type: "resign" }
  /** Withdraws an offer or gets up from a melee's table, and never gives up a match. */
  | { readonly type: "cancel" };

/** The events that a player means by a command on their turn. */
export function turnEvents(match: Match, seat: Seat, command: TurnCommand): MatchEvent[] | Refusal {
  const { turn, turnBegan, version } = match.position;
  const { aimedAt = version, target } = command;
  if (turn === seat && (aimedAt < turnBegan || aimedAt > version)) {
    return new Refusal("stale-turn", String(aimedAt));
  }
  switch (command.type) {
    case "order":
      return [{ ...command.order, seat, target }];
    case "point":
      return pointing(match, seat, target, command.cells);
    case "fire-marked":
      return firingMarked(match, seat);
    case "arm":
      return [{ type: "arm", seat, weapon: command.weapon }];
  }
}

/** A weapon is aimed by one click, so that its reach can be seen, and fired by the next. */
function pointing(
  match: Match,
  seat: Seat,
  target: Seat | undefined,
  cells: readonly Cell[],
): MatchEvent[] | Refusal {
  const { armed, markedSeat, ...view } = match.viewFor(seat);
  const marked = (target ?? markedSeat) === markedSeat ? view.marked : [];
  if (!armed && !match.setup.rules.salvo) return [{ type: "volley", seat, target, cells }];
  if (armed && cells.every((cell) => marked.includes(cell))) return firingMarked(match, seat);
  return cells.map((cell) => ({ type: "mark", seat, target, cell, on: !marked.includes(cell) }));
}

function firingMarked(match: Match, seat: Seat): MatchEvent[] | Refusal {
  const view = match.viewFor(seat);
  const order = orderOf(view);
  if (order) return [{ ...order, seat, target: view.markedSeat }];
  return new Refusal(match.position.turn === seat ? "nothing-marked" : "not-your-turn");
}
