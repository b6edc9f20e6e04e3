import type { Player, PlayerId } from "../player.ts";

export const GAMES = ["puzzle", "river", "supplies"] as const;
export type GameName = typeof GAMES[number];

export interface Run {
  /** Extra moves in the puzzle, crossings of the river, or supplies caught. */
  readonly figure: number;
  readonly ms: number;
}

export interface Best extends Run {
  readonly player: PlayerId;
}

export interface Leader extends Best {
  readonly holder: Player;
}

/** What to multiply a game's figures by so that the smallest is the best. */
export const ORDER: Readonly<Record<GameName, 1 | -1>> = { puzzle: 1, river: 1, supplies: -1 };

/** Between equal figures the shorter time wins. */
export function beats(game: GameName, run: Run, other: Run): boolean {
  return (ORDER[game] * (run.figure - other.figure) || run.ms - other.ms) < 0;
}
