import type { DockMove } from "../../game/dock.ts";
import type { Cell } from "../../game/grid.ts";
import type { Order } from "../../game/plays/play.ts";
import type { Weapon } from "../../game/rules.ts";

export type TurnCommand =
  & (
    | { readonly type: "fire"; readonly cell: Cell }
    /** A whole turn of any kind. */
    | { readonly type: "order"; readonly order: Order }
    /** A click on the enemy's waters, or cells typed: it marks, aims or fires, as the turn needs. */
    | { readonly type: "point"; readonly cells: readonly Cell[] }
    | { readonly type: "fire-marked" }
    | { readonly type: "arm"; readonly weapon: Weapon | null }
  )
  /** The version that the player saw; what was meant for an earlier turn is refused. */
  & { readonly aimedAt: number | undefined };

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
  /** Gives the match to the opponent, or withdraws it if nobody has joined. */
  | { readonly type: "resign" }
  /** Withdraws an offer, and never gives up a match. */
  | { readonly type: "cancel" };
