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
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import type { Services } from "../runtime/services.ts";
import type { Cancel } from "../runtime/time.ts";
import type { Save, Saves } from "./saves.ts";

export type RiverMove = Item | "cross" | "new";

/** Everyone's river crossing. */
export class RiverCrossings {
  /** The boats under way. A crossing is saved as it begins, so a restart finds the boat arrived. */
  readonly #voyages = new Map<PlayerId, Cancel>();

  constructor(private readonly services: Services, private readonly saves: Saves<River>) {
    services.hub.on(["reconnect"], () => {
      for (const cancel of this.#voyages.values()) cancel();
      this.#voyages.clear();
    });
  }

  look(player: PlayerId): Save<River> & { sailing: boolean } {
    return { ...this.saves.read(player), sailing: this.#voyages.has(player) };
  }

  play(player: PlayerId, move: RiverMove): MaybeRefusal {
    if (this.#voyages.has(player)) return new Refusal("sailing");
    const before = this.saves.read(player).state;
    const after = move === "new" ? START : move === "cross" ? cross(before) : handle(before, move);
    if (after instanceof Refusal) return after;
    const outcome = outcomeOf(after);
    this.services.commit((change) => {
      this.saves.write(player, {
        state: after,
        stopwatch: move === "new" ? "reset" : outcome ? "stopped" : "running",
        figure: outcome === "won" ? after.crossings : undefined,
      });
      if (move === "cross") change.remember(() => this.#setSail(player));
    });
  }

  #setSail(player: PlayerId): void {
    const arrive = (): void => {
      this.#voyages.delete(player);
      this.services.announce(`arcade:river:${player}`);
    };
    this.#voyages.set(player, this.services.time.after(CROSSING_MS, arrive));
  }
}
