import type { PlayerId } from "./player.ts";
import type { Position } from "./position.ts";
import { type BySeat, bySeat, forTwo } from "./seat.ts";
import { inviteeOf, type Setup } from "./setup.ts";

/** Each seat's wins in a run of rematches as they were played, this match included. */
export function seriesAsPlayed(
  { series = forTwo(0, 0) }: Setup,
  { outcome }: Position,
): BySeat<number> {
  return bySeat((seat) => series[seat] + Number(outcome?.winner === seat));
}

/** Of a rematch. `voidWinners` has a player for each of those wins that no longer counts. */
export function seriesScore(
  setup: Setup,
  position: Position,
  voidWinners: readonly PlayerId[],
): BySeat<number> {
  const wins = seriesAsPlayed(setup, position);
  const players = forTwo(setup.creator.id, inviteeOf(setup));
  return bySeat((seat) => wins[seat] - voidWinners.filter((id) => id === players[seat]).length);
}
