import type { PlayerId } from "../../game/player.ts";
import type { Cancel, Time } from "../runtime/time.ts";

/** Long enough to bridge a reload or the gap between two polls. */
const CONNECTED_MS = 6000;
const AWAY_MS = 30_000;
export const GONE_MS = 120_000;

/** In order of how long the player has had no socket and made no request. */
export type Whereabouts = "connected" | "quiet" | "away" | "gone";

interface Trace {
  connections: number;
  seenAt: number;
  whereabouts: Whereabouts;
}

export class Presence {
  /** Only those who are not yet gone. */
  readonly #traces = new Map<PlayerId, Trace>();

  constructor(
    private readonly time: Time,
    private readonly onChange: (player: PlayerId) => void,
  ) {}

  whereabouts(player: PlayerId): Whereabouts {
    return this.#traces.get(player)?.whereabouts ?? "gone";
  }

  isAway(player: PlayerId): boolean {
    const whereabouts = this.whereabouts(player);
    return whereabouts === "away" || whereabouts === "gone";
  }

  connected(): PlayerId[] {
    return [...this.#traces.keys()].filter((player) => this.whereabouts(player) === "connected");
  }

  /** Notes a request. */
  see(player: PlayerId): void {
    this.#refresh(player);
  }

  /** Notes a socket or a long poll, until the function returned is called. */
  connect(player: PlayerId): Cancel {
    const trace = this.#refresh(player);
    trace.connections++;
    return () => {
      trace.connections--;
      trace.seenAt = this.time.monotonic();
    };
  }

  /** After a sleep, what was known of everyone is stale. */
  forgetAll(): void {
    this.#traces.clear();
  }

  tick(): void {
    const now = this.time.monotonic();
    for (const [player, trace] of this.#traces) {
      if (trace.connections === 0) this.#update(player, trace, after(now - trace.seenAt));
    }
  }

  #refresh(player: PlayerId): Trace {
    const trace = this.#traces.get(player) ?? { connections: 0, seenAt: 0, whereabouts: "gone" };
    trace.seenAt = this.time.monotonic();
    this.#traces.set(player, trace);
    this.#update(player, trace, "connected");
    return trace;
  }

  #update(player: PlayerId, trace: Trace, whereabouts: Whereabouts): void {
    if (whereabouts === trace.whereabouts) return;
    trace.whereabouts = whereabouts;
    if (whereabouts === "gone") this.#traces.delete(player);
    this.onChange(player);
  }
}

function after(silentMs: number): Whereabouts {
  if (silentMs < CONNECTED_MS) return "connected";
  if (silentMs < AWAY_MS) return "quiet";
  return silentMs < GONE_MS ? "away" : "gone";
}
