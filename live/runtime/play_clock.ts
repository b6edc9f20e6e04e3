import type { Time } from "./time.ts";

/** Longer than any stall of a working server, and shorter than the shortest turn. */
const SLEEP_MS = 4000;

/**
 * The time that players are charged for. Every deadline is a reading of this one clock, so stopping
 * it pauses them all.
 */
export class PlayClock {
  #reading = 0;
  #lastStart = 0;
  #paused = false;
  #slept = false;
  #monotonic: number;
  #wall: number;

  constructor(private readonly time: Time) {
    this.#monotonic = time.monotonic();
    this.#wall = time.wall();
  }

  get paused(): boolean {
    return this.#paused;
  }

  setPaused(paused: boolean): void {
    if (paused === this.#paused) return;
    this.#lastStart = this.now();
    this.#paused = paused;
  }

  now(): number {
    const monotonic = this.time.monotonic();
    const wall = this.time.wall();
    const passed = monotonic - this.#monotonic;
    // Some systems' monotonic clocks run on through sleep and others stop, so both are watched.
    if (passed > SLEEP_MS || wall - this.#wall > SLEEP_MS) {
      this.#slept = true;
      this.#lastStart = this.#reading;
    } else if (!this.#paused) {
      this.#reading += passed;
    }
    this.#monotonic = monotonic;
    this.#wall = wall;
    return this.#reading;
  }

  /** How long it has run since the start, the last pause or the last sleep. */
  runningFor(): number {
    return this.now() - this.#lastStart;
  }

  /** True once after each sleep. It must be asked several times a second. */
  justWoke(): boolean {
    this.now();
    const slept = this.#slept;
    this.#slept = false;
    return slept;
  }
}

/** How long each of several things has waited, by the play clock. */
export class Waits<Key> {
  readonly #since = new Map<Key, number>();

  constructor(private readonly playClock: PlayClock) {}

  /** A wait begins when it is first asked about. */
  msOf(key: Key): number {
    const now = this.playClock.now();
    if (!this.#since.has(key)) this.#since.set(key, now);
    return now - this.#since.get(key)!;
  }

  /** Ends the other waits. */
  keepOnly(keys: readonly Key[]): void {
    const kept = new Set(keys);
    for (const key of this.#since.keys()) if (!kept.has(key)) this.#since.delete(key);
  }
}
