import { heatMap } from "../../game/ai/heat.ts";
import type { Fleet } from "../../game/fleet.ts";
import { averageMisses, type Hiding, missesToSink } from "../../game/hiding.ts";
import { tallyOf } from "../../game/position.ts";
import { Refusal } from "../../game/refusal.ts";
import { type Review, reviewMatch } from "../../game/review.ts";
import type { BySeat } from "../../game/seat.ts";
import type { MatchView } from "../../game/view.ts";
import { Cache } from "../runtime/cache.ts";
import type { WorkQueue } from "../runtime/work_queue.ts";

/** A class's worth. Reviews are not stored, since the same match always gives the same one. */
const CACHED_REVIEWS = 40;
const CACHED_HEAT_MAPS = 100;

export class Reviews {
  readonly #reviews = new Cache<string, Promise<Review>>(CACHED_REVIEWS);
  readonly #hidings = new Cache<string, Promise<Hiding>>(CACHED_REVIEWS);
  readonly #heatMaps = new Cache<string, readonly number[]>(CACHED_HEAT_MAPS);
  #lastHiding: Promise<unknown> = Promise.resolve();

  constructor(private readonly workQueue: WorkQueue) {}

  /** Null for a match that ended before both fleets were locked. */
  of(view: MatchView): Promise<Review> | Refusal | null {
    const { setup, position } = view;
    if (position.phase !== "over") return new Refusal("match-running");
    if (!position.sides.every((side) => side.ready)) return null;
    const grade = (): Promise<Review> =>
      this.workQueue.finish(
        reviewMatch(setup.rules, fleetsOf(view), position.shots, position.specials),
      );
    return this.#reviews.get(setup.code, grade);
  }

  /**
   * For a match that has a review. It is ten times the work, so matches take it one at a time, and
   * a class that opens its reviews at the bell has the rest of them at once.
   */
  hiding(view: MatchView): Promise<Hiding> {
    const misses = (fleet: Fleet): Promise<number> =>
      this.workQueue.finish(missesToSink(fleet, view.setup.rules));
    const [first, second] = fleetsOf(view);
    return this.#hidings.get(view.setup.code, () => {
      const both = this.#lastHiding.then(async (): Promise<Hiding> => ({
        misses: await Promise.all([misses(first), misses(second)]),
        average: await this.workQueue.finish(averageMisses(view.setup.rules)),
      }));
      this.#lastHiding = both.catch(() => {});
      return both;
    });
  }

  /** The coach's heat map, worked out once however many tabs and frames show it. */
  heat({ setup, position }: MatchView): readonly number[] {
    const { waters } = position.sides[1];
    const key = `${setup.code} ${tallyOf(position, 0).shots} ${waters.sounding?.cell}`;
    return this.#heatMaps.get(key, () => heatMap(waters, setup.rules));
  }
}

/** Both were checked when they were locked, and an ended match shows both to anyone. */
function fleetsOf({ fleets }: MatchView): BySeat<Fleet> {
  return fleets as BySeat<Fleet>;
}
