import { type LevelName, LEVELS } from "../../game/ai/levels.ts";
import { lockIn, type MatchEvent } from "../../game/event.ts";
import type { Contender } from "../../game/player.ts";
import { isAgainstComputer, isUnderWay, type Side } from "../../game/position.ts";
import { pick } from "../../game/random.ts";
import { Refusal } from "../../game/refusal.ts";
import { CLOCK_CHOICES, DEFAULT_CLOCK, RULES } from "../../game/rules.ts";
import { other, SEATS } from "../../game/seat.ts";
import type { Setup, Terms } from "../../game/setup.ts";
import type { MatchView } from "../../game/view.ts";
import type { Services } from "../runtime/services.ts";
import type { Limits } from "../runtime/limits.ts";
import type { Presence } from "../people/presence.ts";
import type { Referee } from "./referee.ts";
import type { Players } from "../people/players.ts";
import type { LiveMatch } from "./live_match.ts";

/** Anyone who joins, a level of the computer, or a player already agreed on. */
export type Opponent = "human" | LevelName | Contender;

type Extras = Partial<Pick<Setup, "firstShooter" | "rematch" | "tournament">>;

/** How matches come to be. */
export class Lobby {
  constructor(
    private readonly services: Services,
    private readonly referee: Referee,
    private readonly players: Players,
    private readonly presence: Presence,
    private readonly limits: Limits,
  ) {}

  /** The offers open to this player, their own included, oldest first. */
  offers({ id }: Contender): MatchView[] {
    return this.referee.tables()
      .filter(({ match: { setup, position } }) =>
        position.phase === "waiting" && (setup.rematch?.opponent ?? id) === id &&
        !this.presence.isAway(setup.creator.id)
      )
      .map(({ match }) => match.viewFor(null));
  }

  /** Matches under way that a player is still at, as spectators see them; the computer's last. */
  attended(): MatchView[] {
    const isHere = ({ player }: Side): boolean => !this.presence.isAway(player!.id);
    const views = this.referee.tables()
      .filter(({ match: { position } }) => isUnderWay(position) && position.sides.some(isHere))
      .map(({ match }) => match.viewFor(null));
    const alone = ({ position }: MatchView): boolean => isAgainstComputer(position);
    return [...views.filter((view) => !alone(view)), ...views.filter(alone)];
  }

  matchesOf({ id }: Contender): MatchView[] {
    return this.referee.tablesOf(id).map(({ match }) => match.viewFor(match.seatOf(id)));
  }

  create(
    creator: Contender,
    opponent: Opponent,
    terms: Terms,
    extras?: Extras,
  ): LiveMatch | Refusal {
    // A tournament's pairing is not the player's doing, so it is never over the limit.
    const refusal = extras?.tournament === undefined && this.#checkLimit(creator);
    if (refusal) return refusal;
    return this.referee.open({
      rules: terms.rules,
      clock: terms.clock,
      creator: contender(creator),
      firstShooter: pick(SEATS, this.services.random),
      ...extras,
    }, this.#seating(opponent, terms));
  }

  /** Joining a match that one is already in is no error: the first answer may have been lost. */
  join(player: Contender, table: LiveMatch): LiveMatch | Refusal {
    if (table.match.seatOf(player.id) !== null) return table;
    return this.#checkLimit(player) ??
      this.referee.submit(table, { type: "join", player: contender(player) }) ?? table;
  }

  /** Takes the oldest offer of another person, or else waits with an offer of one's own. */
  quick(player: Contender): LiveMatch | Refusal {
    const offers = this.offers(player).filter(({ setup }) =>
      setup.creator.kind === player.kind && CLOCK_CHOICES.some((clock) => clock === setup.clock)
    );
    const offer = offers.find(({ setup }) => setup.creator.id !== player.id) ?? offers[0];
    if (offer) return this.joinByCode(player, offer.setup.code);
    return this.create(player, "human", { rules: RULES.sea, clock: DEFAULT_CLOCK });
  }

  /** The first to ask makes an offer that only the other can take, by asking too. */
  rematch(player: Contender, { match }: LiveMatch): LiveMatch | Refusal {
    const { setup, position } = match;
    const seat = match.seatOf(player.id);
    if (seat === null) return new Refusal("not-seated");
    if (position.phase !== "over") return new Refusal("match-running");
    const opponentId = position.sides[other(seat)].player?.id;
    if (opponentId === undefined || setup.tournament !== undefined) {
      return new Refusal("no-rematch");
    }

    const offered = this.services.store.matches.unfinishedRematch(setup.code);
    if (offered) return this.joinByCode(player, offered);
    const opponent = this.players.get(opponentId);
    const isComputer = opponent.kind === "computer";
    if (!isComputer && !opponent.signedIn) return new Refusal("no-rematch");
    return this.create(player, isComputer ? opponent.name as LevelName : "human", setup, {
      firstShooter: setup.firstShooter === seat ? 1 : 0,
      rematch: { of: setup.code, opponent: opponentId },
    });
  }

  joinByCode(player: Contender, code: string): LiveMatch | Refusal {
    const table = this.referee.find(code);
    return table instanceof Refusal ? table : this.join(player, table);
  }

  #seating(opponent: Opponent, { rules }: Terms): MatchEvent[] {
    if (opponent === "human") return [];
    if (typeof opponent === "object") return [{ type: "join", player: contender(opponent) }];
    return [
      { type: "join", player: contender(this.players.computer(opponent)) },
      ...lockIn(1, LEVELS[opponent].hide(rules, this.services.random)),
    ];
  }

  #checkLimit({ id }: Contender): Refusal | undefined {
    return this.limits.checkMatches(this.referee.tablesOf(id).length);
  }
}

/** Leaves out the rest of a player, which does not belong in a log. */
function contender({ id, kind }: Contender): Contender {
  return { id, kind };
}
