import type { Emblem } from "./career/emblems.ts";

export type PlayerId = number;
export type ClassId = number;
export type PlayerKind = "person" | "bot" | "computer";

/** All that a match needs to know of a player. Names can change, so they are kept elsewhere. */
export interface Contender {
  readonly id: PlayerId;
  readonly kind: PlayerKind;
}

export interface Player extends Contender {
  /** For the computer, the name of its level. Empty for a player whose name may not be shown. */
  readonly name: string;
  /** False after signing out: the name stays on past results, and is free for others. */
  readonly signedIn: boolean;
  readonly muted: boolean;
  readonly removed: boolean;
  readonly rating: number;
  /** Null for the computer, and for whoever joined while no class was on. */
  readonly classId: ClassId | null;
  /** A guest chose a name; a pupil is on the class list; a crew is pupils who share a PC. */
  readonly role: "guest" | "pupil" | "crew";
  /** Whether the name is the host's to change. */
  readonly nameFixed: boolean;
  /** What a pupil last chose. */
  readonly language: string | null;
  readonly emblem: Emblem;
}

/** With the matches that count in their class, rated or not. */
export interface RatedPlayer extends Player {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

export function canPlay({ signedIn, removed }: Player): boolean {
  return signedIn && !removed;
}
