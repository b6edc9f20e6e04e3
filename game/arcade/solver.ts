import { type Board, GOAL, movableTiles, swappedWithGap } from "./puzzle.ts";

/** 9!, the number of ways to lay out the tiles and the gap. */
const ARRANGEMENTS = 362_880;
const UNREACHED = 255;

/** About a millisecond's work. */
const BOARDS_PER_STEP = 1000;

/** Knows how far every board is from the goal, so each answer is exact and costs a look-up. */
export class Solver {
  private constructor(private readonly distances: Uint8Array) {}

  /** Searches breadth first from the goal, which finds shortest paths since slides can be undone. */
  static *build(): Generator<void, Solver> {
    const distances = new Uint8Array(ARRANGEMENTS).fill(UNREACHED);
    distances[rankOf(GOAL)] = 0;
    let [frontier, searched] = [[GOAL], 0];
    for (let distance = 1; frontier.length > 0; distance++) {
      const reached: Board[] = [];
      for (const board of frontier) {
        for (const tile of movableTiles(board)) {
          const next = swappedWithGap(board, tile);
          const rank = rankOf(next);
          if (distances[rank] !== UNREACHED) continue;
          distances[rank] = distance;
          reached.push(next);
        }
        if (++searched % BOARDS_PER_STEP === 0) yield;
      }
      frontier = reached;
    }
    return new Solver(distances);
  }

  /** Infinite for a board that cannot be solved. */
  fewestMoves(board: Board): number {
    const distance = this.distances[rankOf(board)]!;
    return distance === UNREACHED ? Infinity : distance;
  }

  /** The first move of a shortest solution. */
  bestTile(board: Board): number | undefined {
    const now = this.fewestMoves(board);
    return movableTiles(board).find((tile) => this.fewestMoves(swappedWithGap(board, tile)) < now);
  }
}

/** The board's place among all arrangements in dictionary order: its Lehmer code. */
function rankOf(board: Board): number {
  let rank = 0;
  for (let place = 0; place < board.length; place++) {
    rank *= board.length - place;
    for (let later = place + 1; later < board.length; later++) {
      if (board[later]! < board[place]!) rank++;
    }
  }
  return rank;
}
