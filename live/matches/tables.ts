import type { LevelName } from "../../game/ai/levels.ts";
import type { MatchEvent } from "../../game/event.ts";
import type { LiveView } from "../../game/live_view.ts";
import { canPlay, type Contender } from "../../game/player.ts";
import { playersOf } from "../../game/position.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import { drawSeat, type Seat, seatsOf } from "../../game/seat.ts";
import { inviteesOf, seatFor } from "../../game/seating.ts";
import type { MeleeTerms, Terms } from "../../game/setup.ts";
import type { Players } from "../people/players.ts";
import type { Services } from "../runtime/services.ts";
import type { LiveMatch } from "./live_match.ts";
import type { Entry, Extras, Lobby } from "./lobby.ts";
import { ending } from "./referee.ts";
import type { Registry } from "./registry.ts";

/** How melees come to be: opening one, filling its seats, and playing it again. */
export class Tables {
  constructor(
    private readonly services: Services,
    private readonly registry: Registry,
    private readonly players: Players,
    private readonly lobby: Lobby,
  ) {}

  /** `others` take the seats after the creator's, in order. With all of them taken, it begins. */
  open(
    creator: Contender,
    others: readonly (Contender | LevelName)[],
    terms: Terms,
    table: MeleeTerms,
    extras?: Extras,
  ): Entry {
    const seating = others.flatMap((who, at) => this.lobby.seating(who, at + 1 as Seat, terms));
    return this.lobby.openTable(creator, terms, table, seating, extras);
  }

  /** Puts a table with other terms in the place of one at which the creator is still alone. */
  reopen(creator: Contender, code: string, terms: Terms, table: MeleeTerms, extras: Extras): Entry {
    const live = this.#ownTable(creator, code);
    if (live instanceof Refusal) return live;
    if (playersOf(live.match.position).length > 1) return new Refusal("already-joined");
    return this.services.commit(() =>
      this.lobby.reseat(live, ending(null, "abandoned")) ??
        this.open(creator, [], terms, table, extras)
    );
  }

  seatComputer(creator: Contender, code: string, level: LevelName): MaybeRefusal {
    const live = this.#ownTable(creator, code);
    if (live instanceof Refusal) return live;
    const { setup, position } = live.match;
    const seat = seatFor(setup, position, this.players.computer(level))!;
    return this.lobby.reseat(live, this.lobby.seating(level, seat, setup));
  }

  /** Keeps a seat for a player, who is asked on whatever page they have open. */
  invite(creator: Contender, code: string, asked: Contender): MaybeRefusal {
    const live = this.#ownTable(creator, code);
    if (live instanceof Refusal) return live;
    const { setup, position } = live.match;
    const hasSeat = live.match.seatOf(asked.id) !== null ||
      inviteesOf(setup, position).includes(asked.id);
    if (hasSeat) return undefined;
    const seat = seatFor(setup, position, asked);
    if (seat === undefined) return new Refusal("table-full");
    return this.lobby.reseat(live, [{ type: "clear-seat", seat, keptFor: asked.id }]);
  }

  /** Begins with those who are seated. */
  start(creator: Contender, code: string): MaybeRefusal {
    const live = this.#ownTable(creator, code);
    if (live instanceof Refusal) return live;
    const firstShooter = drawSeat(playersOf(live.match.position).length, this.services.random);
    return this.lobby.reseat(live, [{ type: "start", firstShooter }]);
  }

  /**
   * The same table, turned so that the asker has the first seat: the order and the teams stay. A
   * seat is kept only for those whom the asker may still ask.
   */
  again(
    asker: Contender,
    { setup, position, players }: LiveView,
    own: Seat,
    mayAsk: (player: Contender) => boolean,
  ): Entry {
    const seats = seatsOf(position);
    const seating = seats.slice(1).flatMap((seat): MatchEvent[] => {
      const player = players[(own + seat) % seats.length as Seat]!;
      if (player.kind === "computer") {
        return this.lobby.seating(player.name as LevelName, seat, setup);
      }
      return canPlay(player) && mayAsk(player)
        ? [{ type: "clear-seat", seat, keptFor: player.id }]
        : [];
    });
    const table = { seats: seats.length, teams: setup.melee!.teams };
    const extras = { rematch: { of: setup.code }, private: setup.private };
    return this.lobby.openTable(asker, setup, table, seating, extras);
  }

  #ownTable({ id }: Contender, code: string): LiveMatch | Refusal {
    const live = this.registry.find(code);
    if (live instanceof Refusal) return live;
    const { setup, position } = live.match;
    if (!setup.melee) return new Refusal("not-a-melee");
    if (setup.creator.id !== id) return new Refusal("not-creator");
    if (position.phase === "over") return new Refusal("match-over");
    return position.phase === "waiting" ? live : new Refusal("table-full");
  }
}
