import type { Seat } from "./seat.ts";

export type Reason =
  | "sunk"
  | "resigned"
  | "time"
  | "away"
  | "no-show"
  | "bell"
  | "host"
  | "declined"
  | "abandoned";

export interface Outcome {
  readonly winner: Seat | null;
  readonly reason: Reason;
}

/** A void match counts for nothing, anywhere. */
export type Verdict = "win" | "draw" | "loss" | "void";

export function verdictFor(seat: Seat, { winner, reason }: Outcome): Verdict {
  if (winner !== null) return winner === seat ? "win" : "loss";
  return reason === "bell" ? "draw" : "void";
}
