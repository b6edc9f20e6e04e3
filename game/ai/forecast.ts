import { type Cell, CELLS, cellsWithin, columnOf } from "../grid.ts";
import { reachOf } from "../plays/weapons.ts";
import type { Rules, Weapon } from "../rules.ts";
import { lengthsAfloat, type Waters } from "../waters.ts";
import type { Belief } from "./posterior.ts";

/** For some unknown cells, the chance that none of them holds a ship, that one does, and so on. */
export type Forecast = (cells: readonly Cell[]) => number[];

/** Takes the ships to be independent of each other, which is near enough to compare targets. */
export function forecastFrom(beliefs: readonly Belief[], waters: Waters, rules: Rules): Forecast {
  const afloat = lengthsAfloat(waters, rules);
  const crossing = CELLS.map((): number[] => []);
  beliefs.forEach(({ berth }, index) => berth.cells.forEach((cell) => crossing[cell]!.push(index)));
  const held = new Int8Array(beliefs.length);

  return (cells) => {
    const touched: number[] = [];
    for (const cell of cells) {
      for (const index of crossing[cell]!) if (held[index]!++ === 0) touched.push(index);
    }
    /** By length, how many ships are expected to hold one of the cells, two of them, and so on. */
    const expected: number[][] = [];
    for (const length of afloat) expected[length] ??= Array(length + 1).fill(0);
    for (const index of touched) {
      const { berth, chance } = beliefs[index]!;
      expected[berth.cells.length]![held[index]!]! += chance;
      held[index] = 0;
    }
    return afloat.reduce((odds, length) => {
      const twins = afloat.lastIndexOf(length) - afloat.indexOf(length) + 1;
      return addShip(odds, expected[length]!, twins);
    }, [1]);
  };
}

function addShip(odds: readonly number[], expected: readonly number[], twins: number): number[] {
  const touching = expected.reduce((sum, ships) => sum + ships);
  const sum = Array<number>(odds.length + expected.length - 1).fill(0);
  for (let held = 0; held < expected.length; held++) {
    const ships = held === 0 ? Math.max(twins - touching, 0) : expected[held]!;
    const chance = ships / Math.max(twins, touching);
    for (let before = 0; before < odds.length; before++) {
      sum[before + held]! += odds[before]! * chance;
    }
  }
  return sum;
}

export const chanceOfAny = (odds: readonly number[]): number => 1 - odds[0]!;

export const meanCount = (odds: readonly number[]): number =>
  odds.reduce((sum, chance, count) => sum + chance * count, 0);

const bitsLearnt = (odds: readonly number[]): number =>
  odds.reduce((bits, chance) => chance > 0 ? bits - chance * Math.log2(chance) : bits, 0);

/** What a weapon promises: hits from a bomb or a torpedo, and bits of information from a sonar. */
export const PROMISE: Record<Weapon, (odds: readonly number[]) => number> = {
  bomb: meanCount,
  torpedo: chanceOfAny,
  sonar: bitsLearnt,
};

export interface Target {
  readonly cell: Cell;
  readonly reach: readonly Cell[];
}

/** Every different use of a weapon that the rules allow. */
export function targetsFor(weapon: Weapon, waters: Waters, rules: Rules): Target[] {
  return cellsWithin(rules.size)
    .filter((cell) => weapon !== "torpedo" || columnOf(cell) === 0)
    .map((cell) => ({ cell, reach: reachOf(weapon, cell, waters) }))
    .filter(({ reach }) => reach.length > 0);
}
