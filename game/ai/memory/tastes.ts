// A player whose fleets are new, but placed to the same taste.
import type { Layout } from "../../fleet.ts";
import { around, type Cell, CELLS } from "../../grid.ts";
import type { Rules } from "../../rules.ts";
import type { Berth } from "../../ship.ts";
import { commonHabits } from "../habits.ts";
import { chancesOver } from "../heat.ts";
import { chanceByBerth } from "../posterior.ts";
import { symmetriesOf } from "../symmetry.ts";
import { likelihoodOf, openingOf, type Theory, theoryOf } from "../theory.ts";
import { hasBerth } from "./repeats.ts";

/** The chance that a player changes their ways between two matches. */
const FICKLENESS = 0.1;

/**
 * The common habits and this player's own, each believed as far as it foretold each of their
 * fleets from the ones before. A pattern that is only chance foretells nothing, and so fades.
 */
export function tastesIn(fleets: readonly Layout[], rules: Rules): Theory[] {
  const theoriesAfter = (seen: number): Theory[] => [
    ...commonHabits(rules),
    ...ownHabits(fleets.slice(0, seen), rules),
  ];
  const usual = asShares(theoriesAfter(0).map(({ prior }) => prior));
  const priors = fleets.reduce((before, fleet, seen) => {
    const weights = theoriesAfter(seen).map((each, at) => before[at]! * likelihoodOf(fleet, each));
    return asShares(weights).map((share, at) => (1 - FICKLENESS) * share + FICKLENESS * usual[at]!);
  }, usual);
  return theoriesAfter(fleets.length).map((theory, at) => ({ ...theory, prior: priors[at]! }));
}

function asShares(weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

function ownHabits(fleets: readonly Layout[], rules: Rules): Theory[] {
  const symmetries = symmetriesOf(rules.size);
  const nearby = (cell: Cell): Cell[] => [cell, ...around(cell)];
  const mirrored = (cell: Cell): Cell[] => symmetries.map((symmetry) => symmetry(cell));
  return [
    theoryOf(0.15, sameBerths(fleets, rules), rules),
    theoryOf(0.1, sameWaters(fleets, nearby, rules), rules),
    theoryOf(0.1, sameWaters(fleets, mirrored, rules), rules),
  ];
}

/** For each ship that is moved, this many stay where they have been before. */
const SHIPS_LEFT_IN_PLACE = 2;

function sameBerths(fleets: readonly Layout[], rules: Rules): Theory["oddsOf"] {
  const usual = chanceByBerth(openingOf(rules).beliefs);
  return (berth) => {
    const used = fleets.filter((fleet) => hasBerth(fleet, berth)).length;
    return used * usual(berth) > 0
      ? 1 + SHIPS_LEFT_IN_PLACE * used / fleets.length / usual(berth)
      : 1;
  };
}

/** So many imagined uniform fleets are counted in, so that no cell is ever ruled out. */
const DOUBT = 0.5;

/** Favours the cells whose `likes` have held a ship more often than in uniform fleets. */
function sameWaters(
  fleets: readonly Layout[],
  likes: (cell: Cell) => readonly Cell[],
  rules: Rules,
): Theory["oddsOf"] {
  const usual = chancesOver(openingOf(rules).beliefs, ({ cells }) => cells);
  const held = CELLS.map(() => 0);
  for (const { cells } of fleets.flat()) for (const cell of cells) held[cell]!++;
  const over = (cells: readonly Cell[], values: readonly number[]): number =>
    cells.reduce((sum, cell) => sum + (values[cell] ?? 0), 0);
  const odds = CELLS.map((cell) => DOUBT + over(likes(cell), held) / over(likes(cell), usual));
  return (berth: Berth) => (over(berth, odds) / berth.length) ** 2;
}
