import { levelAbove, type LevelName } from "../../game/ai/levels.ts";
import type { LiveView } from "../../game/live_view.ts";
import type { Match } from "../../game/match.ts";
import type { PlayerId } from "../../game/player.ts";
import { isAgainstComputer } from "../../game/position.ts";
import { Refusal } from "../../game/refusal.ts";
import { bySeat, type Seat } from "../../game/seat.ts";
import { inviteesOf, seatFor } from "../../game/seating.ts";
import { seriesScore } from "../../game/series.ts";
import { inviteeOf } from "../../game/setup.ts";
import type { Players } from "../people/players.ts";
import type { Presence } from "../people/presence.ts";
import type { Services } from "../runtime/services.ts";
import type { LiveMatch } from "./live_match.ts";
import type { Referee } from "./referee.ts";
import type { Registry } from "./registry.ts";

/** Puts together what one visitor may know of a match. */
export class Views {
  /** Kept, since a view is made for each shot and a series can be long. */
  #voidWinners = new WeakMap<LiveMatch, readonly PlayerId[]>();

  constructor(
    private readonly services: Services,
    private readonly registry: Registry,
    private readonly referee: Referee,
    private readonly players: Players,
    private readonly presence: Presence,
  ) {
    services.hub.on(["corrected"], () => this.#voidWinners = new WeakMap());
  }

  of(live: LiveMatch, viewer: PlayerId | null): LiveView {
    const { match, absentee, openedBy, putAside } = live;
    const { setup, position, seat, dock, fleets, marked, markedSeat, armed } = match.viewFor(
      match.seatOf(viewer),
    );
    const players = bySeat((side) => {
      const { player } = position.sides[side];
      return player && this.players.get(player.id);
    }, position.sides.length);
    const clock = live.clock.face();
    // One deadline at a time: until a player has turned up, it is the only one that counts for them.
    const toTurnUp = seat === null || putAside ? null : live.timeToTurnUp(seat);
    const view: LiveView = {
      setup,
      position,
      seat,
      dock,
      fleets,
      marked,
      markedSeat,
      armed,
      players,
      connected: bySeat(
        (side) => this.presence.whereabouts(players[side]?.id ?? 0) === "connected",
        position.sides.length,
      ),
      clock: clock && toTurnUp
        ? { ...clock, ...toTurnUp, running: !clock.paused, waitsFor: null }
        : clock,
      mustBegin: toTurnUp !== null,
      series: setup.series && seriesScore(setup, position, this.#voidWinnersOf(live)),
      putAside,
      canClaim: seat !== null && absentee !== null && absentee !== seat,
      opened: seat !== null && openedBy.has(seat),
      asideUnopened: putAside && openedBy.size === 0,
    };
    return position.phase === "battle"
      ? view
      : { ...view, ...this.#outsideBattle(match, seat, viewer) };
  }

  #voidWinnersOf(live: LiveMatch): readonly PlayerId[] {
    const winners = this.#voidWinners.get(live) ??
      this.services.store.record.voidWinners(live.code);
    this.#voidWinners.set(live, winners);
    return winners;
  }

  #outsideBattle(match: Match, seat: Seat | null, viewer: PlayerId | null): Partial<LiveView> {
    const { setup, position } = match;
    const invitee = position.sides[1].player ? undefined : inviteeOf(setup);
    const reservedFor = invitee === undefined ? undefined : this.players.get(invitee);
    if (position.phase === "waiting") {
      const keptFor = position.sides.map(({ keptFor }) =>
        keptFor === undefined ? null : this.players.get(keptFor)
      );
      return { reservedFor, keptFor };
    }
    if (position.phase === "placing") {
      const hasLastFleet = seat !== null &&
        !(this.referee.lastFleet(match, seat) instanceof Refusal);
      return { hasLastFleet };
    }
    const results = this.services.store.record.ofMatch(setup.code);
    return {
      reservedFor,
      aftermath: {
        results,
        rematch: viewer === null || seat === null && !setup.melee
          ? null
          : this.#rematchOf(match, viewer),
        nextLevel: seat === 0 && results[0]?.counts ? this.#levelEarned(match) : null,
      },
    };
  }

  #levelEarned({ setup, position }: Match): LevelName | null {
    const won = isAgainstComputer(position) && position.outcome?.winner === 0;
    if (!won || setup.melee || setup.tournament !== undefined) return null;
    return levelAbove(this.players.get(position.sides[1].player!.id).name) ?? null;
  }

  #rematchOf({ setup }: Match, player: PlayerId): NonNullable<LiveView["aftermath"]>["rematch"] {
    const code = this.services.store.matches.unfinishedRematch(setup.code);
    if (!code) return null;
    const rematch = this.registry.find(code);
    if (rematch instanceof Refusal) return null;
    const { setup: terms, position } = rematch.match;
    const toAccept = rematch.match.seatOf(player) === null;
    const invited = toAccept && inviteesOf(terms, position).includes(player);
    const hasRoom = !toAccept || seatFor(terms, position, this.players.get(player)) !== undefined;
    return hasRoom ? { code, toAccept, invited } : null;
  }
}
