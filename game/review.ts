import { heatMap } from "./ai/heat.ts";
import type { Fleet } from "./fleet.ts";
import { type Cell, formatCell } from "./grid.ts";
import { Refusal } from "./refusal.ts";
import type { Rules } from "./rules.ts";
import { type BySeat, bySeat, other, type Seat, withSeat } from "./seat.ts";
import type { Shot } from "./shot.ts";
import { strike, UNCHARTED, type Waters } from "./waters.ts";

export interface ReviewedShot extends Shot {
  /** The target's waters before the shot. */
  readonly before: Waters;
  readonly heat: readonly number[];
  /** The likeliest cell: the one chosen, if none was likelier. */
  readonly best: Cell;
  readonly bestChance: number;
  readonly chance: number;
}

export interface PlayerReview {
  /** The chances taken as a share of the best on offer, 0 to 1; null with no shots. */
  readonly accuracy: number | null;
  /** Hits above the number that the chosen cells promised. */
  readonly luck: number;
  /** Up to three indexes into the review's shots, worst first. */
  readonly costliest: readonly number[];
}

export interface Review {
  readonly shots: readonly ReviewedShot[];
  readonly players: BySeat<PlayerReview>;
}

/** Two chances closer than this may differ only by sampling. */
export const NOISE = 0.04;
const COSTLIEST_SHOWN = 3;

/** Yields every few milliseconds, so that a server can get on with other matches in between. */
export function* reviewMatch(
  rules: Rules,
  fleets: BySeat<Fleet>,
  shots: readonly Shot[],
): Generator<void, Review> {
  const reviewed: ReviewedShot[] = [];
  let waters = bySeat(() => UNCHARTED);
  for (const shot of shots) {
    const target = other(shot.seat);
    reviewed.push(grade(shot, waters[target], rules));
    const outcome = strike(waters[target], shot.cell, fleets[target], rules);
    if (outcome instanceof Refusal) {
      throw new Error(`Cannot replay the shot at ${formatCell(shot.cell)}: ${outcome.code}`);
    }
    waters = withSeat(waters, target, outcome.waters);
    yield;
  }
  return { shots: reviewed, players: bySeat((seat) => judgeShooting(reviewed, seat)) };
}

/** Is given no fleet, so hindsight cannot colour a grade. */
function grade(shot: Shot, before: Waters, rules: Rules): ReviewedShot {
  const heat = heatMap(before, rules);
  const chance = heat[shot.cell]!;
  const bestChance = Math.max(...heat);
  const best = chance === bestChance ? shot.cell : heat.indexOf(bestChance);
  return { ...shot, before, heat, best, bestChance, chance };
}

function judgeShooting(all: readonly ReviewedShot[], seat: Seat): PlayerReview {
  const own = all.filter((shot) => shot.seat === seat);
  const total = (measure: (shot: ReviewedShot) => number): number =>
    own.reduce((sum, shot) => sum + measure(shot), 0);
  const expectedHits = total(({ chance }) => chance);
  const costliest = all
    .map((shot, index) => ({ index, seat: shot.seat, cost: shot.bestChance - shot.chance }))
    .filter((shot) => shot.seat === seat && shot.cost > NOISE)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, COSTLIEST_SHOWN);
  return {
    accuracy: own.length === 0 ? null : expectedHits / total(({ bestChance }) => bestChance),
    luck: total(({ result }) => Number(result !== "miss")) - expectedHits,
    costliest: costliest.map(({ index }) => index),
  };
}
