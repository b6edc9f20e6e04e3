import type { PlayerId } from "../../game/player.ts";
import type { Cancel } from "./time.ts";

export type Topic =
  /** Anything that everyone may know of this match. */
  | `match:${string}`
  /** What only this player may know of this match. */
  | `match:${string}:${PlayerId}`
  | `chat:${string}`
  /** One of this player's matches began or ended, or their account changed. */
  | `player:${PlayerId}`
  /** This player came or went. */
  | `presence:${PlayerId}`
  /** This player's pages should show at once that they are still connected. */
  | `probe:${PlayerId}`
  /** This player's credential no longer holds. */
  | `revoked:${PlayerId}`
  /** This sign-in of a host or a wall has ended. */
  | `signed-out:${string}`
  /** A match was offered, begun or ended; a player came, went or was renamed. */
  | "lobby"
  /** A player was renamed, signed out, removed or readmitted. */
  | "names"
  | "results"
  /** The host has made a result void, or let it count again. */
  | "corrected"
  | "chat"
  /** The host has deleted every message. */
  | "chat-cleared"
  /** A class or its list changed. */
  | "classes"
  /** Another lesson began, or the last one ended. */
  | "lesson"
  /** The host has erased a class, or everything. */
  | "erased"
  | "settings"
  | "tournament"
  /** A play-off's bracket changed, or one of its matches began or ended. */
  | "playoff"
  | "awards"
  /** A pupil has answered something, typed a point, or opened another page. */
  | "progress"
  /** This player has answered a question. */
  | `answers:${PlayerId}`
  | "second"
  | `arcade:${string}`
  /** Every page must connect anew: the machine has slept, the class has changed, or the server is stopping. */
  | "reconnect";

/** A function is for interests that change. It is asked again whenever the listener is told. */
export type Topics = readonly Topic[] | (() => readonly Topic[]);

/** Tells listeners that something changed, never what: each reads what it may see for itself. */
export class Hub {
  readonly #listeners = new Map<Topic, Set<() => void>>();

  constructor(private readonly report: (error: unknown) => void) {}

  on(topics: Topics, listener: () => void): Cancel {
    if (typeof topics !== "function") return this.#subscribe(topics, listener);
    let current = topics();
    const relay = (): void => {
      const next = topics();
      if (next.length !== current.length || next.some((topic, at) => topic !== current[at])) {
        cancel();
        cancel = this.#subscribe(current = next, relay);
      }
      listener();
    };
    let cancel = this.#subscribe(current, relay);
    return () => cancel();
  }

  /** Only a commit calls this. A listener hears once, however many of its topics are named. */
  tell(topics: Iterable<Topic>): void {
    const told = new Set<() => void>();
    for (const topic of topics) {
      for (const listener of this.#listeners.get(topic) ?? []) {
        if (told.has(listener)) continue;
        told.add(listener);
        try {
          listener();
        } catch (error) {
          this.report(error);
        }
      }
    }
  }

  #subscribe(topics: readonly Topic[], listener: () => void): Cancel {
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
}
