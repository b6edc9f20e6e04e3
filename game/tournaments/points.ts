import { meleeOutcome } from "../melee.ts";
import { type Outcome, type Verdict, verdictFor } from "../outcome.ts";
import { isAgainstComputer, type Position, tallyOf } from "../position.ts";
import type { ResultLine } from "../result.ts";
import { type Seat, SEATS } from "../seat.ts";

const POINTS: Record<Verdict, number> = { win: 2, draw: 1, loss: 0, void: 0 };
const SHOTS_OF_A_REAL_MATCH = 5;

/** A battle goes to the higher score, then to more hits. Anything earlier has no result. */
export function outcomeAtBell(position: Position): Outcome {
  if (position.phase !== "battle") return { winner: null, reason: "abandoned" };
  if (position.melee) return meleeOutcome(position, "bell");
  const [first, second] = [tallyOf(position, 0), tallyOf(position, 1)];
  const lead = first.score - second.score || first.hits - second.hits;
  return { winner: lead === 0 ? null : lead > 0 ? 0 : 1, reason: "bell" };
}

/** Neither side may have fired much, or a loser could cancel a win by resigning. */
export function isWalkover(position: Position): boolean {
  const { winner, reason } = position.outcome!;
  return winner !== null && reason !== "sunk" && reason !== "bell" &&
    SEATS.every((seat) => tallyOf(position, seat).shots < SHOTS_OF_A_REAL_MATCH);
}

/** What an ended match before the bell earns this seat. */
export function pointsFor(position: Position, seat: Seat): number {
  const outcome = position.outcome!;
  const didNothing = outcome.reason === "bell" && tallyOf(position, seat).shots === 0;
  if (didNothing || isWalkover(position)) return 0;
  return POINTS[verdictFor(seat, outcome)] / (isAgainstComputer(position) ? 2 : 1);
}

/** Whoever does this rests for a while, so that resigning is no way to pick an opponent. */
export function resignedEarly({ verdict, reason, shots, counts }: ResultLine): boolean {
  return counts && verdict === "loss" && reason === "resigned" && shots < SHOTS_OF_A_REAL_MATCH;
}
