import type { Axes } from "../../game/axes.ts";
import type { Layout } from "../../game/fleet.ts";
import type { Cell } from "../../game/grid.ts";
import type { Aim } from "../../game/plays/aim.ts";
import type { Play } from "../../game/plays/play.ts";
import type { Ship } from "../../game/ship.ts";
import type { Waters } from "../../game/waters.ts";

/** All that is drawn on one board. */
export interface Board {
  /** Unique in the page. */
  readonly id: string;
  readonly label: string;
  readonly waters: Waters;
  /** Letters, if it has none. */
  readonly axes?: Axes;
  /** The ships to draw. Each keeps its index for the whole match, so that it can be updated. */
  readonly ships: Layout;
  /** How many ships there may come to be. */
  readonly slots: number;
  /** Whether its cells are the buttons of an enclosing form. */
  readonly clickable: boolean;
  /** Whether the rules have volleys or weapons, which are drawn over the board. */
  readonly overlaid?: boolean;
  /** Whether points go by hits, so that a sinking earns none. */
  readonly scoresHits?: boolean;
  /** The latest turn taken against these waters. Of a single shot, the cell is enough. */
  readonly last?: Play | Cell;
  /** The turn that the viewer is preparing against them. */
  readonly aim?: Aim;
  readonly best?: readonly Cell[];
  readonly heat?: readonly number[];
  readonly placing?: {
    readonly ghost: string;
    readonly allowedFor: (ship: Ship) => readonly Cell[];
  };
}
