import { type Cell, columnOf, rowOf, SIZE } from "../grid.ts";
import { seededRandom } from "../random.ts";
import { boardSize, type Rules } from "../rules.ts";
import { type Berth, type Direction, directionOf } from "../ship.ts";
import { lengthsAfloat, unchartedWaters, type Waters } from "../waters.ts";
import { type Atlas, atlasFor } from "./atlas.ts";
import { type Belief, posterior } from "./posterior.ts";

/** A way of placing ships: some berths are `odds` times likelier than in a uniform fleet. */
interface Habit {
  /** How common the habit is, where placing uniformly counts 1. */
  readonly prior: number;
  readonly odds: number;
  readonly favours: (berth: Berth) => boolean;
}

export function onBorderOf(size: number): (cell: Cell) => boolean {
  return (cell) => [columnOf(cell), rowOf(cell)].some((line) => line === 0 || line === size - 1);
}

export const onBorder = onBorderOf(SIZE);

const lies = (berth: Berth, direction: Direction): boolean =>
  berth.length > 1 && directionOf(berth) === direction;

function habitsOn(size: number): Habit[] {
  const onEdge = onBorderOf(size);
  const halves: ((cell: Cell) => boolean)[] = [
    (cell) => columnOf(cell) < size / 2,
    (cell) => columnOf(cell) >= Math.floor(size / 2),
    (cell) => rowOf(cell) < size / 2,
    (cell) => rowOf(cell) >= Math.floor(size / 2),
  ];
  return [
    { prior: 1, odds: 1, favours: () => true },
    { prior: 0.6, odds: 3.5, favours: (berth) => berth.some(onEdge) },
    { prior: 0.06, odds: 40, favours: (berth) => berth.some(onEdge) },
    { prior: 0.02, odds: 8, favours: (berth) => berth.length > 1 && berth.every(onEdge) },
    { prior: 0.03, odds: 20, favours: (berth) => !berth.some(onEdge) },
    { prior: 0.015, odds: 20, favours: (berth) => lies(berth, "across") },
    { prior: 0.015, odds: 20, favours: (berth) => lies(berth, "down") },
    ...halves.map((half): Habit => ({ prior: 0.005, odds: 20, favours: (b) => b.every(half) })),
  ];
}

const oddsOf = (habit: Habit, berth: Berth): number => habit.favours(berth) ? habit.odds : 1;

/**
 * Turns beliefs about a uniform fleet into beliefs about a person's. Bayes' rule weighs each habit
 * by how well it explains the waters so far, taking the ships to be independent.
 */
export function allowForHabits(beliefs: readonly Belief[], waters: Waters, rules: Rules): Belief[] {
  const sunk = waters.sunk.map(({ cells }) => cells);
  const afloat = lengthsAfloat(waters, rules);

  const theories = tablesFor(rules).map(({ habit, oddsById, meanAtStart }) => {
    const mean = meanOdds(beliefs, oddsById);
    let weight = habit.prior;
    for (const berth of sunk) weight *= oddsOf(habit, berth) / meanAtStart[berth.length]!;
    for (const length of afloat) weight *= mean[length]! / meanAtStart[length]!;
    return { oddsById, mean, weight };
  });
  const totalWeight = theories.reduce((sum, { weight }) => sum + weight, 0);

  return beliefs.map(({ berth, chance }) => {
    let factor = 0;
    for (const { oddsById, mean, weight } of theories) {
      factor += weight * oddsById[berth.id]! / mean[berth.cells.length]!;
    }
    return { berth, chance: chance * factor / totalWeight };
  });
}

/** By length, the odds that a ship's berth is expected to have. */
function meanOdds(beliefs: readonly Belief[], oddsById: Float64Array): Float64Array {
  const [odds, ships] = [new Float64Array(SIZE + 1), new Float64Array(SIZE + 1)];
  for (const { berth, chance } of beliefs) {
    odds[berth.cells.length]! += chance * oddsById[berth.id]!;
    ships[berth.cells.length]! += chance;
  }
  return odds.map((sum, length) => sum / ships[length]! || 1);
}

interface Table {
  readonly habit: Habit;
  readonly oddsById: Float64Array;
  readonly meanAtStart: Float64Array;
}

const OPENING_SAMPLES = 1000;
const tablesByAtlas = new WeakMap<Atlas, readonly Table[]>();

function tablesFor(rules: Rules): readonly Table[] {
  const atlas = atlasFor(rules);
  const tables = tablesByAtlas.get(atlas) ?? drawTables(atlas, rules);
  tablesByAtlas.set(atlas, tables);
  return tables;
}

function drawTables(atlas: Atlas, rules: Rules): Table[] {
  const opening = posterior(unchartedWaters(rules), rules, OPENING_SAMPLES, seededRandom(0));
  return habitsOn(boardSize(rules)).map((habit) => {
    const oddsById = new Float64Array(atlas.size);
    for (const { id, cells } of atlas.entries) oddsById[id] = oddsOf(habit, cells);
    return { habit, oddsById, meanAtStart: meanOdds(opening, oddsById) };
  });
}
