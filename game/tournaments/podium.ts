import type { PlayerId } from "../player.ts";
import type { TournamentState } from "../tournament.ts";
import { isDecided, placesIn } from "./playoff.ts";

const STEPS = 3;

/** The players on each step. A play-off decides it, once its final has been played. */
export function podiumOf({ standings, ties }: TournamentState): Map<number, PlayerId[]> {
  const scorers = standings.filter(({ points }) => points > 0);
  const places = isDecided(ties)
    ? placesIn(ties)
    : new Map(scorers.map(({ player, rank }) => [player, rank]));
  // A lone final leaves the third step to the best of the rest.
  if (isDecided(ties) && ties.length === 1) {
    const rest = scorers.filter(({ player }) => !places.has(player));
    for (const { player, rank } of rest) if (rank === rest[0]!.rank) places.set(player, STEPS);
  }
  const placed = [...places.keys()].filter((player) => places.get(player)! <= STEPS);
  return Map.groupBy(placed, (player) => places.get(player)!);
}
