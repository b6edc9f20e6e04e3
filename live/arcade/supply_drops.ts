import {
  type Drop,
  type Heading,
  nextToCatch,
  pause,
  READY,
  resume,
  steer,
  tick,
  TICK_MS,
} from "../../game/arcade/supplies.ts";
import type { PlayerId } from "../../game/player.ts";
import type { Freeze } from "../freeze.ts";
import type { Services } from "../runtime/services.ts";
import { repeat } from "../runtime/repeat.ts";
import { type Cancel, steadyClock } from "../runtime/time.ts";
import type { Bests } from "./bests.ts";

/** A page without a socket that has not asked for this long has been left. */
export const UNSEEN_MS = 2500;

interface Sitting {
  drop: Drop;
  isBest: boolean;
  /** When the page last asked. */
  seenAt: number;
  sockets: number;
}

/** Everyone's supply drop, on one loop that runs only while someone is playing. */
export class SupplyDrops {
  readonly #sittings = new Map<PlayerId, Sitting>();
  readonly #playing = new Set<PlayerId>();
  readonly #now: () => number;
  #stopLoop: Cancel | undefined;

  constructor(private readonly services: Services, freeze: Freeze, private readonly bests: Bests) {
    this.#now = steadyClock(services.time);
    const pauseAll = (): void => this.#playing.forEach((player) => this.pause(player));
    services.hub.on(["reconnect"], pauseAll);
    services.hub.on(["settings"], () => freeze.stopsArcade && pauseAll());
  }

  look(player: PlayerId): { drop: Drop; isBest: boolean; now: number } {
    const { drop, isBest } = this.#sittingOf(player);
    return { drop, isBest, now: this.#now() };
  }

  /** Notes a request, which keeps the game going where sockets are blocked. */
  see(player: PlayerId): void {
    this.#sittingOf(player).seenAt = this.#now();
  }

  /** Notes a socket. The game pauses when it closes. */
  watch(player: PlayerId): Cancel {
    const sitting = this.#sittingOf(player);
    sitting.sockets++;
    return () => {
      sitting.sockets--;
      if (this.#playing.has(player)) this.pause(player);
    };
  }

  /** Begins, or goes on after a pause or a lost life. After the end it begins anew. */
  play(player: PlayerId): void {
    const sitting = this.#sittingOf(player);
    if (sitting.drop.phase === "over") return this.restart(player);
    this.#change(player, resume(sitting.drop));
  }

  restart(player: PlayerId): void {
    this.pause(player);
    this.#sittingOf(player).isBest = false;
    this.#change(player, resume(READY));
  }

  pause(player: PlayerId): void {
    this.#change(player, pause(this.#sittingOf(player).drop));
  }

  steer(player: PlayerId, heading: Heading): void {
    this.#change(player, steer(this.#sittingOf(player).drop, heading));
  }

  #sittingOf(player: PlayerId): Sitting {
    const known = this.#sittings.get(player);
    if (known) return known;
    const now = this.#now();
    const sitting = { drop: READY, isBest: false, seenAt: now, sockets: 0 };
    this.#sittings.set(player, sitting);
    const unsubscribe = this.services.hub.on([`revoked:${player}`], () => {
      unsubscribe();
      this.pause(player);
      this.#sittings.delete(player);
    });
    return sitting;
  }

  #tick(): void {
    const now = this.#now();
    for (const player of this.#playing) {
      const { drop, sockets, seenAt } = this.#sittingOf(player);
      const hasLeft = sockets === 0 && now - seenAt > UNSEEN_MS;
      this.#change(player, hasLeft ? pause(drop) : tick(drop, this.services.random));
    }
  }

  #change(player: PlayerId, drop: Drop): void {
    const sitting = this.#sittingOf(player);
    const before = sitting.drop;
    if (drop.phase !== before.phase) {
      const playing = drop.phase === "playing";
      if (!playing && this.#keepScore(player, drop)) sitting.isBest = true;
      this.#setPlaying(player, playing);
    }
    sitting.drop = drop;
    if (isNews(before, drop)) this.services.announce(`arcade:supplies:${player}`);
  }

  /** At every halt, since a player who is called to a match may never finish. True for a best. */
  #keepScore(player: PlayerId, { score, ticks }: Drop): boolean {
    const run = { figure: score, ms: ticks * TICK_MS };
    try {
      // Erasing everything halts the game too, once its player is no more.
      if (score === 0 || !this.services.store.players.byId(player)) return false;
      if (!this.bests.isImprovedBy(player, "supplies", run)) return false;
      this.bests.record(player, "supplies", run);
      return true;
    } catch (error) {
      // The game must halt even on a full disk. The next halt tries again.
      this.services.report(error);
      return false;
    }
  }

  #setPlaying(player: PlayerId, playing: boolean): void {
    if (playing) this.#playing.add(player);
    else this.#playing.delete(player);
    if (this.#playing.size > 0) {
      this.#stopLoop ??= repeat(this.services, TICK_MS, () => this.#tick());
    } else {
      this.#stopLoop?.();
      this.#stopLoop = undefined;
    }
  }
}

/** Pages draw steady motion by themselves, so most ticks need no frame. */
function isNews(before: Drop, after: Drop): boolean {
  const tapped = after.heading === 0 && after.ticks > before.ticks && before.nudge !== 0;
  return tapped || before.heading !== after.heading || before.phase !== after.phase ||
    before.released !== after.released ||
    nextToCatch(before)?.id !== nextToCatch(after)?.id;
}
