import { type Board, GAP, GOAL, movableTiles, swappedWithGap } from "./puzzle.ts";

/** 9!, the number of ways to lay out the tiles and the gap. */
const ARRANGEMENTS = 362_880;
const UNREACHED = 255;
const PLACES = GOAL.length;

/** For each place of the gap, the places from which a tile can slide into it. */
const NEIGHBOURS = GOAL.map((tile) => {
  const board = swappedWithGap(GOAL, tile);
  return movableTiles(board).map((movable) => board.indexOf(movable));
});

/** Less than a millisecond's work. */
const BOARDS_PER_STEP = 1000;

/** Knows how far every board is from the goal, so each answer is exact and costs a look-up. */
export class Solver {
  private constructor(private readonly distances: Uint8Array) {}

  /** Searches breadth first from the goal, which finds shortest paths since slides can be undone. */
  static *build(): Generator<void, Solver> {
    const distances = new Uint8Array(ARRANGEMENTS).fill(UNREACHED);
    distances[rankOf(GOAL)] = 0;
    // Boards end to end in one buffer: half a million small arrays would cost several times more.
    const queue = new Uint8Array(ARRANGEMENTS / 2 * PLACES);
    queue.set(GOAL);
    const board = [...GOAL];
    for (let searched = 0, queued = 1; searched < queued; searched++) {
      for (let place = 0; place < PLACES; place++) board[place] = queue[searched * PLACES + place]!;
      const [gap, distance] = [board.indexOf(GAP), distances[rankOf(board)]!];
      for (const from of NEIGHBOURS[gap]!) {
        exchange(board, gap, from);
        const rank = rankOf(board);
        if (distances[rank] === UNREACHED) {
          distances[rank] = distance + 1;
          queue.set(board, queued++ * PLACES);
        }
        exchange(board, gap, from);
      }
      if (searched % BOARDS_PER_STEP === 0) yield;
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

function exchange(board: number[], one: number, other: number): void {
  const tile = board[one]!;
  board[one] = board[other]!;
  board[other] = tile;
}

/** The board's place among all arrangements in dictionary order: its Lehmer code. */
function rankOf(board: Board): number {
  let rank = 0;
  for (let place = 0; place < PLACES; place++) {
    rank *= PLACES - place;
    for (let later = place + 1; later < PLACES; later++) {
      rank += Number(board[later]! < board[place]!);
    }
  }
  return rank;
}
