import { LEVEL_NAMES, type LevelName, LEVELS } from "../../game/ai/levels.ts";
import { dealTestFleets, meanMissesOfLevel } from "../../game/bots/trial.ts";
import type { Fleet } from "../../game/fleet.ts";
import type { Rules } from "../../game/rules.ts";
import type { World } from "../runtime/services.ts";
import type { WorkQueue } from "../runtime/work_queue.ts";

const SLICE_MS = 1;

export type LevelMeans = Partial<Record<LevelName, number>>;

interface Test {
  readonly fleets: Promise<Fleet[]>;
  readonly means: LevelMeans;
}

/** The test's fleets and what each level makes of them, worked out when first asked for. */
export class LevelScores {
  readonly #byRules = new Map<Rules["name"], Test>();

  constructor(private readonly world: World, private readonly workQueue: WorkQueue) {}

  fleets(rules: Rules): Promise<Fleet[]> {
    return this.#test(rules).fleets;
  }

  /** Only the levels that have finished: the strong ones think for some seconds. */
  means(rules: Rules): LevelMeans {
    return this.#test(rules).means;
  }

  #test(rules: Rules): Test {
    let test = this.#byRules.get(rules.name);
    if (!test) {
      test = { fleets: this.workQueue.finish(dealTestFleets(rules)), means: {} };
      this.#byRules.set(rules.name, test);
      this.#measure(test, rules).catch(this.world.report);
    }
    return test;
  }

  async #measure({ fleets, means }: Test, rules: Rules): Promise<void> {
    for (const name of LEVEL_NAMES) {
      means[name] = await this.workQueue.finish(
        inSlices(meanMissesOfLevel(LEVELS[name], await fleets, rules)),
        "levelScores",
      );
    }
  }
}

/** The queue rests after every step, and a weak level's shot takes far less time than the rest. */
function* inSlices<Value>(steps: Iterator<void, Value>): Generator<void, Value> {
  while (true) {
    const until = performance.now() + SLICE_MS;
    do {
      const step = steps.next();
      if (step.done) return step.value;
    } while (performance.now() < until);
    yield;
  }
}
