import type { Match } from "../../game/match.ts";
import type { Seat } from "../../game/seat.ts";
import type { Change } from "../runtime/commit.ts";
import type { PlayClock } from "../runtime/play_clock.ts";
import { MatchClock } from "./match_clock.ts";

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

  /** The seat that pages were last told may claim the win. */
  claimant: Seat | null = null;

  /** True from a restart or a sleep until one of the players is back. */
  awaitsPlayers = false;

  /** True for a match from an earlier lesson, until both of its players have opened it again. */
  putAside = false;

  #saved: Logged;
  #draft: { readonly change: Change; readonly next: Logged } | undefined;

  constructor(
    readonly id: number,
    saved: Logged,
    /** A reading of the play clock. */
    public touchedAt: number,
    private readonly playClock: PlayClock,
  ) {
    this.#saved = saved;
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
  during(change: Change): Logged {
    return this.#draft?.change === change ? this.#draft.next : this.#saved;
  }

  /** Takes effect if and when `change` is committed. */
  advance(change: Change, next: Logged): void {
    this.#draft = { change, next };
    change.remember(() => {
      const restarted = next.match.position.clockBegan !== this.match.position.clockBegan;
      this.#saved = next;
      this.#draft = undefined;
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

  #restartClock(): void {
    const due = this.match.due();
    this.clock.restart(due?.type === "expiry" ? due.seconds * 1000 : null);
  }
}
