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
  /** In a melee of teams, one of the winning team. Null for a draw, and for no result. */
  readonly winner: Seat | null;
  readonly reason: Reason;
  /** By seat, in a melee that has a result. Null for someone whom the host sent away. */
  readonly places?: readonly (number | null)[];
}

/** A void match counts for nothing, anywhere. */
export type Verdict = "win" | "draw" | "loss" | "void";

export function verdictFor(seat: Seat, { winner, reason, places }: Outcome): Verdict {
  if (places) {
    if (places[seat] !== 1) return places[seat] === null ? "void" : "loss";
    return winner === null ? "draw" : "win";
  }
  if (winner !== null) return winner === seat ? "win" : "loss";
  return reason === "bell" ? "draw" : "void";
}

/** From 1; null with no result. */
export function placeOf(seat: Seat, outcome: Outcome): number | null {
  if (outcome.places) return outcome.places[seat] ?? null;
  return { win: 1, draw: 1, loss: 2, void: null }[verdictFor(seat, outcome)];
}
