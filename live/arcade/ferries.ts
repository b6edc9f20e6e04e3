import {
  cross,
  CROSSING_MS,
  handle,
  type Item,
  outcomeOf,
  type River,
  START,
} from "../../game/arcade/river.ts";
import type { PlayerId } from "../../game/player.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Services } from "../runtime/services.ts";
import type { Cancel } from "../runtime/time.ts";
import type { Save, Saves } from "./saves.ts";

export type RiverMove = Item | "cross" | "new";

/** Everyone's river crossing. */
export class Ferries {
  /** The boats under way. A crossing is saved as it begins, so a restart finds the boat arrived. */
  readonly #voyages = new Map<PlayerId, Cancel>();

  constructor(private readonly services: Services, private readonly saves: Saves<River>) {
    services.hub.on(["reconnect"], () => {
      for (const cancel of this.#voyages.values()) cancel();
      this.#voyages.clear();
    });
  }

  look(player: PlayerId): Save<River> & { sailing: boolean } {
    const save = this.saves.read(player);
    const sailing = this.#voyages.has(player);
    // An arrival is newer than its departure, though both show the same save.
    return { ...save, sailing, version: 2 * save.version + Number(!sailing) };
  }

  play(player: PlayerId, move: RiverMove): Refusal | undefined {
    if (this.#voyages.has(player)) return new Refusal("sailing");
    const before = this.saves.read(player).state;
    const after = move === "new" ? START : move === "cross" ? cross(before) : handle(before, move);
    if (after instanceof Refusal) return after;
    const outcome = outcomeOf(after);
    this.saves.write(player, {
      state: after,
      stopwatch: move === "new" ? "reset" : outcome ? "stopped" : "running",
      figure: outcome === "won" ? after.crossings : undefined,
    });
    if (move === "cross") this.#setSail(player);
    this.services.hub.tell(`arcade:river:${player}`);
  }

  #setSail(player: PlayerId): void {
    const arrive = (): void => {
      this.#voyages.delete(player);
      this.services.hub.tell(`arcade:river:${player}`);
    };
    this.#voyages.set(player, this.services.time.after(CROSSING_MS, arrive));
  }
}
