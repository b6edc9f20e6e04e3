import { type Random, shuffled } from "../random.ts";

export const SIDE = 3;
export const GAP = 0;

/** The tiles in reading order. */
export type Board = readonly number[];

export const GOAL: Board = [1, 2, 3, 4, 5, 6, 7, 8, GAP];
export const TILES = GOAL.filter((tile) => tile !== GAP);

export const DIRECTIONS = ["up", "down", "left", "right"] as const;
export type Direction = typeof DIRECTIONS[number];

/** Stopping the shuffle on an easy deal must not be a way to the top of the list. */
export const RANKED_FROM = 20;

export interface Puzzle {
  readonly phase: "idle" | "shuffling" | "playing" | "solved";
  readonly board: Board;
  readonly moves: number;
  /** The fewest moves that solve the deal. */
  readonly fewest: number;
  /** The tile that a hint points at, until the next move. */
  readonly hint: number | null;
  readonly hinted: boolean;
}

export const UNTOUCHED: Puzzle = {
  phase: "idle",
  board: GOAL,
  moves: 0,
  fewest: 0,
  hint: null,
  hinted: false,
};

export function isGoal(board: Board): boolean {
  return board.every((tile, place) => tile === GOAL[place]);
}

/** A slide passes a tile over none or two others, so it keeps the inversions even or odd. */
export function isSolvable(board: Board): boolean {
  const tiles = board.filter((tile) => tile !== GAP);
  const inversions = tiles.flatMap((tile, place) => tiles.slice(place).filter((t) => t < tile));
  return inversions.length % 2 === 0;
}

/** Uniform over the solvable boards other than the goal. */
export function deal(random: Random): Board {
  while (true) {
    const board = shuffled(GOAL, random);
    if (isSolvable(board) && !isGoal(board)) return board;
  }
}

/** The tile that would travel in this direction into the gap, if there is one. */
export function tileGoing(board: Board, direction: Direction): number | undefined {
  const gap = board.indexOf(GAP);
  if (direction === "up") return board[gap + SIDE];
  if (direction === "down") return gap < SIDE ? undefined : board[gap - SIDE];
  if (direction === "left") return gap % SIDE === SIDE - 1 ? undefined : board[gap + 1];
  return gap % SIDE === 0 ? undefined : board[gap - 1];
}

export function movableTiles(board: Board): number[] {
  return DIRECTIONS.map((way) => tileGoing(board, way)).filter((tile) => tile !== undefined);
}

export function swappedWithGap(board: Board, tile: number): Board {
  return board.map((other) => other === tile ? GAP : other === GAP ? tile : other);
}

export function shuffle(random: Random): Puzzle {
  return { ...UNTOUCHED, phase: "shuffling", board: deal(random) };
}

export function stop(puzzle: Puzzle, fewest: number): Puzzle {
  return puzzle.phase === "shuffling" ? { ...puzzle, phase: "playing", fewest } : puzzle;
}

/** A tile that cannot move leaves the very same puzzle. */
export function slide(puzzle: Puzzle, tile: number | undefined): Puzzle {
  if (puzzle.phase !== "playing" || tile === undefined) return puzzle;
  if (!movableTiles(puzzle.board).includes(tile)) return puzzle;
  const board = swappedWithGap(puzzle.board, tile);
  const phase = isGoal(board) ? "solved" : "playing";
  return { ...puzzle, phase, board, moves: puzzle.moves + 1, hint: null };
}

export function withHint(puzzle: Puzzle, tile: number | undefined): Puzzle {
  if (puzzle.phase !== "playing" || tile === undefined) return puzzle;
  return { ...puzzle, hint: tile, hinted: true };
}

/** Deals differ in length, so runs are compared by the moves that they wasted. */
export function extraMoves({ moves, fewest }: Puzzle): number {
  return moves - fewest;
}

export function isRanked({ hinted, fewest }: Puzzle): boolean {
  return !hinted && fewest >= RANKED_FROM;
}
