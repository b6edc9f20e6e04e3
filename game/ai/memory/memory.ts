import type { Layout } from "../../fleet.ts";
import type { Rules } from "../../rules.ts";
import type { Waters } from "../../waters.ts";
import { commonHabits } from "../habits.ts";
import { type Belief, beliefsFrom, chanceByBerth, keyOf, type Survey } from "../posterior.ts";
import { openingOf, type Theory, weighTheories } from "../theory.ts";
import { fits, originOf, type Suspect, suspectsAmong } from "./repeats.ts";
import { tastesIn } from "./tastes.ts";

export const FLEETS_REMEMBERED = 8;

/** What an opponent's earlier fleets lead one to expect of the next. */
export interface Memory {
  readonly suspects: readonly Suspect[];
  /** How it would be placed, if it is none of the suspects. */
  readonly tastes: readonly Theory[];
}

/** `past` is oldest first, here and everywhere. */
export function memoryOf(past: readonly Layout[], rules: Rules): Memory {
  if (past.length === 0) return { suspects: [], tastes: commonHabits(rules) };
  return { suspects: suspectsAmong(past, rules), tastes: tastesIn(firstUses(past, rules), rules) };
}

/** A fleet that is used again tells nothing more about its owner's taste. */
export function firstUses(fleets: readonly Layout[], rules: Rules): Layout[] {
  return fleets.filter((fleet, index) => originOf(fleet, fleets.slice(0, index), rules) === "new");
}

/**
 * Bayes' rule between the old fleets and a new one. An old fleet that fits the waters was sure to
 * give them, and a uniform one gives them in only the share of its layouts that still fit.
 */
export function recall(memory: Memory, uniform: Survey, waters: Waters, rules: Rules): Belief[] {
  const fresh = weighTheories(memory.tastes, uniform.beliefs, waters, rules);
  const fitting = memory.suspects.filter(({ ships }) => fits(ships, waters));
  if (fitting.length === 0) return fresh.beliefs;

  const freshWeight = (1 - totalPrior(memory.suspects)) * fresh.likelihood *
    uniform.layouts / openingOf(rules).layouts;
  const total = freshWeight + totalPrior(fitting);
  const suspected = new Map<number, number>();
  for (const { ships, prior } of fitting) {
    for (const key of ships.map(({ cells }) => keyOf(cells))) {
      suspected.set(key, (suspected.get(key) ?? 0) + prior);
    }
  }
  for (const { cells } of waters.sunk) suspected.delete(keyOf(cells));
  const ifFresh = chanceByBerth(fresh.beliefs);
  return beliefsFrom(
    (berth) => (freshWeight * ifFresh(berth) + (suspected.get(keyOf(berth)) ?? 0)) / total,
    rules,
  );
}

function totalPrior(suspects: readonly Suspect[]): number {
  return suspects.reduce((sum, { prior }) => sum + prior, 0);
}
