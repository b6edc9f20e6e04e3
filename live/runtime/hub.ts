import type { PlayerId } from "../../game/player.ts";
import type { Cancel } from "./time.ts";

export type Topic =
  /** Anything that a page of this match shows. */
  | `match:${string}`
  | `chat:${string}`
  /** One of this player's matches began or ended, or their account changed. */
  | `player:${PlayerId}`
  /** This player's credential no longer holds. */
  | `revoked:${PlayerId | "host"}`
  /** A match was offered, begun or ended; a player came, went or was renamed. */
  | "lobby"
  | "names"
  | "chat"
  | "settings"
  | "tournament"
  | "second"
  | `arcade:${string}`
  /** Every page must connect anew: the machine has slept, or the server is stopping. */
  | "reconnect";

/** Tells listeners that something changed, never what: each reads what it may see for itself. */
export class Hub {
  readonly #listeners = new Map<Topic, Set<() => void>>();

  constructor(private readonly report: (error: unknown) => void) {}

  on(topics: readonly Topic[], listener: () => void): Cancel {
    for (const topic of topics) {
      this.#listeners.set(topic, (this.#listeners.get(topic) ?? new Set()).add(listener));
    }
    return () => {
      for (const topic of topics) {
        const listeners = this.#listeners.get(topic);
        listeners?.delete(listener);
        if (listeners?.size === 0) this.#listeners.delete(topic);
      }
    };
  }

  tell(topic: Topic): void {
    for (const listener of this.#listeners.get(topic) ?? []) {
      try {
        listener();
      } catch (error) {
        this.report(error);
      }
    }
  }
}
