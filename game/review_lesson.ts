import { leavesLuck } from "./ai/admiral.ts";
import type { Review } from "./review.ts";
import type { Rules } from "./rules.ts";
import type { Seat } from "./seat.ts";

/**
 * Where one-cell ships have to be searched for, many a poor shot would have been needed later
 * anyway. This share brings the estimate near to what simulated players really lose.
 */
const SHARE_WASTED = 0.6;

/**
 * About how many misses better choices would have saved. Taking a 10% cell instead of a 60% one
 * is half a miss more, whether or not it happened to hit.
 */
export function missesToSave({ plays }: Review, seat: Seat, rules: Rules): number {
  const own = plays.filter((play) => play.seat === seat && play.shots.length > 0);
  const givenAway = own.reduce((sum, { promise, bestPromise }) => sum + bestPromise - promise, 0);
  const misses = own.flatMap(({ shots }) => shots).filter(({ result }) => result === "miss").length;
  return Math.min(misses, givenAway * (leavesLuck(rules) ? SHARE_WASTED : 1));
}
