import { randomCode } from "../game/code.ts";
import type { Cell } from "../game/grid.ts";
import type { PlayerId } from "../game/player.ts";
import { dealExercise, type Exercise } from "../game/practice/exercise.ts";
import type { Attempt } from "../game/practice/progress.ts";
import { LADDER } from "../game/practice/stages.ts";
import { seededRandom } from "../game/random.ts";
import type { MaybeRefusal, Refusal } from "../game/refusal.ts";
import { refuseTarget } from "../game/waters.ts";
import type { Limits } from "./runtime/limits.ts";
import type { Services } from "./runtime/services.ts";
import { SharedWork, type Waiter } from "./runtime/shared_work.ts";
import type { WorkQueue } from "./runtime/work_queue.ts";
import type { Settings } from "./settings.ts";

/** A shared set, and a position or two for each pupil who has their own. */
const CACHED_EXERCISES = 120;
const SET_LENGTH = 4;

/** Positions to solve, and each player's tries at them. */
export class Practice {
  readonly #exercises: SharedWork<Exercise>;

  constructor(
    private readonly services: Services,
    private readonly settings: Settings,
    workQueue: WorkQueue,
    limits: Limits,
  ) {
    this.#exercises = new SharedWork(workQueue, limits, CACHED_EXERCISES);
  }

  exercise(set: string, number: number, waiter: Waiter): Promise<Exercise | Refusal> {
    return this.#exercises.get(`${set} ${number}`, waiter, () => dealExercise(set, number));
  }

  /** The set last worked on, until it is done. A new one is the player's own, and survives a reload. */
  currentSet(player: PlayerId): string {
    const sets = this.services.store.attempts.setsOf(player);
    if (sets[0] && sets[0].tried < LADDER.length) return sets[0].set;
    const random = seededRandom(-1 - player);
    let fresh: string;
    do fresh = randomCode(SET_LENGTH, random); while (sets.some(({ set }) => set === fresh));
    return fresh;
  }

  attempts(player: PlayerId, set: string): Attempt[] {
    return this.services.store.attempts.inSet(player, set);
  }

  answer(player: PlayerId, { set, number, waters, right }: Exercise, cell: Cell): MaybeRefusal {
    const { commit, store, time } = this.services;
    const attempt = { number, cell, solved: right.includes(cell) };
    return refuseTarget(waters, cell) ??
      commit((change) => {
        store.attempts.add(player, this.settings.current.lesson, set, attempt, time.wall());
        change.tell("progress");
        return undefined;
      });
  }
}
