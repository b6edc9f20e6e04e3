import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import type { Cancel, Time } from "./time.ts";

export const MAX_BODY_BYTES = 16 * 1024;

/** A whole class may share one address, so whatever is counted by address is sized for a school. */
export const RATES = {
  requestsPerPlayer: { burst: 400, perSecond: 100 },
  requestsPerAddress: { burst: 2000, perSecond: 500 },
  newPlayersPerAddress: { burst: 300, perSecond: 5 },
  messagesPerPlayer: { burst: 20, perSecond: 1 },
  pagesPerPlayer: { burst: 200, perSecond: 20 },
  pagesPerAddress: { burst: 2000, perSecond: 100 },
  offersPerPlayer: { burst: 40, perSecond: 0.5 },
  offersPerBot: { burst: 200, perSecond: 10 },
  ownRulesPerPlayer: { burst: 20, perSecond: 0.1 },
  fleetsPerPlayer: { burst: 60, perSecond: 5 },
  namesPerPlayer: { burst: 10, perSecond: 0.1 },
  savesPerPlayer: { burst: 40, perSecond: 2 },
  analysesPerPlayer: { burst: 40, perSecond: 0.2 },
  analysesPerAddress: { burst: 200, perSecond: 1 },
} as const;

export const COUNTS = {
  matchesPerPlayer: 20,
  socketsPerPlayer: 16,
  socketsPerAddress: 300,
} as const;

export type Rate = keyof typeof RATES;

type Who = string | number;

export class Limits {
  /** For each allowance being drawn on, the moment at which it will be full again. */
  readonly #fullAt = new Map<string, number>();
  readonly #sockets = new Map<Who, number>();

  constructor(private readonly time: Time, private readonly enforced: boolean) {}

  /** Draws one from an allowance that refills steadily; false if it is empty. */
  allows(rate: Rate, who: Who): boolean {
    if (!this.enforced) return true;
    const { burst, perSecond } = RATES[rate];
    const [key, now, costMs] = [`${rate} ${who}`, this.time.monotonic(), 1000 / perSecond];
    const fullAt = Math.max(this.#fullAt.get(key) ?? now, now) + costMs;
    if (fullAt - now > burst * costMs) return false;
    this.#fullAt.set(key, fullAt);
    return true;
  }

  checkMatches(unfinished: number): MaybeRefusal {
    if (!this.enforced || unfinished < COUNTS.matchesPerPlayer) return undefined;
    return new Refusal("too-many-matches", String(COUNTS.matchesPerPlayer));
  }

  /** Counts a socket against a player's id, or an unnamed visitor's address, until released. */
  holdSocket(who: Who): Cancel | Refusal {
    const most = typeof who === "number" ? COUNTS.socketsPerPlayer : COUNTS.socketsPerAddress;
    const held = this.#sockets.get(who) ?? 0;
    if (this.enforced && held >= most) return new Refusal("too-many-sockets", String(most));
    this.#sockets.set(who, held + 1);
    return () => {
      const left = this.#sockets.get(who)! - 1;
      if (left > 0) this.#sockets.set(who, left);
      else this.#sockets.delete(who);
    };
  }

  /** Forgets the allowances that have refilled. */
  tick(): void {
    const now = this.time.monotonic();
    for (const [key, fullAt] of this.#fullAt) if (fullAt <= now) this.#fullAt.delete(key);
  }
}
