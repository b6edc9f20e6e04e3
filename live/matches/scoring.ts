import { formatFleet } from "../../game/fleet.ts";
import type { Match } from "../../game/match.ts";
import { type Outcome, verdictFor } from "../../game/outcome.ts";
import type { Contender } from "../../game/player.ts";
import { playersOf, tallyOf } from "../../game/position.ts";
import { isRated, ratingGain } from "../../game/rating.ts";
import { type BySeat, other, SEATS } from "../../game/seat.ts";
import type { Store } from "../../store/store.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

/** Writes the results and ratings of an ended match, inside the transaction of its last event. */
export function recordEnd(store: Store, id: number, match: Match, at: number): void {
  const { position, fleets } = match.viewFor(null);
  const outcome = position.outcome!;
  store.matches.finish(id, outcome.reason, position.assisted, at);

  const [first, second] = playersOf(position);
  // At one screen there is no telling who played which seat.
  if (!first || !second || match.setup.oneScreen) return;
  const players = [first, second] as const;
  const isCrew = ({ id }: Contender): boolean => store.players.byId(id)!.role === "crew";
  const rated = !players.some(isCrew) && isRated(
    match.setup,
    position,
    store.results.countRated(first.id, second.id, at - DAY_MS),
  );
  const changes = rated ? ratingChanges(store, players, outcome) : [null, null] as const;

  for (const seat of SEATS) {
    const [player, opponent] = [players[seat], players[other(seat)]];
    const result = {
      ...tallyOf(position, seat),
      player: player.id,
      opponent: opponent.id,
      againstComputer: opponent.kind === "computer",
      verdict: verdictFor(seat, outcome),
      reason: outcome.reason,
      ratingChange: changes[seat],
    };
    const fleet = position.sides[seat].ready ? formatFleet(fleets[seat]!) : null;
    store.results.add(id, seat, result, fleet, at);
    if (result.ratingChange !== null) {
      store.players.recordRated(player.id, result.verdict, result.ratingChange);
    }
  }
}

function ratingChanges(store: Store, players: BySeat<Contender>, outcome: Outcome): BySeat<number> {
  const ratingOf = ({ id }: Contender): number => store.players.byId(id)!.rating;
  const earned = outcome.winner === null ? 0.5 : Number(outcome.winner === 0);
  const gain = ratingGain(ratingOf(players[0]), ratingOf(players[1]), earned);
  return [gain, -gain];
}
