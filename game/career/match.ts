import type { LevelName } from "../ai/levels.ts";
import { MIN_RATED_SHOTS } from "../rating.ts";
import type { ResultLine } from "../result.ts";

/** `level` is set for the computer. */
export type Rival = ResultLine["rivals"][number] & { readonly level: LevelName | null };

/** A result that counts, as a career sees it. */
export interface CareerMatch extends ResultLine {
  /** Equal for the matches of one day of the calendar. */
  readonly day: string;
  readonly rivals: readonly Rival[];
}

/**
 * Whether the player did enough for the match to earn anything. A named fleet can be lost in a few
 * turns through no fault of its owner; under own rules one can be made to sink at the first shot.
 */
export function isEarnest(match: CareerMatch): boolean {
  const { shots, reason, rules } = match;
  // A melee's fleets may all be sunk by others.
  return shots >= MIN_RATED_SHOTS || reason === "sunk" && rules !== "own" && !isMelee(match);
}

export function isMelee({ rivals }: Pick<ResultLine, "rivals">): boolean {
  return rivals.length > 1;
}

/** Earnest, and not given up by this player. */
export function isFinished(match: CareerMatch): boolean {
  const gaveUp = isMelee(match)
    ? match.leftEarly
    : match.verdict === "loss" && match.reason !== "sunk" && match.reason !== "bell";
  return isEarnest(match) && !gaveUp;
}

/** Own rules can make any feat easy, and so can the coach. */
export function isFairWin(match: CareerMatch): boolean {
  return match.verdict === "win" && isEarnest(match) && !match.assisted && match.rules !== "own";
}
