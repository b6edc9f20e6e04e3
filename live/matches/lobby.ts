import { type LevelName, LEVELS } from "../../game/ai/levels.ts";
import { lockIn, type MatchEvent } from "../../game/event.ts";
import type { Contender } from "../../game/player.ts";
import { isAgainstComputer, isUnderWay, type Side } from "../../game/position.ts";
import { pick } from "../../game/random.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import { DEFAULT_CLOCK, RULES } from "../../game/rules.ts";
import { other, SEATS } from "../../game/seat.ts";
import type { Setup, Terms } from "../../game/setup.ts";
import type { MatchView } from "../../game/view.ts";
import type { Players } from "../people/players.ts";
import type { Presence } from "../people/presence.ts";
import type { Limits } from "../runtime/limits.ts";
import type { Services } from "../runtime/services.ts";
import type { Matches } from "./matches.ts";
import { ending } from "./referee.ts";
import type { Registry } from "./registry.ts";

/** Anyone who joins, a level of the computer, or a player already agreed on. */
export type Opponent = "human" | LevelName | Contender;

type Extras = Partial<Pick<Setup, "firstShooter" | "rematch" | "tournament" | "quick">>;

/** The code of the match to go to. */
type Entry = string | Refusal;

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
      position.phase === "waiting" && isOpenTo(setup, player) &&
      !this.presence.isAway(setup.creator.id) && !this.#secondClock(setup.creator, setup)
    );
  }

  /** Matches under way that a player is still at, as spectators see them; the computer's last. */
  attended(): MatchView[] {
    const isHere = ({ player }: Side): boolean => !this.presence.isAway(player!.id);
    const views = this.matches.unfinished()
      .filter(({ position }) => isUnderWay(position) && position.sides.some(isHere));
    const alone = ({ position }: MatchView): boolean => isAgainstComputer(position);
    return [...views.filter((view) => !alone(view)), ...views.filter(alone)];
  }

  create(creator: Contender, opponent: Opponent, terms: Terms, extras?: Extras): Entry {
    // A tournament's pairing is not the player's doing, so it is never over the limit.
    const refusal = extras?.tournament === undefined && this.#checkLimit(creator);
    if (refusal) return refusal;
    const seated = opponent === "human" ? [] : [creator, this.#contenderFor(opponent)];
    const busy = seated.map((player) => this.#secondClock(player, terms)).find(Boolean);
    return busy ?? this.services.commit(() => {
      this.#withdrawOffers(seated, terms);
      return this.matches.open({
        rules: terms.rules,
        clock: terms.clock,
        creator: contender(creator),
        firstShooter: pick(SEATS, this.services.random),
        ...extras,
      }, this.#seating(opponent, terms));
    });
  }

  /** Joining a match that one is already in is no error: the first answer may have been lost. */
  join(player: Contender, code: string): Entry {
    const live = this.registry.find(code);
    if (live instanceof Refusal) return live;
    const { setup, position } = live.match;
    if (live.match.seatOf(player.id) !== null) return code;
    if (position.phase === "over") return new Refusal("match-over");
    if (position.phase !== "waiting" || !isOpenTo(setup, player)) return new Refusal("seat-taken");
    const refusal = this.#checkLimit(player) ?? this.#secondClock(player, setup);
    if (refusal) return refusal;
    if (this.#secondClock(setup.creator, setup)) return new Refusal("opponent-busy");
    return this.services.commit(() => {
      this.#withdrawOffers([player, setup.creator], setup, code);
      return this.matches.submit(live, [{ type: "join", player: contender(player) }]) ?? code;
    });
  }

  /** Takes the oldest Quick offer of someone else, or else waits with one of one's own. */
  quick(player: Contender): Entry {
    const playing = this.registry.clockedOf(player.id);
    if (playing) return playing.code;
    const offers = this.offers(player).filter(({ setup }) => setup.quick);
    const offer = offers.find(({ setup }) => setup.creator.id !== player.id) ?? offers[0];
    if (offer) return this.join(player, offer.setup.code);
    const terms = { rules: RULES.sea, clock: DEFAULT_CLOCK };
    return this.create(player, "human", terms, { quick: true });
  }

  /** The first to ask makes an offer that only the other can take, by asking too. */
  rematch(player: Contender, code: string): Entry {
    const view = this.matches.view(player.id, code);
    if (view instanceof Refusal) return view;
    const { setup, seat, players, aftermath } = view;
    if (seat === null) return new Refusal("not-seated");
    if (!aftermath) return new Refusal("match-running");
    const opponent = players[other(seat)];
    if (!opponent || setup.tournament !== undefined) return new Refusal("no-rematch");
    if (aftermath.rematch) return this.join(player, aftermath.rematch.code);

    const isComputer = opponent.kind === "computer";
    if (!isComputer && !opponent.signedIn) return new Refusal("no-rematch");
    return this.create(player, isComputer ? opponent.name as LevelName : "human", setup, {
      firstShooter: setup.firstShooter === seat ? 1 : 0,
      rematch: { of: code, opponent: opponent.id },
    });
  }

  /** A person has one clock at a time, so starting one ends their other offers with a clock. */
  #withdrawOffers(seated: readonly Contender[], terms: Terms, taken?: string): void {
    const offers = seated.filter((player) => isClocked(player, terms))
      .flatMap(({ id }) => this.registry.unfinishedOf(id))
      .filter(({ code, match }) => code !== taken && match.position.phase === "waiting")
      .filter(({ match }) => match.setup.clock > 0);
    for (const live of offers) this.matches.submit(live, ending(null, "abandoned"));
  }

  #secondClock(player: Contender, terms: Terms): MaybeRefusal {
    const running = isClocked(player, terms) ? this.registry.clockedOf(player.id) : undefined;
    return running && new Refusal("clock-running", running.code);
  }

  #seating(opponent: Opponent, { rules }: Terms): MatchEvent[] {
    if (opponent === "human") return [];
    const join: MatchEvent = { type: "join", player: this.#contenderFor(opponent) };
    if (typeof opponent === "object") return [join];
    return [join, ...lockIn(1, LEVELS[opponent].hide(rules, this.services.random))];
  }

  #contenderFor(opponent: LevelName | Contender): Contender {
    return contender(typeof opponent === "object" ? opponent : this.players.computer(opponent));
  }

  #checkLimit({ id }: Contender): MaybeRefusal {
    return this.limits.checkMatches(this.registry.unfinishedOf(id).length);
  }
}

function isOpenTo({ rematch, quick }: Setup, { id, kind }: Contender): boolean {
  return (rematch?.opponent ?? id) === id && (!quick || kind === "person");
}

/** A bot can keep up with any number of clocks. */
function isClocked({ kind }: Contender, { clock }: Terms): boolean {
  return kind === "person" && clock > 0;
}

/** Leaves out the rest of a player, which does not belong in a log. */
function contender({ id, kind }: Contender): Contender {
  return { id, kind };
}
