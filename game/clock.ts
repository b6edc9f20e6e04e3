import type { BySeat, Seat } from "./seat.ts";

/** A match's clock at one moment, as anyone may see it. */
export interface ClockFace {
  readonly msLeft: number;
  readonly msInAll: number;
  readonly running: boolean;
  /** Stopped by the host. */
  readonly paused: boolean;
  /** Who is cut off, if that is why it stands still. */
  readonly waitsFor: Seat | "both" | null;
  /** How much longer it will wait for each player in this match. */
  readonly graceMs: BySeat<number>;
}
