import type { PlayerId } from "../player.ts";
import type { TournamentState } from "../tournament.ts";
import { isDecided, placesIn } from "./playoff.ts";

export const STEPS = 3;

type Places = Map<PlayerId, number>;

/** The players on each step. A play-off decides it, once its final has been played. */
export function podiumOf(state: TournamentState): Map<number, PlayerId[]> {
  const { standings, ties, entries } = state;
  const scorers = standings.filter(({ points }) => points > 0);
  const all = isDecided(ties)
    ? placesIn(ties)
    : new Map(scorers.map(({ player, rank }) => [player, rank]));
  // A lone final leaves the third step to the best of the rest.
  if (isDecided(ties) && ties.length === 1) {
    const rest = scorers.filter(({ player }) =>
      !all.has(player) && entries.get(player) !== "removed"
    );
    for (const { player, rank } of rest) if (rank === rest[0]!.rank) all.set(player, STEPS);
  }
  const places = withoutRemoved(all, state);
  const placed = [...places.keys()].filter((player) => places.get(player)! <= STEPS);
  return Map.groupBy(placed, (player) => places.get(player)!);
}

export function playoffPlaces(state: Pick<TournamentState, "ties" | "entries">): Places {
  return withoutRemoved(placesIn(state.ties), state);
}

/** Those behind a removed player move up. */
function withoutRemoved(places: Places, { entries }: Pick<TournamentState, "entries">): Places {
  const { true: gone = [], false: kept = [] } = Object.groupBy(
    places,
    ([player]) => `${entries.get(player) === "removed"}` as const,
  );
  return new Map(
    kept.map(([player, place]) => [player, place - gone.filter(([, at]) => at < place).length]),
  );
}
