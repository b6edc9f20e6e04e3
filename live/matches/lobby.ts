import { LEVEL_NAMES, type LevelName, LEVELS } from "../../game/ai/levels.ts";
import { lockIn, type MatchEvent } from "../../game/event.ts";
import { canPlay, type Contender, type Player, type PlayerId } from "../../game/player.ts";
import {
  hasBegun,
  isAgainstComputer,
  isUnderWay,
  playersOf,
  type Position,
  type Side,
} from "../../game/position.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import { drawSeat, type Seat } from "../../game/seat.ts";
import { inviteesOf, seatFor } from "../../game/seating.ts";
import { inviteeOf, type MeleeTerms, type Setup, type Terms } from "../../game/setup.ts";
import type { MatchView } from "../../game/view.ts";
import type { Players } from "../people/players.ts";
import type { Presence } from "../people/presence.ts";
import type { Limits } from "../runtime/limits.ts";
import type { Services } from "../runtime/services.ts";
import type { LiveMatch } from "./live_match.ts";
import type { Matches } from "./matches.ts";
import { withdrawing } from "./referee.ts";
import type { Registry } from "./registry.ts";

/** Anyone who joins, a guest at the same screen, a level, or a player already agreed on. */
export type Opponent = "human" | "device" | LevelName | Contender;

export type Extras = Partial<Omit<Setup, keyof Terms | "code" | "creator" | "oneScreen" | "melee">>;

/** The code of the match to go to. */
export type Entry = string | Refusal;

/** How matches come to be. */
export class Lobby {
  constructor(
    private readonly services: Services,
    private readonly registry: Registry,
    private readonly matches: Matches,
    private readonly players: Players,
    private readonly presence: Presence,
    private readonly limits: Limits,
  ) {}

  /** The offers open to this player, their own included, oldest first. */
  offers(player: Contender): MatchView[] {
    return this.matches.unfinished().filter(({ setup, position }) =>
      position.phase === "waiting" &&
      (setup.creator.id === player.id && inviteeOf(setup) === undefined ||
        isOpenTo(setup, position, player)) &&
      (!setup.private || inviteesOf(setup, position).includes(player.id)) &&
      !this.presence.isAway(setup.creator.id) && !this.#secondClock(setup.creator, setup)
    );
  }

  /** Matches under way that a player is still at, as spectators see them; the computer's last. */
  attended(): MatchView[] {
    const isHere = ({ player }: Side): boolean => !this.presence.isAway(player!.id);
    const views = this.matches.unfinished()
      .filter(({ setup }) => !setup.private && !setup.oneScreen)
      .filter(({ position }) => isUnderWay(position) && position.sides.some(isHere));
    const alone = ({ position }: MatchView): boolean => isAgainstComputer(position);
    return [...views.filter((view) => !alone(view)), ...views.filter(alone)];
  }

  /** Those who are here, and free to be challenged. */
  available(): Player[] {
    return this.presence.present().flatMap((id) => this.players.find(id) ?? [])
      .filter(canPlay).filter(({ id, kind }) => kind === "bot" || !this.registry.clockedOf(id));
  }

  create(creator: Contender, opponent: Opponent, terms: Terms, extras?: Extras): Entry {
    // A tournament's pairing is not the player's doing, so it is never over the limit.
    const refusal = extras?.tournament === undefined && this.#checkLimit(creator);
    if (refusal) return refusal;
    const second = this.#secondPlayer(creator, opponent);
    const seated = second ? [creator, second] : [];
    const busy = seated.map((player) => this.#secondClock(player, terms)).find(Boolean);
    return busy ?? this.services.commit(() => {
      this.#withdrawOffers(seated, terms);
      this.#lapseInvitations(second ? seated : [creator]);
      return this.matches.open(
        {
          rules: terms.rules,
          clock: terms.clock,
          creator: contender(creator),
          firstShooter: this.#firstShooter(seated, extras?.tournament),
          ...opponent === "device" && { oneScreen: true },
          ...extras,
        },
        !second
          ? []
          : this.seating(LEVEL_NAMES.find((level) => level === opponent) ?? second, 1, terms),
      );
    });
  }

  /** Joining a match that one is already in is no error: the first answer may have been lost. */
  join(player: Contender, code: string): Entry {
    const live = this.registry.find(code);
    if (live instanceof Refusal) return live;
    const { setup, position } = live.match;
    if (live.match.seatOf(player.id) !== null) return code;
    if (position.phase === "over") {
      return this.#pairedWith(player, setup) ?? new Refusal("match-over");
    }
    if (position.phase !== "waiting" || !isOpenTo(setup, position, player)) {
      return new Refusal("seat-taken", code);
    }
    const refusal = this.#checkLimit(player) ?? this.#secondClock(player, setup);
    if (refusal) return refusal;
    return this.reseat(live, [{ type: "join", player: contender(player) }]) ?? code;
  }

  /** Changes who sits where. Whoever sits down, or sees the match begin, has turned from other offers. */
  reseat(live: LiveMatch, events: readonly MatchEvent[]): MaybeRefusal {
    const { setup, position } = live.match;
    const match = live.match.after(events);
    if (match instanceof Refusal) return match;
    const isNew = ({ id }: Contender): boolean =>
      playersOf(position).every((seated) => seated.id !== id);
    const players = playersOf(match.position).filter((player) =>
      hasBegun(match.position) || isNew(player)
    );
    if (players.some((player) => this.#secondClock(player, setup))) {
      return new Refusal("opponent-busy");
    }
    return this.services.commit(() => {
      this.#withdrawOffers(players, setup, live.code);
      this.#lapseInvitations(players, live.code);
      return this.matches.submit(live, events);
    });
  }

  /** Opens a melee with its creator in the first seat. */
  openTable(
    creator: Contender,
    terms: Terms,
    melee: MeleeTerms,
    seating: readonly MatchEvent[],
    extras?: Extras,
  ): Entry {
    const joined = seating.flatMap((event) => event.type === "join" ? event.player : []);
    const seated = joined.length + 1 === melee.seats ? [creator, ...joined] : [];
    // The host's deal puts the players' other matches aside, in the same commit.
    const refusal = extras?.deal !== undefined ? undefined : this.#checkLimit(creator) ??
      [creator, ...seated].map((player) => this.#secondClock(player, terms)).find(Boolean);
    return refusal ?? this.services.commit(() => {
      this.#withdrawOffers(seated, terms);
      this.#lapseInvitations([creator, ...joined]);
      return this.matches.open({
        rules: terms.rules,
        clock: terms.clock,
        creator: contender(creator),
        firstShooter: drawSeat(melee.seats, this.services.random),
        melee,
        ...extras,
      }, seating);
    });
  }

  /** The events that give this seat to a player, or to a level, which lays its fleet at once. */
  seating(who: Contender | LevelName, seat: Seat, { rules }: Terms): MatchEvent[] {
    if (typeof who === "object") return [{ type: "join", player: contender(who), seat }];
    const fleet = LEVELS[who].hide(rules, this.services.random);
    return [
      { type: "join", player: contender(this.players.computer(who)), seat },
      ...lockIn(seat, fleet),
    ];
  }

  /** Takes the oldest Quick offer for these rules, or else waits with one of one's own. */
  quick(player: Contender, terms: Terms): Entry {
    const playing = this.registry.clockedOf(player.id);
    if (playing) return playing.code;
    const offers = this.offers(player).filter(({ setup }) =>
      setup.quick && setup.rules.name === terms.rules.name
    );
    const offer = offers.find(({ setup }) => setup.creator.id !== player.id) ?? offers[0];
    if (offer) return this.join(player, offer.setup.code);
    return this.create(player, "human", terms, { quick: true });
  }

  /** Whether this player has pressed Quick match, and still waits. */
  isSeeking(player: PlayerId): boolean {
    return this.registry.unfinishedOf(player)
      .some(({ match: { setup, position } }) => setup.quick && position.phase === "waiting");
  }

  /** For one who waits for a Quick match: the offer of whoever else has waited longest for one. */
  otherQuickOffer(player: Contender): MatchView | undefined {
    if (!this.isSeeking(player.id)) return undefined;
    return this.offers(player).find(({ setup }) => setup.quick && setup.creator.id !== player.id);
  }

  /** The computer's levels that this player has beaten, weakest first. */
  levelsBeaten({ id }: Contender): LevelName[] {
    const beaten = this.services.store.record.levelsBeaten(id, this.players.get(id).classId);
    return LEVEL_NAMES.filter((level) => beaten.includes(level));
  }

  /** Two who take each other's Quick offers at the same moment both go to the one that was first. */
  #pairedWith(player: Contender, offer: Setup): string | undefined {
    const live = offer.quick && this.registry.clockedOf(player.id);
    return live && live.match.seatOf(offer.creator.id) !== null ? live.code : undefined;
  }

  /** In a tournament the first shot evens out, since it is worth a lot where turns are volleys. */
  #firstShooter(seated: readonly Contender[], tournament: number | undefined): Seat {
    const drawn = drawSeat(2, this.services.random);
    if (tournament === undefined) return drawn;
    const [first = 0, second = 0] = seated.map(({ id, kind }) =>
      kind === "computer" ? 0 : this.services.store.record.firstShotLead(id, tournament)
    );
    return first === second ? drawn : first < second ? 0 : 1;
  }

  /** A person has one clock at a time, so starting one ends their other offers with a clock. */
  #withdrawOffers(seated: readonly Contender[], terms: Terms, taken?: string): void {
    for (const { id } of seated.filter((player) => isClocked(player, terms))) {
      for (const live of this.registry.unfinishedOf(id)) {
        if (live.code !== taken && live.match.setup.clock > 0) this.#withdraw(live, id);
      }
    }
  }

  /** A person who turns to another match has moved on from the invitations that they gave or got. */
  #lapseInvitations(players: readonly Contender[], taken?: string): void {
    for (const { id } of players.filter(({ kind }) => kind === "person")) {
      const given = this.registry.unfinishedOf(id).filter(({ match }) =>
        inviteeOf(match.setup) !== undefined
      );
      for (const live of [...given, ...this.registry.invitationsTo(id)]) {
        if (live.code !== taken) this.#withdraw(live, id);
      }
    }
  }

  #withdraw(live: LiveMatch, player: PlayerId): void {
    const events = withdrawing(live.latest.match, player, "abandoned");
    if (events.length > 0) this.matches.submit(live, events);
  }

  #secondClock(player: Contender, terms: Terms): MaybeRefusal {
    const running = isClocked(player, terms) ? this.registry.clockedOf(player.id) : undefined;
    return running && new Refusal("clock-running", running.code);
  }

  /** Who takes the second seat at once, if anyone does. */
  #secondPlayer(creator: Contender, opponent: Opponent): Contender | undefined {
    if (typeof opponent === "object") return opponent;
    if (opponent === "human") return undefined;
    return opponent === "device" ? creator : this.players.computer(opponent);
  }

  #checkLimit({ id }: Contender): MaybeRefusal {
    return this.limits.checkMatches(this.registry.unfinishedOf(id).length);
  }
}

function isOpenTo(setup: Setup, position: Position, player: Contender): boolean {
  return seatFor(setup, position, player) !== undefined &&
    (!setup.quick || player.kind === "person");
}

/** A bot can keep up with any number of clocks. */
function isClocked({ kind }: Contender, { clock }: Terms): boolean {
  return kind === "person" && clock > 0;
}

/** Leaves out the rest of a player, which does not belong in a log. */
function contender({ id, kind }: Contender): Contender {
  return { id, kind };
}
