import type { Cell } from "./grid.ts";
import type { Seat } from "./seat.ts";
import type { ShotResult } from "./waters.ts";

export interface Shot {
  /** Who fired. */
  readonly seat: Seat;
  /** Whose board. */
  readonly target: Seat;
  readonly cell: Cell;
  readonly result: ShotResult;
}
