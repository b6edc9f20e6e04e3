import { type Cell, columnOf, rowOf } from "../grid.ts";
import type { Rules } from "../rules.ts";
import { type Berth, type Direction, directionOf } from "../ship.ts";
import { type Atlas, atlasFor } from "./atlas.ts";
import { type Theory, theoryOf } from "./theory.ts";

type Half = "left" | "right" | "top" | "bottom";
export type HabitName = "border" | "alongBorder" | "centre" | Direction | Half;

/** A common way of placing ships: some berths are `odds` times likelier than in a uniform fleet. */
export interface Habit {
  /** None for placing uniformly. */
  readonly name?: HabitName;
  /** How common the habit is, where placing uniformly counts 1. */
  readonly prior: number;
  readonly odds: number;
  readonly favours: (berth: Berth) => boolean;
}

export function onBorderOf(size: number): (cell: Cell) => boolean {
  return (cell) => [columnOf(cell), rowOf(cell)].some((line) => line === 0 || line === size - 1);
}

function habitsOn(size: number): Habit[] {
  const onEdge = onBorderOf(size);
  const lying = (name: Direction): Habit => ({
    name,
    prior: 0.015,
    odds: 20,
    favours: (berth) => berth.length > 1 && directionOf(berth) === name,
  });
  const within = (name: Half, holds: (cell: Cell) => boolean): Habit => ({
    name,
    prior: 0.005,
    odds: 20,
    favours: (berth) => berth.every(holds),
  });
  return [
    { prior: 1, odds: 1, favours: () => true },
    { name: "border", prior: 0.6, odds: 3.5, favours: (berth) => berth.some(onEdge) },
    { name: "border", prior: 0.06, odds: 40, favours: (berth) => berth.some(onEdge) },
    { name: "alongBorder", prior: 0.02, odds: 8, favours: (b) => b.length > 1 && b.every(onEdge) },
    { name: "centre", prior: 0.03, odds: 20, favours: (berth) => !berth.some(onEdge) },
    lying("across"),
    lying("down"),
    within("left", (cell) => columnOf(cell) < size / 2),
    within("right", (cell) => columnOf(cell) >= Math.floor(size / 2)),
    within("top", (cell) => rowOf(cell) < size / 2),
    within("bottom", (cell) => rowOf(cell) >= Math.floor(size / 2)),
  ];
}

const habitsByAtlas = new WeakMap<Atlas, readonly (Habit & Theory)[]>();

/** What is to be expected of a stranger. */
export function commonHabits(rules: Rules): readonly (Habit & Theory)[] {
  const atlas = atlasFor(rules);
  const habits = habitsByAtlas.get(atlas) ?? habitsOn(rules.size).map((habit) => ({
    ...habit,
    ...theoryOf(habit.prior, (berth) => habit.favours(berth) ? habit.odds : 1, rules),
  }));
  habitsByAtlas.set(atlas, habits);
  return habits;
}
