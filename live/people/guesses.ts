import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import { Cache } from "../runtime/cache.ts";
import type { Time } from "../runtime/time.ts";

const MOST_COUNTED = 20_000;

export interface Guesser {
  readonly address: string;
  /** The random mark that a browser is given at its first wrong guess. A script may drop it. */
  readonly browser: string | undefined;
}

interface Allowance {
  readonly atOnce: number;
  readonly thenEverySeconds: number;
}

/** How many wrong guesses at a secret may come from one browser, and from one address. */
export type GuessLimit = Readonly<Record<keyof Guesser, Allowance>>;

/**
 * Limits wrong guesses. A whole class may share an address, so a browser is stopped long before its
 * address is, and what it tries after that costs the others nothing.
 */
export class Guesses {
  /** When each allowance will be full again. Apart, so that made-up marks crowd out no address. */
  readonly #fullAt = {
    address: new Cache<string, number>(MOST_COUNTED),
    browser: new Cache<string, number>(MOST_COUNTED),
  };

  constructor(private readonly time: Time, private readonly limit: GuessLimit) {}

  /** Counts a guess as wrong before it is checked, since checking may take a while. */
  count(guesser: Partial<Guesser>): MaybeRefusal {
    const waits = this.#allowancesOf(guesser).map(({ owedMs, stepMs, atOnce }) =>
      owedMs - (atOnce - 1) * stepMs
    );
    const seconds = Math.ceil(Math.max(...waits) / 1000);
    if (seconds > 0) return new Refusal("too-many-guesses", String(seconds));
    this.#add(guesser, 1);
  }

  /** Takes back a guess that was right. */
  forgive(guesser: Partial<Guesser>): void {
    this.#add(guesser, -1);
  }

  #add(guesser: Partial<Guesser>, guesses: number): void {
    for (const { kind, key, owedMs, stepMs } of this.#allowancesOf(guesser)) {
      this.#fullAt[kind].keep(key, this.time.monotonic() + owedMs + guesses * stepMs);
    }
  }

  #allowancesOf(guesser: Partial<Guesser>) {
    return (["address", "browser"] as const).flatMap((kind) => {
      const key = guesser[kind];
      if (key === undefined) return [];
      const { atOnce, thenEverySeconds } = this.limit[kind];
      const owedMs = Math.max(0, (this.#fullAt[kind].peek(key) ?? 0) - this.time.monotonic());
      return [{ kind, key, owedMs, atOnce, stepMs: thenEverySeconds * 1000 }];
    });
  }
}
