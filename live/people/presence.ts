import type { PlayerId } from "../../game/player.ts";
import type { Services } from "../runtime/services.ts";

/** A page shows that it lives every two seconds, so this much silence is no mere delay. */
export const CUT_OFF_MS = 5000;

/** Long enough to bridge a reload or the gap between two polls. */
const CONNECTED_MS = 6000;
const AWAY_MS = 30_000;
export const GONE_MS = 120_000;

/** In order of how long the player has shown no sign of life. */
export type Whereabouts = "connected" | "quiet" | "away" | "gone";

interface Trace {
  connections: number;
  seenAt: number;
  whereabouts: Whereabouts;
}

/** Who is here, and who should be heard from but is not. */
export class Presence {
  /** Only those who are not yet gone. */
  readonly #traces = new Map<PlayerId, Trace>();
  /** Those whose silence means something: their page had a live channel. */
  readonly #withChannel = new Set<PlayerId>();
  /** Those who have not been heard from since a restart or a sleep. */
  readonly #awaited = new Set<PlayerId>();

  constructor(private readonly services: Services) {}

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

  /** Everyone who is not away, which includes those whose pages have no channel. */
  present(): PlayerId[] {
    return [...this.#traces.keys()].filter((player) => !this.isAway(player));
  }

  /** How long the player's channel has been silent. Bots and pages without scripts have none. */
  silenceMs(player: PlayerId): number {
    if (this.#awaited.has(player)) return Infinity;
    const trace = this.#traces.get(player);
    if (!this.#withChannel.has(player) || trace?.connections) return 0;
    return trace ? this.services.time.monotonic() - trace.seenAt : Infinity;
  }

  /** Notes any sign of life. */
  see(player: PlayerId): void {
    this.#refresh(player);
  }

  setHasChannel(player: PlayerId, hasChannel: boolean): void {
    if (hasChannel) this.#withChannel.add(player);
    else this.#withChannel.delete(player);
  }

  /** Counts the player as here until released, which may be some time after they really left. */
  connect(player: PlayerId): (silentMs?: number) => void {
    const trace = this.#refresh(player);
    trace.connections++;
    return (silentMs = 0) => {
      trace.connections--;
      trace.seenAt = Math.max(trace.seenAt, this.services.time.monotonic() - silentMs);
    };
  }

  /** After a restart or a sleep nothing is known of anyone, and `players` count as cut off. */
  startAfresh(players: readonly PlayerId[]): void {
    this.#traces.clear();
    for (const player of players) this.#awaited.add(player);
  }

  tick(): void {
    const now = this.services.time.monotonic();
    for (const [player, trace] of this.#traces) {
      if (trace.connections === 0) this.#update(player, trace, after(now - trace.seenAt));
    }
  }

  #refresh(player: PlayerId): Trace {
    const trace = this.#traces.get(player) ?? { connections: 0, seenAt: 0, whereabouts: "gone" };
    trace.seenAt = this.services.time.monotonic();
    this.#traces.set(player, trace);
    this.#awaited.delete(player);
    this.#update(player, trace, "connected");
    return trace;
  }

  #update(player: PlayerId, trace: Trace, whereabouts: Whereabouts): void {
    if (whereabouts === trace.whereabouts) return;
    trace.whereabouts = whereabouts;
    if (whereabouts === "gone") this.#traces.delete(player);
    this.services.announce(`presence:${player}`, "lobby");
  }
}

function after(silentMs: number): Whereabouts {
  if (silentMs < CONNECTED_MS) return "connected";
  if (silentMs < AWAY_MS) return "quiet";
  return silentMs < GONE_MS ? "away" : "gone";
}
