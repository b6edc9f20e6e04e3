import type { ClockFace } from "../../game/clock.ts";
import type { Match } from "../../game/match.ts";
import { type Seat, SEATS } from "../../game/seat.ts";
import type { Change } from "../runtime/commit.ts";
import type { PlayClock } from "../runtime/play_clock.ts";
import { MatchClock } from "./match_clock.ts";

const NO_SHOW_MS = 45_000;

/** A match, and how many events its log holds. */
export interface Logged {
  readonly match: Match;
  readonly events: number;
}

/** A match in memory, with what its log does not hold. Only `Matches.submit` changes the match. */
export class LiveMatch {
  readonly clock: MatchClock;

  /** The seats whose players have looked at the match since the server started. */
  readonly openedBy = new Set<Seat>();

  /** The seat that pages were last told has gone, so that the others may claim. */
  absentee: Seat | null = null;

  /** True from a restart or a sleep until one of the players is back. */
  awaitsPlayers = false;

  /** True after a player has left, until all of its players have opened it again. It is stored. */
  putAside = false;
  /** The reading of the play clock from which a tournament's players have had time to turn up. */
  calledAt: number;
  /** Someone who has placed a ship has come, even if they clear the board again. */
  readonly #hasPlaced = new Set<Seat>();
  #saved: Logged;
  #draft: Logged | undefined;

  constructor(
    readonly id: number,
    saved: Logged,
    /** A reading of the play clock. */
    public touchedAt: number,
    private readonly playClock: PlayClock,
  ) {
    this.#saved = saved;
    this.calledAt = playClock.now();
    this.#notePlacing();
    this.clock = new MatchClock(playClock);
    this.#restartClock();
  }

  get match(): Match {
    return this.#saved.match;
  }

  get code(): string {
    return this.match.setup.code;
  }

  /** One action may touch a match twice, and must find it as it left it. */
  get latest(): Logged {
    return this.#draft ?? this.#saved;
  }

  /** Takes effect if and when `change` is committed. */
  advance(change: Change, next: Logged): void {
    const earlier = this.#draft;
    this.#draft = next;
    change.ifUndone(() => this.#draft = earlier);
    change.remember(() => {
      const restarted = next.match.position.clockBegan !== this.match.position.clockBegan;
      this.#saved = next;
      this.#draft = undefined;
      this.#notePlacing();
      this.touchedAt = this.playClock.now();
      if (restarted || next.match.due() === null) this.#restartClock();
    });
  }

  /** The turn starts afresh once a player is back. */
  awaitPlayers(): void {
    this.awaitsPlayers = true;
    this.#restartClock();
    this.clock.wait("both", 0);
  }

  /** The time that this seat has left to turn up for a tournament match; null if they need not. */
  timeToTurnUp(seat: Seat): Pick<ClockFace, "msLeft" | "msInAll"> | null {
    const { setup, position: { phase, sides } } = this.match;
    if (setup.tournament === undefined || phase !== "placing" || sides[seat].ready) return null;
    // A bot places its fleet all at once, so for a bot it is enough to have asked for the match.
    const came = sides[seat].player!.kind === "bot" ? this.openedBy : this.#hasPlaced;
    const msLeft = Math.max(0, Math.round(this.calledAt + NO_SHOW_MS - this.playClock.now()));
    return came.has(seat) ? null : { msLeft, msInAll: NO_SHOW_MS };
  }

  /** Someone who has answered a question has come, too. */
  noteTurnedUp(seat: Seat): void {
    this.#hasPlaced.add(seat);
  }

  #notePlacing(): void {
    const { setup, position } = this.match;
    if (setup.tournament === undefined || position.phase !== "placing") return;
    for (const seat of SEATS) {
      if (this.match.viewFor(seat).dock!.layout.length > 0) this.#hasPlaced.add(seat);
    }
  }

  #restartClock(): void {
    const due = this.match.due();
    this.clock.restart(due?.type === "expiry" ? due.seconds * 1000 : null);
  }
}
