import { verdictFor } from "./outcome.ts";
import { playersOf, type Position, tallyOf } from "./position.ts";
import { SEATS } from "./seat.ts";
import type { Setup } from "./setup.ts";

export const FIRST_RATING = 1200;
export const MIN_RATED_SHOTS = 10;
export const RATED_PER_PAIR_PER_DAY = 3;
const K_FACTOR = 32;

/**
 * People are rated against people and bots against bots. The minimum of shots and the daily cap
 * stop anyone from farming points off a second name.
 */
export function isRated(setup: Setup, position: Position): boolean {
  const [first, second] = playersOf(position);
  return setup.clock > 0 && !setup.melee && !setup.rules.unrated &&
    position.outcome !== null && verdictFor(0, position.outcome) !== "void" &&
    first?.kind === second?.kind && !(setup.questions && first?.kind === "person") &&
    SEATS.every((seat) => tallyOf(position, seat).shots >= MIN_RATED_SHOTS);
}

/** Elo: what a player gains, and the opponent loses. `earned` is 1, ½ or 0. */
export function ratingGain(rating: number, opponentRating: number, earned: number): number {
  const expected = 1 / (1 + 10 ** ((opponentRating - rating) / 400));
  return Math.round(K_FACTOR * (earned - expected));
}
