import { heatMap } from "../../game/ai/heat.ts";
import type { Fleet } from "../../game/fleet.ts";
import { averageMisses, type Hiding, missesToSink } from "../../game/hiding.ts";
import { tallyOf } from "../../game/position.ts";
import { Refusal } from "../../game/refusal.ts";
import { type Review, reviewMatch } from "../../game/review.ts";
import { type BySeat, bySeat } from "../../game/seat.ts";
import type { MatchView } from "../../game/view.ts";
import { Cache } from "../runtime/cache.ts";
import type { Limits } from "../runtime/limits.ts";
import { SharedWork, type Waiter } from "../runtime/shared_work.ts";
import type { WorkQueue } from "../runtime/work_queue.ts";

/** A class's worth. Reviews are not stored, since the same match always gives the same one. */
const CACHED_REVIEWS = 40;
const CACHED_HEAT_MAPS = 100;

export class Reviews {
  readonly #reviews: SharedWork<Review>;
  readonly #misses: SharedWork<BySeat<number>>;
  readonly #averages: SharedWork<number>;
  readonly #heatMaps = new Cache<string, readonly number[]>(CACHED_HEAT_MAPS);

  constructor(workQueue: WorkQueue, limits: Limits) {
    this.#reviews = new SharedWork(workQueue, limits, CACHED_REVIEWS);
    this.#misses = new SharedWork(workQueue, limits, CACHED_REVIEWS);
    this.#averages = new SharedWork(workQueue, limits, CACHED_REVIEWS);
  }

  /** Null for a match that ended before both fleets were locked. */
  of(view: MatchView, waiter: Waiter): Promise<Review | Refusal> | Refusal | null {
    const { setup, position } = view;
    if (position.phase !== "over") return new Refusal("match-running");
    if (!position.sides.every((side) => side.ready)) return null;
    return this.#reviews.get(
      setup.code,
      waiter,
      () =>
        reviewMatch(
          setup.rules,
          fleetsOf(view),
          position.shots,
          position.specials,
          position.melee?.leavers,
        ),
    );
  }

  /** For a match that has a review. It is ten times the work, so a page asks for it afterwards. */
  async hiding(view: MatchView, waiter: Waiter): Promise<Hiding | Refusal> {
    const { code, rules } = view.setup;

    const misses = await this.#misses.get(
      code,
      waiter,
      function* (): Generator<void, BySeat<number>> {
        const each: number[] = [];
        for (const fleet of fleetsOf(view)) each.push(yield* missesToSink(fleet, rules));
        return bySeat((seat) => each[seat]!, each.length);
      },
    );
    if (misses instanceof Refusal) return misses;
    const average = await this.#averages.get(
      JSON.stringify(rules),
      waiter,
      () => averageMisses(rules),
    );
    return average instanceof Refusal ? average : { misses, average };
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
