import { CELLS } from "../grid.ts";
import type { Berth } from "../ship.ts";

/** How much likelier a net is for each cell that it leaves out. */
const THRIFT = 3.7;
const ROUNDS = 12;
/** The part of the last estimate that each round keeps; without it the estimates oscillate. */
const DAMPING = 0.3;

/**
 * A net is a set of cells that crosses every one of these berths: a checkerboard colour for
 * two-cell berths on an empty board, every third diagonal for three, and something ragged once
 * shots have cut the board up. This gives each cell's chance of belonging to a small net.
 *
 * It is a mean-field estimate: a cell can be left out only if, in each berth across it, some other
 * cell is in.
 */
export function netChances(berths: readonly Berth[]): number[] {
  let leftOut = CELLS.map(() => 0.5);
  for (let round = 0; round < ROUNDS; round++) {
    const odds = CELLS.map(() => THRIFT);
    for (const berth of berths) {
      let missed = 1;
      for (const cell of berth) missed *= leftOut[cell]!;
      for (const cell of berth) odds[cell]! *= 1 - missed / leftOut[cell]!;
    }
    leftOut = leftOut.map((last, cell) =>
      DAMPING * last + (1 - DAMPING) * odds[cell]! / (1 + odds[cell]!)
    );
  }
  return leftOut.map((chance) => 1 - chance);
}
