import type { Cell } from "../grid.ts";
import { LADDER, STAGES } from "./stages.ts";

/** A player's first try at a position, which is the only one that counts. */
export interface Attempt {
  readonly number: number;
  readonly cell: Cell;
  readonly solved: boolean;
}

export interface Progress {
  readonly tried: number;
  readonly solved: number;
  /** The hardest in which a position was solved, from 1; null if there is none. */
  readonly stage: number | null;
}

export function progressOf(attempts: readonly Attempt[]): Progress {
  const solved = attempts.filter(({ solved }) => solved);
  const furthest = LADDER[solved.reduce((most, { number }) => Math.max(most, number), 0) - 1];
  return {
    tried: attempts.length,
    solved: solved.length,
    stage: furthest ? STAGES.indexOf(furthest.stage) + 1 : null,
  };
}

/** The first position of a set that is still to be tried, looking on from `after` and then round. */
export function nextUntried(attempts: readonly Attempt[], after = 0): number | undefined {
  return LADDER.map((_, step) => (after + step) % LADDER.length + 1)
    .find((number) => attempts.every((attempt) => attempt.number !== number));
}
