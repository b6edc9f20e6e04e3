import { LEVEL_NAMES, type LevelName } from "../../game/ai/levels.ts";
import { Blunder, parseAnswer } from "../../game/bots/turn.ts";
import type { LiveView } from "../../game/live_view.ts";
import type { Player, PlayerId } from "../../game/player.ts";
import { tallyOf } from "../../game/position.ts";
import { RATED_PER_PAIR_PER_DAY } from "../../game/rating.ts";
import { Refusal, type RefusalCode } from "../../game/refusal.ts";
import { isBasic, RULE_SETS } from "../../game/rules.ts";
import { other } from "../../game/seat.ts";
import type { Terms } from "../../game/setup.ts";
import type { Lobby } from "../matches/lobby.ts";
import type { Matches } from "../matches/matches.ts";
import type { Players } from "../people/players.ts";
import type { Services } from "../runtime/services.ts";
import type { Settings } from "../settings.ts";
import type { Tournaments } from "../tournaments/tournaments.ts";

/** The clock makes a match rated, and soon ends it if a tab has gone. */
const AGAINST_BOTS: Terms = { rules: RULE_SETS.sea, clock: 10 };
const AGAINST_LEVELS: Terms = { rules: RULE_SETS.sea, clock: 0 };

/** A page whose bot is waiting asks every second. */
const STILL_WAITING_MS = 3000;
const DAY_MS = 24 * 60 * 60 * 1000;

/** Any other refusal of a shot is not the program's doing. */
const BLUNDERS: readonly RefusalCode[] = ["bad-cell", "already-fired", "known-water"];

interface Entrant {
  /** When it last asked for a match and got none. */
  askedAt: number;
  readonly levelsToPlay: LevelName[];
}

/**
 * Finds matches for the bots that people have entered from the editor. Their pages keep asking, so
 * a closed tab drops out by itself and nothing needs to survive a restart.
 */
export class League {
  readonly #entrants = new Map<PlayerId, Entrant>();

  constructor(
    private readonly services: Services,
    private readonly players: Players,
    private readonly matches: Matches,
    private readonly lobby: Lobby,
    private readonly tournaments: Tournaments,
    private readonly settings: Settings,
  ) {}

  /** A newly entered program plays each level once, for its record, when no bot is waiting. */
  enter(bot: Player): void {
    this.#entrants.set(bot.id, { askedAt: -Infinity, levelsToPlay: [...LEVEL_NAMES] });
  }

  /** Gives up any match, so that nobody is left waiting for a shot. */
  leave(bot: Player): void {
    this.services.commit((change) => {
      this.tournaments.withdraw(bot.id, "left");
      for (const { setup } of this.matches.unfinishedOf(bot.id)) {
        this.matches.act(bot.id, setup.code, { type: "resign" });
      }
      change.remember(() => this.#entrants.delete(bot.id));
    });
  }

  /** The match to play now, with the bot's fleet laid. None means ask again soon. */
  matchFor(bot: Player): LiveView | undefined {
    if (!this.#current(bot)) this.#seek(bot);
    const view = this.#current(bot);
    if (!view || view.position.sides[view.seat!].ready) return view;
    this.matches.act(bot.id, view.setup.code, { type: "lock-in", fleet: "random" });
    return this.#current(bot);
  }

  /** `shots` is how many the bot had fired when it was asked, which tells a repeat from a shot. */
  fire(bot: Player, code: string, shots: number, answer: string): Blunder | undefined {
    const view = this.matches.view(bot.id, code);
    if (view instanceof Refusal || view.seat === null) return undefined;
    if (view.position.turn !== view.seat) return undefined;
    if (tallyOf(view.position, view.seat).shots !== shots) return undefined;
    const cell = parseAnswer(answer);
    const refusal = cell instanceof Refusal
      ? cell
      : this.matches.act(bot.id, code, { type: "order", order: { type: "shot", cell } });
    const { waters } = view.position.sides[other(view.seat)];
    if (refusal && BLUNDERS.includes(refusal.code)) return new Blunder(code, answer, waters);
  }

  /** A match with a clock cannot wait, and one against a level can. */
  #current(bot: Player): LiveView | undefined {
    const views = this.matches.unfinishedOf(bot.id);
    return views.find(({ setup }) => setup.clock > 0) ?? views[0];
  }

  #seek(bot: Player): void {
    if (!this.#entrants.has(bot.id)) this.enter(bot);
    const entrant = this.#entrants.get(bot.id)!;
    entrant.askedAt = -Infinity;
    if (this.#joinTournament(bot) || this.settings.current.paused || this.#meetBot(bot)) return;
    const [level] = entrant.levelsToPlay;
    if (!level) entrant.askedAt = this.services.time.monotonic();
    else if (isCode(this.lobby.create(bot, level, AGAINST_LEVELS))) entrant.levelsToPlay.shift();
  }

  /** Whether the bot is now in a tournament, which makes its own pairings. */
  #joinTournament(bot: Player): boolean {
    const { running } = this.tournaments;
    if (!running || !isBasic(running.tournament.rules)) return false;
    if (this.tournaments.mayEnter(bot)) this.tournaments.enter(bot);
    return this.tournaments.running?.entries.get(bot.id) === "playing";
  }

  /** Takes a bot's offer, or else the waiting bot that it has met least, while that is rated. */
  #meetBot(bot: Player): boolean {
    const { store, time } = this.services;
    const meetings = store.record.meetings(bot.id, time.wall() - DAY_MS);
    const met = (rival: PlayerId): number => meetings.get(rival)?.matches ?? 0;

    const offer = this.lobby.offers(bot).find(({ setup: { creator, clock, rules, melee } }) =>
      !melee && creator.kind === "bot" && clock > 0 && isBasic(rules) &&
      met(creator.id) < RATED_PER_PAIR_PER_DAY
    );
    if (offer) return isCode(this.lobby.join(bot, offer.setup.code));

    const [rival] = this.#waiting()
      .filter(({ id }) => met(id) < RATED_PER_PAIR_PER_DAY)
      .sort((a, b) => met(a.id) - met(b.id));
    return rival !== undefined && isCode(this.lobby.create(bot, rival, AGAINST_BOTS));
  }

  #waiting(): Player[] {
    const since = this.services.time.monotonic() - STILL_WAITING_MS;
    return [...this.#entrants]
      .flatMap(([id, { askedAt }]) => askedAt > since && this.players.find(id) || [])
      .filter((bot) => bot.signedIn && !bot.removed && !this.#current(bot));
  }
}

function isCode(entry: string | Refusal): boolean {
  return !(entry instanceof Refusal);
}
