import { heatMap } from "../game/ai/heat.ts";
import type { Fleet } from "../game/fleet.ts";
import { tallyOf } from "../game/position.ts";
import { Refusal } from "../game/refusal.ts";
import { type Review, reviewMatch } from "../game/review.ts";
import type { BySeat } from "../game/seat.ts";
import type { MatchView } from "../game/view.ts";
import { Cache } from "./cache.ts";
import type { Thinker } from "./thinker.ts";

/** A class's worth. Reviews are not stored, since the same match always gives the same one. */
const CACHED_REVIEWS = 40;
const CACHED_HEAT_MAPS = 100;

export class Reviews {
  readonly #reviews = new Cache<string, Promise<Review>>(CACHED_REVIEWS);
  readonly #heatMaps = new Cache<string, readonly number[]>(CACHED_HEAT_MAPS);

  constructor(private readonly thinker: Thinker) {}

  /** Null for a match that ended before both fleets were locked. */
  of({ setup, position, fleets }: MatchView): Promise<Review> | Refusal | null {
    if (position.phase !== "over") return new Refusal("match-running");
    if (!position.sides.every((side) => side.ready)) return null;
    return this.#reviews.get(
      setup.code,
      () => this.thinker.finish(reviewMatch(setup.rules, fleets as BySeat<Fleet>, position.shots)),
    );
  }

  /** The coach's heat map, worked out once however many tabs and frames show it. */
  heat({ setup, position }: MatchView): readonly number[] {
    const { waters } = position.sides[1];
    const key = `${setup.code} ${tallyOf(position, 0).shots}`;
    return this.#heatMaps.get(key, () => heatMap(waters, setup.rules));
  }
}
