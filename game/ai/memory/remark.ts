import type { Layout } from "../../fleet.ts";
import type { LiveView } from "../../live_view.ts";
import type { Rules } from "../../rules.ts";
import { commonHabits, type HabitName } from "../habits.ts";
import { type LevelName, LEVELS } from "../levels.ts";
import { likelihoodOf } from "../theory.ts";
import { firstUses } from "./memory.ts";
import { originOf, shipsInCommon } from "./repeats.ts";
import { tastesIn } from "./tastes.ts";

/** What Admiral has noticed of a player, once their fleet has been shown. */
export interface Remark {
  readonly kind: "first" | "same" | "turned" | "unmoved" | HabitName | "waters" | "nothing";
  /** How many different fleets it speaks of. */
  readonly fleets: number;
  /** So many ships out of so many bear it out. */
  readonly count: number;
  readonly ships: number;
}

/** A uniform fleet makes any one habit this much likelier less than once in as many times. */
const TELLING_ODDS = 50;

/** The share of its belief that must rest on a player's own habits before it speaks of them. */
const CONVINCED = 0.75;

/** It is for the player alone, after the match: classmates are not handed their habits. */
export function hasRemark({ position, players, seat }: LiveView): boolean {
  return seat !== null && !position.melee && position.phase === "over" &&
    position.sides[seat].ready &&
    players.some((player) =>
      player?.kind === "computer" && LEVELS[player.name as LevelName].knowing
    );
}

export function remarkOn(fleet: Layout, past: readonly Layout[], rules: Rules): Remark {
  const whole = { fleets: 1, count: fleet.length, ships: fleet.length };
  if (past.length === 0) return { ...whole, kind: "first" };
  const origin = originOf(fleet, past, rules);
  if (origin !== "new") return { ...whole, kind: origin };
  const unmoved = Math.max(...past.map((old) => shipsInCommon(fleet, old)));
  if (unmoved > fleet.length / 2) return { ...whole, kind: "unmoved", count: unmoved };

  const fleets = firstUses([...past, fleet], rules);
  const ships = fleets.flat();
  const { name, favours } = commonHabits(rules)
    .map((habit) => ({ ...habit, fit: habit.name ? likelihoodOf(ships, habit) : TELLING_ODDS }))
    .reduce((best, habit) => habit.fit > best.fit ? habit : best);
  const count = ships.filter(({ cells }) => favours(cells)).length;
  const kind = name ?? (hasOwnHabit(fleets, rules) ? "waters" : "nothing");
  return { kind, fleets: fleets.length, count, ships: ships.length };
}

function hasOwnHabit(fleets: readonly Layout[], rules: Rules): boolean {
  const own = tastesIn(fleets, rules).slice(commonHabits(rules).length);
  return own.reduce((sum, { prior }) => sum + prior, 0) > CONVINCED;
}
