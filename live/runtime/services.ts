import type { Random } from "../../game/random.ts";
import type { Store } from "../../store/store.ts";
import type { Hub } from "./hub.ts";
import type { Time } from "./time.ts";

/** What nearly everything in this folder needs. */
export interface Services {
  readonly store: Store;
  readonly hub: Hub;
  readonly time: Time;
  readonly random: Random;
  /** Tells the host of a failure that the server survives. */
  readonly report: (error: unknown) => void;
}
