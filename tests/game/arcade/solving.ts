import { GAP, swappedWithGap } from "../../../game/arcade/puzzle.ts";
import { Solver } from "../../../game/arcade/solver.ts";

function buildAtOnce() {
  const steps = Solver.build();
  while (true) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

export const solver = buildAtOnce();

/** The tiles to slide, in order, for a shortest solution. */
export function solutionOf(board) {
  const tile = solver.bestTile(board);
  return tile === undefined ? [] : [tile, ...solutionOf(swappedWithGap(board, tile))];
}

/** The board that a page or a fragment shows. */
export function boardIn(html) {
  const board = Array(9).fill(GAP);
  const tiles = html.matchAll(/value="(\d)" data-row="(\d)" data-column="(\d)"/g);
  for (const [, tile, row, column] of tiles) board[(row - 1) * 3 + (column - 1)] = Number(tile);
  return board;
}
