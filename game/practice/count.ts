import type { Entry } from "../ai/atlas.ts";
import { has } from "../ai/bits.ts";
import { candidates } from "../ai/candidates.ts";
import { waysToSwap } from "../ai/posterior.ts";
import { CELLS } from "../grid.ts";
import type { Rules } from "../rules.ts";
import type { Berth } from "../ship.ts";
import { cellsMarked, lengthsAfloat, type Waters } from "../waters.ts";

/** As many as a pupil can draw, and a page can show. */
export const MOST_LISTED = 12;

/** A way is one placing of all the ships afloat that fits the waters. Twins are not told apart. */
export interface Count {
  readonly ways: number;
  /** For each cell, in how many ways a ship lies on it. */
  readonly covering: readonly number[];
  /** The same for the ships of each length, longest first. */
  readonly byLength: ReadonlyMap<number, readonly number[]>;
  /** Every way, if they are few enough; otherwise none. */
  readonly listed: readonly (readonly Berth[])[];
}

/** About how many placings `countWays` would have to try. */
export function effortToCount(waters: Waters, rules: Rules): number {
  const berths = candidates(waters, rules);
  const afloat = lengthsAfloat(waters, rules);
  const choices = afloat.map((length) => berths.filter((each) => each.cells.length === length));
  return choices.reduce((product, { length }) => product * length, 1) / waysToSwap(afloat);
}

/** Exact, since it goes through every way. Yields after each berth of the longest ship. */
export function* countWays(waters: Waters, rules: Rules): Generator<void, Count> {
  const berths = candidates(waters, rules);
  const afloat = lengthsAfloat(waters, rules);
  const hits = cellsMarked(waters, "hit");
  const byLength = new Map(afloat.map((length) => [length, CELLS.map(() => 0)]));
  const listed: Berth[][] = [];
  const placed: Entry[] = [];

  /** The ways that have the next ship on `berth`, and the rest on berths that are still `free`. */
  function waysWith(berth: Entry, free: readonly Entry[]): number {
    placed.push(berth);
    const ways = placed.length < afloat.length ? waysOnward(berth, free) : wayIfComplete();
    placed.pop();
    const covering = byLength.get(berth.cells.length)!;
    for (const cell of berth.cells) covering[cell]! += ways;
    return ways;
  }

  function waysOnward(last: Entry, free: readonly Entry[]): number {
    // Twins are placed by rising id, so that each way is met once.
    const left = free.filter(({ id, cells }) =>
      !has(last.closes, id) && (cells.length < last.cells.length || id > last.id)
    );
    return left.filter(({ cells }) => cells.length === afloat[placed.length])
      .reduce((ways, berth) => ways + waysWith(berth, left), 0);
  }

  function wayIfComplete(): number {
    if (!hits.every((hit) => placed.some(({ cells }) => cells.includes(hit)))) return 0;
    if (listed.length < MOST_LISTED) listed.push(placed.map(({ cells }) => cells));
    return 1;
  }

  let ways = 0;
  for (const berth of berths.filter(({ cells }) => cells.length === afloat[0])) {
    ways += waysWith(berth, berths);
    yield;
  }
  const covering = CELLS.map((cell) =>
    [...byLength.values()].reduce((sum, counts) => sum + counts[cell]!, 0)
  );
  return { ways, covering, byLength, listed: ways <= MOST_LISTED ? listed : [] };
}
