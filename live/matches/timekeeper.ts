import { attendedSeats, playersOf, type Position } from "../../game/position.ts";
import { bySeat, type Seat, seatsOf } from "../../game/seat.ts";
import { inviteeOf, type Setup } from "../../game/setup.ts";
import { CUT_OFF_MS, type Presence } from "../people/presence.ts";
import type { PlayClock } from "../runtime/play_clock.ts";
import type { Services } from "../runtime/services.ts";
import type { LiveMatch } from "./live_match.ts";
import type { Matches } from "./matches.ts";
import { ending, type Referee } from "./referee.ts";
import type { Registry } from "./registry.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
const ABANDON_MS = 7 * DAY_MS;

/** A class meets once a week, and has holidays. */
const ABANDON_PUT_ASIDE_MS = 35 * DAY_MS;

const INVITATION_MS = 5 * 60 * 1000;

/** With a turn at stake, one missed sign of life is enough to count as cut off. */
const CUT_OFF_AT_EXPIRY_MS = 3000;

/** Does to the matches what the passing of time does: waiting, expiries, claims and lapses. */
export class Timekeeper {
  constructor(
    private readonly services: Services,
    private readonly playClock: PlayClock,
    private readonly presence: Presence,
    private readonly registry: Registry,
    private readonly referee: Referee,
    private readonly matches: Matches,
  ) {}

  /** After a restart or a sleep, every player counts as cut off and every turn starts afresh. */
  awaitEveryone(): void {
    const unfinished = this.registry.unfinished();
    for (const live of unfinished) live.awaitPlayers();
    const players = unfinished.flatMap(({ match }) => playersOf(match.position));
    this.presence.startAfresh(players.filter(({ kind }) => kind !== "computer").map((p) => p.id));
  }

  /** Whatever cannot be saved now is still due at the next tick. */
  tick(): void {
    const now = this.playClock.now();
    for (const live of this.registry.unfinished()) {
      try {
        this.#attend(live, now);
      } catch (error) {
        this.services.report(error);
      }
    }
  }

  #attend(live: LiveMatch, now: number): void {
    const { match, clock, absentee } = live;
    const { waitsFor } = clock;
    if (live.putAside && this.#isTakenUp(live)) this.matches.takeUp(live, now);
    live.awaitsPlayers &&= attendedSeats(match.position)
      .every((seat) => this.presence.isAway(match.position.sides[seat].player!.id));
    if (live.awaitsPlayers || live.putAside) live.calledAt = now;
    if (this.#hasLapsed(live, now)) this.matches.submit(live, ending(null, "abandoned"));
    else if (now - live.touchedAt >= INVITATION_MS && match.position.phase === "waiting") {
      this.#freeKeptSeats(live);
    } else if (match.due()?.type === "expiry") this.#keepTime(live);
    live.absentee = live.putAside ? null : this.referee.absentee(live.match);
    if (live.absentee !== absentee || clock.waitsFor !== waitsFor) {
      this.services.announce(`match:${live.code}`);
    }
  }

  /** Nobody is surprised by last week's clock, or given a second one by it. */
  #isTakenUp({ match, openedBy }: LiveMatch): boolean {
    const hasOpened = (seat: Seat): boolean =>
      match.setup.oneScreen ? openedBy.size > 0 : openedBy.has(seat);
    return attendedSeats(match.position).every((seat) => {
      const { id, kind } = match.position.sides[seat].player!;
      const isBusy = kind === "person" && match.setup.clock > 0 && this.registry.clockedOf(id);
      return hasOpened(seat) && !this.presence.isAway(id) && !isBusy;
    });
  }

  #hasLapsed(
    { match: { setup, position }, touchedAt, putAside }: LiveMatch,
    now: number,
  ): boolean {
    if (putAside) return now - touchedAt >= ABANDON_PUT_ASIDE_MS;
    return now - touchedAt >= ABANDON_MS ||
      position.phase === "waiting" && this.#isStaleOffer(setup, now - touchedAt);
  }

  /** A Quick offer, a challenge or a rematch means "now", and must not catch anyone out later. */
  #isStaleOffer(setup: Setup, ageMs: number): boolean {
    const { creator, quick, melee } = setup;
    const invitee = inviteeOf(setup);
    if (invitee !== undefined && ageMs >= INVITATION_MS) return true;
    return (invitee !== undefined || quick === true || melee !== undefined) &&
      this.referee.hasGone(creator.id);
  }

  #freeKeptSeats(live: LiveMatch): void {
    const { position } = live.match;
    const kept = seatsOf(position).filter((seat) => position.sides[seat].keptFor !== undefined);
    if (kept.length > 0) {
      this.matches.submit(live, kept.map((seat) => ({ type: "clear-seat", seat })));
    }
  }

  #keepTime(live: LiveMatch): void {
    const { match, clock } = live;
    const idAt = (seat: Seat): number => match.position.sides[seat].player!.id;
    const silence = bySeat(
      (seat) => this.presence.silenceMs(idAt(seat)),
      match.position.sides.length,
    );
    if (live.awaitsPlayers || live.putAside) return clock.wait("both", Infinity);
    const attended = attendedSeats(match.position);
    const allSilentMs = attended.length > 1
      ? Math.min(...attended.map((seat) => silence[seat]))
      : 0;
    if (allSilentMs >= CUT_OFF_MS) return clock.wait("both", allSilentMs);

    const excusable = attended.filter((seat) =>
      isDue(match.position, seat) && clock.hasGrace(seat)
    );
    const atStake = clock.overdueMs >= 0 || clock.waitsFor !== null;
    const limit = atStake ? CUT_OFF_AT_EXPIRY_MS : CUT_OFF_MS;
    const cutOff = excusable.find((seat) => silence[seat] >= limit);
    if (cutOff !== undefined) return clock.wait(cutOff, silence[cutOff]);

    clock.run();
    const { overdueMs } = clock;
    if (overdueMs < 0) return;
    // A cut in a turn's last seconds has not shown yet, so a page must be heard after the deadline.
    const unheard = excusable.filter((seat) => silence[seat] > overdueMs);
    if (unheard.length === 0) this.matches.submit(live, this.referee.expiry(match));
    for (const seat of unheard) this.services.announce(`probe:${idAt(seat)}`);
  }
}

/** Whether the clock is running for this seat. */
function isDue({ phase, sides, turn }: Position, seat: Seat): boolean {
  return phase === "placing" ? !sides[seat].ready : turn === seat;
}
