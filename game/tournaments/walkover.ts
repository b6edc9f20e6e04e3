import type { PlayerId } from "../player.ts";
import type { ResultLine } from "../result.ts";
import type { TournamentState } from "../tournament.ts";

const SHOTS_OF_A_REAL_MATCH = 5;
const REST_MS = 60_000;

/** Whether this player gave the match up, or never came, before it had really begun. */
export function gaveWalkover({ verdict, reason, shots }: ResultLine): boolean {
  const playedOut = reason === "sunk" || reason === "bell";
  return verdict === "loss" && !playedOut && shots < SHOTS_OF_A_REAL_MATCH;
}

/** The matches, by id, whose winner had already had a walkover from the same opponent. */
export function repeatedWalkovers(results: readonly ResultLine[]): Set<number> {
  const byPair = Map.groupBy(
    results.filter(gaveWalkover),
    (lost) => `${lost.player} ${lost.opponent}`,
  );
  return new Set([...byPair.values()].flatMap((all) => all.slice(1).map(({ matchId }) => matchId)));
}

/** A repeated walkover stays a loss for one player, and is nothing to the other. */
export function earnedResults(results: readonly ResultLine[]): ResultLine[] {
  const repeated = repeatedWalkovers(results);
  return results.filter(({ verdict, matchId }) => verdict !== "win" || !repeated.has(matchId));
}

/** Whoever resigns before the match has begun is not paired for a while. `now` is the time of day. */
export function isResting(
  { tournament, results }: TournamentState,
  id: PlayerId,
  now: number,
): boolean {
  const latest = tournament.strict ? results.findLast(({ player }) => player === id) : undefined;
  return latest?.reason === "resigned" && gaveWalkover(latest) && now < latest.endedAt + REST_MS;
}
