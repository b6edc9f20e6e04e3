import type { Match } from "../../game/match.ts";
import type { PlayerId } from "../../game/player.ts";
import type { Seat } from "../../game/seat.ts";
import type { PlayClock } from "../runtime/play_clock.ts";

export interface ClockFace {
  readonly msLeft: number;
  readonly msInAll: number;
  readonly running: boolean;
}

/** A match in memory, with what its log does not hold. Only the referee changes the match. */
export class LiveMatch {
  /** The seat that may claim the win because the other has gone. */
  claimant: Seat | null = null;

  /** The seats whose players have looked at the match since the server started. */
  readonly openedBy = new Set<Seat>();

  /** A reading of the play clock; null while the match waits for a player to come back. */
  #deadline: number | null = null;

  constructor(
    readonly id: number,
    public match: Match,
    /** How many events the log holds. */
    public logged: number,
    /** A reading of the play clock. */
    public touchedAt: number,
    private readonly playClock: PlayClock,
  ) {}

  get code(): string {
    return this.match.setup.code;
  }

  get held(): boolean {
    return this.#deadline === null;
  }

  noteOpened(visitor: PlayerId | null): void {
    const seat = this.match.seatOf(visitor);
    if (seat !== null) this.openedBy.add(seat);
  }

  advance(match: Match, events: number): void {
    const restarted = match.position.clockBegan !== this.match.position.clockBegan;
    this.match = match;
    this.logged += events;
    this.touchedAt = this.playClock.now();
    if (restarted || this.held) this.restartClock();
  }

  restartClock(): void {
    this.#deadline = this.playClock.now() + (this.#allowedMs() ?? Infinity);
  }

  holdClock(): void {
    this.#deadline = null;
  }

  hasExpired(now: number): boolean {
    return this.#deadline !== null && this.#deadline <= now;
  }

  clockFace(): ClockFace | null {
    const msInAll = this.#allowedMs();
    if (msInAll === null) return null;
    if (this.#deadline === null) return { msLeft: msInAll, msInAll, running: false };
    const msLeft = Math.max(0, Math.round(this.#deadline - this.playClock.now()));
    return { msLeft, msInAll, running: !this.playClock.paused };
  }

  #allowedMs(): number | null {
    const due = this.match.due();
    return due?.type === "expiry" ? due.seconds * 1000 : null;
  }
}
