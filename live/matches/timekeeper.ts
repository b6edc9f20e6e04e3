import { completeFleet, randomFleet } from "../../game/deal.ts";
import { lockIn, type MatchEvent } from "../../game/event.ts";
import { isAgainstComputer, playersOf, waitsFor } from "../../game/position.ts";
import { other, type Seat, SEATS } from "../../game/seat.ts";
import type { Services } from "../runtime/services.ts";
import type { PlayClock } from "../runtime/play_clock.ts";
import { GONE_MS, type Presence } from "../people/presence.ts";
import type { Referee } from "./referee.ts";
import type { LiveMatch } from "./live_match.ts";

const ABANDON_MS = 7 * 24 * 60 * 60 * 1000;

/** Does to the matches what the passing of time does: expiries, claims and abandonment. */
export class Timekeeper {
  constructor(
    private readonly services: Services,
    private readonly playClock: PlayClock,
    private readonly presence: Presence,
    private readonly referee: Referee,
  ) {}

  holdAll(): void {
    for (const table of this.referee.tables()) table.holdClock();
  }

  /** Whatever cannot be saved now is still due at the next tick. */
  tick(): void {
    const now = this.playClock.now();
    for (const table of this.referee.tables()) {
      try {
        this.#attend(table, now);
      } catch (error) {
        this.services.report(error);
      }
    }
  }

  /** The seat that may claim an unclocked match because the other has gone on their own move. */
  claimant({ match: { setup, position } }: LiveMatch): Seat | null {
    if (setup.clock > 0 || isAgainstComputer(position)) return null;
    const idle = SEATS.find((seat) => waitsFor(position, seat));
    if (idle === undefined) return null;
    const gone = this.presence.whereabouts(position.sides[idle].player!.id) === "gone";
    return gone && this.playClock.runningFor() >= GONE_MS ? other(idle) : null;
  }

  #attend(table: LiveMatch, now: number): void {
    const { position } = table.match;
    if (table.held && playersOf(position).some(({ id }) => !this.presence.isAway(id))) {
      table.restartClock();
      this.services.hub.tell(`match:${table.code}`);
    } else if (now - table.touchedAt >= ABANDON_MS) {
      this.referee.submit(table, { type: "end", outcome: { winner: null, reason: "abandoned" } });
    } else if (table.hasExpired(now)) {
      const events = position.phase === "placing" ? this.#finishPlacing(table) : [EXPIRE];
      this.referee.submit(table, ...events);
    }
    const claimant = this.claimant(table);
    if (claimant === table.claimant) return;
    table.claimant = claimant;
    this.services.hub.tell(`match:${table.code}`);
  }

  #finishPlacing({ match }: LiveMatch): MatchEvent[] {
    const { rules } = match.setup;
    const { random } = this.services;
    return SEATS.filter((seat) => !match.position.sides[seat].ready).flatMap((seat) => {
      const placed = match.viewFor(seat).dock!.layout;
      return lockIn(seat, completeFleet(placed, rules, random) ?? randomFleet(rules, random));
    });
  }
}

const EXPIRE: MatchEvent = { type: "expire" };
