import type { Level } from "../ai/levels.ts";
import { attack } from "../ai/solo.ts";
import { randomFleet } from "../deal.ts";
import type { Fleet } from "../fleet.ts";
import type { Cell } from "../grid.ts";
import { seededRandom } from "../random.ts";
import { Refusal } from "../refusal.ts";
import type { Rules } from "../rules.ts";
import { allSunk, cellsMarked, strike, UNCHARTED, type Waters } from "../waters.ts";
import { Blunder, parseAnswer, type Question, questionAbout } from "./turn.ts";

/** One new fleet to look on at, or the test's fleets, which are always the same. */
export const TRIAL_KINDS = ["watch", "test"] as const;
export type TrialKind = typeof TRIAL_KINDS[number];

export const TEST_FLEETS = 100;
const TEST_SEED = 1588;

export interface Target {
  readonly fleet: Fleet;
  readonly waters: Waters;
  readonly last?: Cell;
}

/** A program firing at fleets that do not fire back: one shot at each of them in every round. */
export interface Trial {
  readonly kind: TrialKind;
  readonly rules: Rules;
  readonly targets: readonly Target[];
  readonly rounds: number;
}

export function openTrial(kind: TrialKind, rules: Rules, fleets: readonly Fleet[]): Trial {
  return { kind, rules, targets: fleets.map((fleet) => ({ fleet, waters: UNCHARTED })), rounds: 0 };
}

/** One for each fleet still afloat. A game is named by its target's index. */
export function questionsOf({ targets, rules }: Trial): Question[] {
  return targets.flatMap(({ waters }, index) =>
    allSunk(waters, rules) ? [] : questionAbout(String(index), waters, rules)
  );
}

/** `answers` are in the order of the questions. */
export function afterRound(trial: Trial, answers: readonly string[]): Trial | Blunder {
  const { rules } = trial;
  const targets = [...trial.targets];
  let answered = 0;
  for (const [index, target] of targets.entries()) {
    if (allSunk(target.waters, rules)) continue;
    const answer = answers[answered++] ?? "";
    const struck = afterAnswer(target, answer, rules);
    if (struck instanceof Refusal) return new Blunder(String(index), answer, target.waters);
    targets[index] = struck;
  }
  return { ...trial, targets, rounds: trial.rounds + 1 };
}

function afterAnswer({ fleet, waters }: Target, answer: string, rules: Rules): Target | Refusal {
  const cell = parseAnswer(answer);
  if (cell instanceof Refusal) return cell;
  const outcome = strike(waters, cell, fleet, rules);
  return outcome instanceof Refusal ? outcome : { fleet, waters: outcome.waters, last: cell };
}

export function missesAt({ waters }: Target): number {
  return cellsMarked(waters, "miss").length;
}

export function meanMisses({ targets }: Trial): number {
  return targets.reduce((misses, target) => misses + missesAt(target), 0) / targets.length;
}

/**
 * How far apart two tests of one program may lie by luck, 19 times in 20. It is an upper bound,
 * since it also counts the differences between the fleets.
 */
export function noiseIn(trial: Trial): number {
  const [mean, fleets] = [meanMisses(trial), trial.targets.length];
  const squares = trial.targets.reduce((sum, target) => sum + (missesAt(target) - mean) ** 2, 0);
  return 1.96 * Math.sqrt(2 * squares / (fleets - 1) / fleets);
}

/** One fleet for each step of the iterator. */
export function* dealTestFleets(rules: Rules): Generator<void, Fleet[]> {
  const random = seededRandom(TEST_SEED);
  const fleets = [];
  while (fleets.length < TEST_FLEETS) {
    fleets.push(randomFleet(rules, random));
    yield;
  }
  return fleets;
}

/** One shot for each step of the iterator. */
export function* meanMissesOfLevel(
  level: Level,
  fleets: readonly Fleet[],
  rules: Rules,
): Generator<void, number> {
  // Not the fleets' own seed, or the level's guesses could follow the deal.
  const random = seededRandom(TEST_SEED + 1);
  let misses = 0;
  for (const fleet of fleets) {
    for (const result of attack(level.aim, fleet, rules, random)) {
      if (result === "miss") misses++;
      yield;
    }
  }
  return misses / fleets.length;
}
