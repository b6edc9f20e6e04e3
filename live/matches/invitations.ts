import { isDeepStrictEqual } from "node:util";
import type { LevelName } from "../../game/ai/levels.ts";
import { findPupil } from "../../game/classes/names.ts";
import type { LiveView } from "../../game/live_view.ts";
import { canPlay, type Contender, type Player } from "../../game/player.ts";
import { hasBegun } from "../../game/position.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import { forTwo, other, type Seat } from "../../game/seat.ts";
import { inviteesOf } from "../../game/seating.ts";
import { seriesAsPlayed } from "../../game/series.ts";
import { inviteeOf, type Terms } from "../../game/setup.ts";
import { parseName } from "../../game/text.ts";
import type { Players } from "../people/players.ts";
import type { Services } from "../runtime/services.ts";
import type { LiveMatch } from "./live_match.ts";
import type { Entry, Extras, Lobby } from "./lobby.ts";
import type { Matches } from "./matches.ts";
import { PesterGuard } from "./pestering.ts";
import { ending, withdrawing } from "./referee.ts";
import type { Registry } from "./registry.ts";
import type { Tables } from "./tables.ts";

/** Room for the name of a crew of three. */
const LONGEST_NAME = 200;

type Ended = LiveView & { seat: Seat; aftermath: NonNullable<LiveView["aftermath"]> };

/** Matches with one opponent in mind. A challenge and a rematch are offers kept for that player. */
export class Invitations {
  readonly #guard: PesterGuard;

  constructor(
    private readonly services: Services,
    private readonly registry: Registry,
    private readonly matches: Matches,
    private readonly players: Players,
    private readonly lobby: Lobby,
    private readonly tables: Tables,
  ) {
    this.#guard = new PesterGuard(services.time, registry);
  }

  /** Asking again changes nothing, and two who ask each other for the same are seated. */
  challenge(asker: Player, typedName: string, terms: Terms, extras: Extras): Entry {
    const asked = this.#whoIs(typedName, asker);
    if (asked instanceof Refusal) return asked;
    const standing = [...this.#challenges(asker, asked), ...this.#challenges(asked, asker)];
    const same = standing.find(({ match: { setup } }) =>
      setup.clock === terms.clock && isDeepStrictEqual(setup.rules, terms.rules) &&
      setup.private === extras.private
    );
    if (same) return this.lobby.join(asker, same.code);
    if (asker.muted) return new Refusal("muted");
    if (asked.kind === "person" && this.registry.clockedOf(asked.id)) {
      return new Refusal("opponent-busy");
    }
    return this.#guard.check(asker.id, asked.id) ?? this.services.commit(() => {
      for (const live of standing) this.matches.submit(live, ending(null, "abandoned"));
      return this.lobby.create(asker, "human", terms, { ...extras, challenged: asked.id });
    });
  }

  /** A challenge to a seat at the asker's melee. */
  inviteToTable(asker: Player, code: string, typedName: string): MaybeRefusal {
    const asked = this.#whoIs(typedName, asker);
    if (asked instanceof Refusal) return asked;
    if (asker.muted) return new Refusal("muted");
    if (asked.kind === "person" && this.registry.clockedOf(asked.id)) {
      return new Refusal("opponent-busy");
    }
    return this.#guard.check(asker.id, asked.id) ?? this.tables.invite(asker, code, asked);
  }

  decline({ id }: Contender, code: string): MaybeRefusal {
    const live = this.registry.find(code);
    if (live instanceof Refusal) return live;
    const { setup, position } = live.match;
    if (setup.melee) {
      if (!inviteesOf(setup, position).includes(id)) return new Refusal("not-invited");
      return this.services.commit((change) => {
        change.remember(() => this.#guard.noteInVain(setup.creator.id, id));
        return this.matches.submit(live, withdrawing(live.match, id, "declined"));
      });
    }
    if (inviteeOf(setup) !== id) return new Refusal("not-invited");
    if (position.sides[1].player) return new Refusal("already-joined");
    // One that has lapsed or been withdrawn is as good as declined.
    if (position.phase === "waiting") return this.matches.submit(live, ending(null, "declined"));
  }

  /**
   * The first to ask makes an offer that only the other can take, by asking too. A series is one
   * line of matches, so asking on an earlier result is asking on its latest.
   */
  rematch(player: Contender, code: string): Entry {
    const asked = this.matches.view(player.id, code);
    if (asked instanceof Refusal) return asked;
    // Someone who watched a melee may take a free seat in its rematch, once there is one.
    if (asked.seat === null && !asked.setup.melee) return new Refusal("not-seated");
    if (!asked.aftermath) return new Refusal("match-running");
    const latest = this.services.store.matches.latestOfSeries(code);
    if (!latest.ended) return this.lobby.join(player, latest.code);
    const view = this.#ended(player, latest.code);
    if (view instanceof Refusal) return view;
    const { setup, position, players } = view;
    if (setup.melee) {
      return hasBegun(position)
        ? this.tables.again(player, view, view.seat, ({ id }) => !this.#guard.check(player.id, id))
        : new Refusal("no-rematch");
    }
    const seat = setup.oneScreen ? 0 : view.seat;
    const opponent = players[other(seat)];
    if (!opponent || setup.tournament !== undefined) return new Refusal("no-rematch");

    const isComputer = opponent.kind === "computer";
    if (!isComputer && !canPlay(opponent)) return new Refusal("no-rematch");
    const person = setup.oneScreen ? "device" : "human";
    const wins = seriesAsPlayed(setup, position);
    return this.#guard.check(player.id, opponent.id) ??
      this.lobby.create(player, isComputer ? opponent.name as LevelName : person, setup, {
        firstShooter: setup.firstShooter === seat ? 1 : 0,
        rematch: { of: setup.code, opponent: opponent.id },
        series: forTwo(wins[seat], wins[other(seat)]),
        private: setup.private,
      });
  }

  /** After a win against the computer: the same terms against the level above. */
  nextLevel(player: Contender, code: string): Entry {
    const view = this.#ended(player, code);
    if (view instanceof Refusal) return view;
    const { setup, aftermath: { nextLevel } } = view;
    if (!nextLevel) return new Refusal("no-next-level");
    return this.lobby.create(player, nextLevel, setup, { private: setup.private });
  }

  #whoIs(typedName: string, asker: Player): Player | Refusal {
    const name = parseName(typedName, LONGEST_NAME);
    if (name instanceof Refusal) return name;
    const player = this.players.byName(name) ?? this.#classmate(name, asker);
    if (player instanceof Refusal) return player;
    if (!player || !canPlay(player)) return new Refusal("no-such-name", name);
    return player.id === asker.id ? new Refusal("own-name") : player;
  }

  /** A pupil's name is taken as loosely as at signing in, and stands for their crew if need be. */
  #classmate(name: string, { classId }: Player): Player | Refusal | undefined {
    if (classId === null) return undefined;
    const pupil = findPupil(this.services.store.pupils.ofClass(classId), name);
    if (pupil instanceof Refusal) return new Refusal("which-rival", pupil.detail);
    return pupil && (this.players.crewOf(pupil.id) ?? this.players.get(pupil.id));
  }

  #challenges(from: Contender, to: Contender): LiveMatch[] {
    return this.registry.invitationsTo(to.id)
      .filter(({ match: { setup } }) =>
        setup.creator.id === from.id && !setup.rematch && !setup.melee
      );
  }

  #ended({ id }: Contender, code: string): Ended | Refusal {
    const view = this.matches.view(id, code);
    if (view instanceof Refusal) return view;
    const { seat, aftermath } = view;
    if (seat === null) return new Refusal("not-seated");
    return aftermath ? { ...view, seat, aftermath } : new Refusal("match-running");
  }
}
