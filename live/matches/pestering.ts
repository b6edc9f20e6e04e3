import type { PlayerId } from "../../game/player.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import { inviteeOf } from "../../game/setup.ts";
import { Cache } from "../runtime/cache.ts";
import type { Time } from "../runtime/time.ts";
import type { LiveMatch } from "./live_match.ts";
import type { Registry } from "./registry.ts";

const MOST_IN_VAIN = 3;
const WINDOW_MS = 10 * 60_000;
const MOST_PAIRS = 5000;

/** Stops one player from asking another again and again. Invitations that are taken cost nothing. */
export class PesterGuard {
  /** For each asker and asked, when the latest invitations came to nothing. */
  readonly #inVain = new Cache<string, number[]>(MOST_PAIRS);

  constructor(private readonly time: Time, registry: Registry) {
    registry.follow((live) => this.#note(live));
  }

  check(asker: PlayerId, asked: PlayerId): MaybeRefusal {
    const oldest = this.#inVain.peek(`${asker} ${asked}`)?.at(-MOST_IN_VAIN) ?? -Infinity;
    const waitMs = oldest + WINDOW_MS - this.time.monotonic();
    if (waitMs > 0) return new Refusal("too-many-challenges", String(Math.ceil(waitMs / 60_000)));
  }

  noteInVain(asker: PlayerId, asked: PlayerId): void {
    const pair = `${asker} ${asked}`;
    const times = [...this.#inVain.peek(pair) ?? [], this.time.monotonic()];
    this.#inVain.keep(pair, times.slice(-MOST_IN_VAIN));
  }

  #note({ match: { setup, position } }: LiveMatch): void {
    if (!position.outcome || setup.melee || position.sides[1].player) return;
    if (setup.challenged === undefined && position.outcome.reason !== "declined") return;
    this.noteInVain(setup.creator.id, inviteeOf(setup)!);
  }
}
