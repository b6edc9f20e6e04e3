import { completeFleet, randomFleet } from "../deal.ts";
import { type Fleet, missingShips } from "../fleet.ts";
import { CELLS } from "../grid.ts";
import type { Random } from "../random.ts";
import type { Rules } from "../rules.ts";
import { berthsOnBoard } from "../ship.ts";
import { atlasFor, type Entry, firstId } from "./atlas.ts";
import { has } from "./bits.ts";

/** A crowded board may have no room left for the one-cell ships, and nothing to gain by packing. */
const MAX_TRIES = 4;
const ANNEALING_STEPS = 6000;
/** In cells closed. It falls to nothing over the steps. */
const FIRST_TEMPERATURE = 1.5;

/**
 * Perelman's idea: crowd the long ships so that sinking them clears little water, and drop the
 * one-cell ships anywhere in the rest, where only luck can find them.
 */
export function packedFleet(rules: Rules, random: Random): Fleet {
  const long = missingShips([], rules).filter(({ length }) => length > 1);
  for (let tries = 0; tries < MAX_TRIES && long.length > 0; tries++) {
    const berths = crowd(long.map(({ length }) => length), rules, random);
    if (!berths) continue;
    const placed = berths.map(({ cells }, index) => ({ kind: long[index]!.kind, cells }));
    const fleet = completeFleet(placed, rules, random);
    if (fleet) return fleet;
  }
  return randomFleet(rules, random);
}

/** Anneals towards the layout that closes the fewest cells. Nothing if a ship never found room. */
function crowd(lengths: readonly number[], rules: Rules, random: Random): Entry[] | undefined {
  const atlas = atlasFor(rules);
  const choices = lengths.map((length) => berthsOnBoard(length, rules).length);
  const placed: (Entry | undefined)[] = lengths.map(() => undefined);
  /** For each cell, how many ships have it in their halo. */
  const closers = new Int8Array(CELLS.length);
  /** Adds or removes a ship, and says how many more cells are closed for it. */
  const shift = ({ cells, halo }: Entry, by: 1 | -1): number => {
    let change = by * cells.length;
    for (const cell of halo) {
      if (closers[cell] === 0) change++;
      if ((closers[cell]! += by) === 0) change--;
    }
    return change;
  };

  for (let step = 0; step < ANNEALING_STEPS; step++) {
    const ship = step % lengths.length;
    const [length, from] = [lengths[ship]!, placed[ship]];
    const to = atlas.byId[firstId(length) + Math.floor(random() * choices[ship]!)]!;
    if (placed.some((other) => other && other !== from && has(other.closes, to.id))) continue;
    const growth = (from ? shift(from, -1) : 0) + shift(to, 1);
    const temperature = FIRST_TEMPERATURE * (1 - step / ANNEALING_STEPS);
    if (from && random() >= Math.exp(-growth / temperature)) {
      shift(to, -1);
      shift(from, 1);
    } else placed[ship] = to;
  }
  return placed.every((berth) => berth !== undefined) ? placed : undefined;
}
