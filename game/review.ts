import type { Fleet } from "./fleet.ts";
import type { Cell } from "./grid.ts";
import { gradePlay, type ReviewedPlay } from "./plays/grade.ts";
import { type Play, playsOf } from "./plays/play.ts";
import { resolve } from "./plays/resolve.ts";
import type { Leaver } from "./position.ts";
import { Refusal } from "./refusal.ts";
import type { Rules } from "./rules.ts";
import { type BySeat, bySeat, type Seat, withSeat } from "./seat.ts";
import type { Shot } from "./shot.ts";
import { unchartedWaters, type Waters } from "./waters.ts";

export interface ReviewedShot extends Shot {
  /** The target's waters before the turn that fired the shot. */
  readonly before: Waters;
  readonly heat: readonly number[];
  /**
   * The likeliest cell: the one chosen, if none was likelier. In a volley, the cell that would best
   * have replaced this one. A weapon is graded as a whole, so each of its shots is its own best.
   */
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
  /** The same match turn by turn, sonars included. */
  readonly plays: readonly ReviewedPlay[];
  readonly players: BySeat<PlayerReview>;
}

/** Two chances closer than this may differ only by sampling. */
export const NOISE = 0.04;
const COSTLIEST_SHOWN = 3;

/**
 * `shots` and `specials` are the position's. Yields every few milliseconds, so that a server can
 * get on with other matches in between.
 */
export function* reviewMatch(
  rules: Rules,
  fleets: BySeat<Fleet>,
  shots: readonly Shot[],
  specials: readonly Play[] = [],
  leavers: readonly Leaver[] = [],
): Generator<void, Review> {
  const plays: ReviewedPlay[] = [];
  let waters = bySeat(() => unchartedWaters(rules), fleets.length);
  for (const play of playsOf({ shots, specials })) {
    const { target } = play;
    const outcome = resolve(waters[target], play.order, fleets[target], rules);
    if (outcome instanceof Refusal) {
      throw new Error(`Cannot replay the shot at ${outcome.detail}: ${outcome.code}`);
    }
    plays.push(gradePlay(play, waters[target], rules));
    waters = withSeat(waters, target, outcome.waters);
    yield;
  }
  const reviewed = plays.flatMap(shotsOf);
  return {
    shots: reviewed,
    plays,
    players: bySeat((seat) => {
      const own = playsBeforeLeaving(plays, leavers, seat);
      return judgeShooting(own, own.flatMap(shotsOf), seat);
    }, fleets.length),
  };
}

/** What `hunter` did in a seat after its player had left is not theirs. */
export function playsBeforeLeaving(
  plays: readonly ReviewedPlay[],
  leavers: readonly Leaver[],
  seat: Seat,
): ReviewedPlay[] {
  const end = leavers.find((leaver) => leaver.seat === seat)?.afterShots ?? Infinity;
  return plays.filter(({ first }) => first < end);
}

function shotsOf(play: ReviewedPlay): ReviewedShot[] {
  const { order, before, heat } = play;
  return play.shots.map((shot, index) => {
    const best = order.type === "weapon" ? shot.cell : play.best[index]!;
    return { ...shot, before, heat, best, bestChance: heat[best]!, chance: heat[shot.cell]! };
  });
}

function judgeShooting(
  plays: readonly ReviewedPlay[],
  all: readonly ReviewedShot[],
  seat: Seat,
): PlayerReview {
  // A sonar fires nothing, and what it promises is not counted in hits.
  const own = plays.filter((play) => play.seat === seat && play.shots.length > 0);
  const total = (measure: (play: ReviewedPlay) => number): number =>
    own.reduce((sum, play) => sum + measure(play), 0);
  const expectedHits = total(({ promise }) => promise);
  return {
    accuracy: own.length === 0 ? null : expectedHits / total(({ bestPromise }) => bestPromise),
    luck: total(({ shots }) => shots.filter(({ result }) => result !== "miss").length) -
      expectedHits,
    costliest: costlyShots(all, seat).slice(0, COSTLIEST_SHOWN),
  };
}

/** The indexes of a player's shots that were clearly worse than the best, worst first. */
export function costlyShots(shots: readonly ReviewedShot[], seat: Seat): number[] {
  return shots
    .map((shot, index) => ({ index, seat: shot.seat, cost: shot.bestChance - shot.chance }))
    .filter((shot) => shot.seat === seat && shot.cost > NOISE)
    .sort((a, b) => b.cost - a.cost)
    .map(({ index }) => index);
}

/** Where a review opens: at this seat's costliest shot, or for a watcher at anyone's; else at 1. */
export function costliestMove(review: Review, seat: Seat | null): number {
  const cost = (index: number): number =>
    review.shots[index]!.bestChance - review.shots[index]!.chance;
  const [worst] = (seat === null ? review.players : [review.players[seat]])
    .flatMap(({ costliest }) => costliest).sort((a, b) => cost(b) - cost(a));
  return worst === undefined ? 1 : moveOf(review, worst);
}

/** The turn, counted from 1, that fired the shot with this index. */
export function moveOf({ plays }: Review, index: number): number {
  return plays.findLastIndex(({ first }) => first <= index) + 1;
}
