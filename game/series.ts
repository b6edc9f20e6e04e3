import type { Position } from "./position.ts";
import { type BySeat, bySeat, forTwo } from "./seat.ts";
import type { Setup } from "./setup.ts";

/** Each seat's wins in a run of rematches, this match included once it has a winner. */
export function seriesScore(
  { series = forTwo(0, 0) }: Setup,
  { outcome }: Position,
): BySeat<number> {
  return bySeat((seat) => series[seat] + Number(outcome?.winner === seat));
}
