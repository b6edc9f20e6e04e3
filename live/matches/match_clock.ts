import type { ClockFace } from "../../game/clock.ts";
import { type BySeat, bySeat, MOST_SEATS, type Seat, withSeat } from "../../game/seat.ts";
import type { PlayClock } from "../runtime/play_clock.ts";

/** How long in all a clock waits for one player, so that pulling the cable is no way to stall. */
const GRACE_MS = 60_000;

/** The time for one shot, or for placing, and each player's allowance for being cut off. */
export class MatchClock {
  #msInAll: number | null = null;
  /** These two are readings of the play clock. Nothing before `#settledAt` can be given back. */
  #deadline = Infinity;
  #settledAt = 0;
  #graceMs: BySeat<number> = bySeat(() => GRACE_MS, MOST_SEATS);
  #waitsFor: ClockFace["waitsFor"] = null;

  constructor(private readonly playClock: PlayClock) {}

  get waitsFor(): ClockFace["waitsFor"] {
    return this.#waitsFor;
  }

  /** Negative while there is time left. */
  get overdueMs(): number {
    return (this.#waitsFor === null ? this.playClock.now() : this.#settledAt) - this.#deadline;
  }

  hasGrace(seat: Seat): boolean {
    return this.#graceMs[seat] > 0;
  }

  /** Gives the full time; null is no limit. */
  restart(ms: number | null): void {
    this.#msInAll = ms;
    this.#settledAt = this.playClock.now();
    this.#deadline = this.#settledAt + (ms ?? Infinity);
    this.#waitsFor = null;
  }

  /** Gives back the time since a silence began. One player pays for it; for both it is free. */
  wait(who: Seat | "both", silenceMs: number): void {
    const now = this.playClock.now();
    let ms = Math.min(silenceMs, now - this.#settledAt);
    if (who !== "both") {
      ms = Math.min(ms, this.#graceMs[who]);
      this.#graceMs = withSeat(this.#graceMs, who, this.#graceMs[who] - ms);
    }
    this.#deadline += ms;
    this.#settledAt = now;
    this.#waitsFor = who;
  }

  run(): void {
    if (this.#waitsFor === null) return;
    this.wait(this.#waitsFor, Infinity);
    this.#waitsFor = null;
  }

  face(): ClockFace | null {
    if (this.#msInAll === null) return null;
    return {
      msLeft: Math.max(0, Math.round(-this.overdueMs)),
      msInAll: this.#msInAll,
      running: this.#waitsFor === null && !this.playClock.paused,
      paused: this.playClock.paused,
      waitsFor: this.#waitsFor,
      graceMs: this.#graceMs,
    };
  }
}
