export type PlayerId = number;
export type PlayerKind = "person" | "bot" | "computer";

/** All that a match needs to know of a player. Names can change, so they are kept elsewhere. */
export interface Contender {
  readonly id: PlayerId;
  readonly kind: PlayerKind;
}

export interface Player extends Contender {
  /** For the computer, the name of its level. */
  readonly name: string;
  /** False after signing out: the name stays on past results, and is free for others. */
  readonly signedIn: boolean;
  readonly muted: boolean;
  readonly removed: boolean;
  readonly rating: number;
}

/** With the record of rated matches. */
export interface RatedPlayer extends Player {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}
