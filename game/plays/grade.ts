// Grades are given no fleet, so hindsight cannot colour them.
import { forecastFrom, PROMISE, targetsFor } from "../ai/forecast.ts";
import { hitChances, steadyBeliefs } from "../ai/heat.ts";
import type { Belief } from "../ai/posterior.ts";
import type { Cell } from "../grid.ts";
import type { Rules } from "../rules.ts";
import { cellsMarked, type Waters } from "../waters.ts";
import type { Play, WeaponOrder } from "./play.ts";
import { reachOf } from "./weapons.ts";

interface Grade {
  /** The hits that the choice promised. For a sonar, the bits of information. */
  readonly promise: number;
  /** The most that a turn of the same kind could have promised. */
  readonly bestPromise: number;
  /** Where to aim for that: a cell for each one chosen, and the same one if none was better. */
  readonly best: readonly Cell[];
}

export interface ReviewedPlay extends Play, Grade {
  /** The target's waters before the turn. */
  readonly before: Waters;
  readonly heat: readonly number[];
}

export function gradePlay(play: Play, before: Waters, rules: Rules): ReviewedPlay {
  const beliefs = steadyBeliefs(before, rules);
  const heat = hitChances(beliefs, before);
  const grade = play.order.type === "weapon"
    ? gradeWeapon(play.order, beliefs, before, rules)
    : gradeCells(play.shots.map(({ cell }) => cell), heat, before);
  return { ...play, before, heat, ...grade };
}

/** The likeliest cell passed over is set against the least likely one chosen, and so on. */
function gradeCells(chosen: readonly Cell[], heat: readonly number[], before: Waters): Grade {
  const passedOver = cellsMarked(before, "unknown").filter((cell) => !chosen.includes(cell))
    .sort((a, b) => heat[b]! - heat[a]!);
  const worstFirst = chosen.toSorted((a, b) => heat[a]! - heat[b]!);
  const best = chosen.map((cell) => {
    const rival = passedOver[worstFirst.indexOf(cell)] ?? cell;
    return heat[rival]! > heat[cell]! ? rival : cell;
  });
  const hitsFrom = (cells: readonly Cell[]): number =>
    cells.reduce((sum, cell) => sum + heat[cell]!, 0);
  return { promise: hitsFrom(chosen), bestPromise: hitsFrom(best), best };
}

function gradeWeapon(
  { weapon, cell }: WeaponOrder,
  beliefs: readonly Belief[],
  before: Waters,
  rules: Rules,
): Grade {
  const forecast = forecastFrom(beliefs, before, rules);
  const promise = PROMISE[weapon](forecast(reachOf(weapon, cell, before)));
  let grade = { promise, bestPromise: promise, best: [cell] };
  for (const target of targetsFor(weapon, before, rules)) {
    const bestPromise = PROMISE[weapon](forecast(target.reach));
    if (bestPromise > grade.bestPromise) grade = { promise, bestPromise, best: [target.cell] };
  }
  return grade;
}
