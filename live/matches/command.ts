import type { DockMove } from "../../game/dock.ts";
import type { Cell } from "../../game/grid.ts";

/** What a seated player can ask for. None names a seat: the door works that out. */
export type Command =
  /** `aimedAt` is the version that the shooter saw; a shot meant for an earlier turn is refused. */
  | { readonly type: "fire"; readonly cell: Cell; readonly aimedAt: number | undefined }
  | { readonly type: "arrange"; readonly move: DockMove }
  /** In the notation; `random` completes the ships placed, or deals anew if they are whole. */
  | { readonly type: "lay"; readonly fleet: string }
  | { readonly type: "lay-last" }
  | { readonly type: "ready" }
  /** Lays a fleet and declares it ready. */
  | { readonly type: "lock-in"; readonly fleet: string }
  | { readonly type: "coach"; readonly on: boolean }
  | { readonly type: "claim" }
  /** Gives the match to the opponent, or withdraws it if nobody has joined. */
  | { readonly type: "resign" }
  /** Withdraws an offer, and never gives up a match. */
  | { readonly type: "cancel" };
