import { formatFleet } from "../../game/fleet.ts";
import type { Match } from "../../game/match.ts";
import { ownTally } from "../../game/melee.ts";
import { placeOf, verdictFor } from "../../game/outcome.ts";
import { hasBegun, hasLeft, playersOf } from "../../game/position.ts";
import { isRated, RATED_PER_PAIR_PER_DAY, ratingGain } from "../../game/rating.ts";
import { type BySeat, bySeat, forTwo, seatsOf } from "../../game/seat.ts";
import { isWalkover, pointsFor } from "../../game/tournaments/points.ts";
import type { Store } from "../../store/store.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

/** Writes the results of an ended match, inside the transaction of its last event. */
export function recordEnd(store: Store, id: number, match: Match, at: number): void {
  const { setup, position, fleets } = match.viewFor(null);
  const outcome = position.outcome!;
  store.matches.finish(id, outcome.reason, position.assisted, at);
  const players = playersOf(position);
  // At one screen there is no telling who played which seat.
  if (!hasBegun(position) || setup.oneScreen) return;

  const changes = ratingChanges(store, match, at);
  const inTournament = setup.tournament !== undefined;
  const results = seatsOf(position).map((seat) => {
    return {
      ...ownTally(position, seat),
      player: players[seat]!.id,
      verdict: verdictFor(seat, outcome),
      place: placeOf(seat, outcome),
      points: inTournament && !setup.round ? pointsFor(position, seat) : 0,
      walkover: inTournament && isWalkover(position),
      leftEarly: hasLeft(position, seat),
      ratingChange: changes?.[seat] ?? null,
      fleet: position.sides[seat].ready ? formatFleet(fleets[seat]!) : null,
    };
  });
  store.results.add(id, results, at);
}

function ratingChanges(
  store: Store,
  { setup, position }: Match,
  at: number,
): BySeat<number> | null {
  if (!isRated(setup, position)) return null;
  const { 0: first, 1: second } = bySeat((seat) =>
    store.players.byId(position.sides[seat].player!.id)!
  );
  const ratedToday = store.record.meetings(first.id, at - DAY_MS).get(second.id)?.rated ?? 0;
  if (first.role === "crew" || second.role === "crew" || ratedToday >= RATED_PER_PAIR_PER_DAY) {
    return null;
  }
  const { winner } = position.outcome!;
  const gain = ratingGain(
    first.rating,
    second.rating,
    winner === null ? 0.5 : Number(winner === 0),
  );
  return forTwo(gain, -gain);
}
