import type { Random } from "../../game/random.ts";
import type { Database } from "../../store/database.ts";
import { Store } from "../../store/store.ts";
import { type Commit, committer } from "./commit.ts";
import { Hub, type Topic } from "./hub.ts";
import type { Time } from "./time.ts";

/** What the server takes from the world, so that tests can stand in for it. */
export interface World {
  readonly time: Time;
  readonly random: Random;
  /** Tells the host of a failure that the server survives. */
  readonly report: (error: unknown) => void;
}

/** What nearly everything in live/ needs. */
export interface Services extends World {
  readonly store: Store;
  readonly hub: Pick<Hub, "on">;
  readonly commit: Commit;
  /** Commits the news of something that is never stored, such as who is connected. */
  readonly announce: (...topics: Topic[]) => void;
  /** To be called after a commit that deleted something private. */
  readonly scrub: () => void;
}

export function servicesOn(database: Database, { time, random, report }: World): Services {
  const hub = new Hub(report);
  const commit = committer(database, hub);
  const announce = (...topics: Topic[]): void => commit((change) => change.tell(...topics));
  const store = new Store(database);
  function scrub(): void {
    try {
      store.scrub();
    } catch (error) {
      // The deleting has happened, so it must not be answered with a refusal.
      report(error);
    }
  }
  return { time, random, report, store, hub, commit, announce, scrub };
}
