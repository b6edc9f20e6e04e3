import type { Cell } from "../grid.ts";
import type { Random } from "../random.ts";
import { cellsMarked, type Waters } from "../waters.ts";
import { best } from "./choice.ts";
import { chancesOver } from "./heat.ts";
import type { Belief } from "./posterior.ts";

/**
 * Picks a volley as a whole. The likeliest cells lie side by side and would all find the same
 * ship, so a berth stops counting once the volley crosses it. That of a wounded ship counts on:
 * each hit there is a step towards a sinking, which takes a shot from the enemy.
 */
export function spreadVolley(
  beliefs: readonly Belief[],
  waters: Waters,
  shots: number,
  random: Random,
): Cell[] {
  const isHit = (cell: Cell): boolean => waters.marks[cell] === "hit";
  const volley: Cell[] = [];
  while (volley.length < shots) {
    const scores = chancesOver(beliefs, ({ cells }) => cells);
    const free = cellsMarked(waters, "unknown").filter((cell) => !volley.includes(cell));
    const chosen = best(free, (cell) => scores[cell]!, random);
    beliefs = beliefs.filter(({ berth: { cells } }) =>
      !cells.includes(chosen) || cells.some(isHit)
    );
    volley.push(chosen);
  }
  return volley;
}
