// How a pupil is getting on at this moment.

/** What a pupil has on the screen, where that says more than "here". */
export type Activity = "practice" | "review" | "editor" | "arcade";

export interface Pulse {
  readonly activity: Activity | null;
  /** How it is going. */
  readonly score: Score | null;
  readonly alert: "stuck" | "idle" | null;
}

export interface Score {
  readonly of: "positions" | "points" | "shots" | "answers";
  readonly good: number;
  readonly all: number;
}

/** A player's last few answers of each kind, oldest first: 1 for a good one, otherwise 0. */
export type Lately = Partial<Record<Score["of"], string>>;

export const LATELY_KEPT = 4;
export const STUCK_AT = 3;
export const IDLE_MINUTES = 2;

export function isStuck(lately = ""): boolean {
  return lately.replaceAll("1", "").length >= STUCK_AT;
}
