import type { LevelName } from "../game/ai/levels.ts";
import { randomCode } from "../game/code.ts";
import {
  AGAINST_HUNTER,
  type Destination,
  goesOnAt,
  type PlanName,
  PLANS,
  type SetUp,
  type TournamentTerms,
} from "../game/plans.ts";
import { canPlay, type Player, type PlayerId } from "../game/player.ts";
import { attendedSeats, isAgainstComputer, playersOf } from "../game/position.ts";
import { seededRandom } from "../game/random.ts";
import { type MaybeRefusal, Refusal } from "../game/refusal.ts";
import { isBasic } from "../game/rules.ts";
import type { MeleeTerms, Terms } from "../game/setup.ts";
import { admits, type Field } from "../game/tournament.ts";
import type { Freeze } from "./freeze.ts";
import type { LiveMatch } from "./matches/live_match.ts";
import type { Lobby } from "./matches/lobby.ts";
import type { Matches } from "./matches/matches.ts";
import { ending } from "./matches/referee.ts";
import type { Registry } from "./matches/registry.ts";
import type { Players } from "./people/players.ts";
import type { Presence } from "./people/presence.ts";
import type { QuestionSets } from "./questions/sets.ts";
import type { Services } from "./runtime/services.ts";
import type { Sending, Settings } from "./settings.ts";
import type { Deals } from "./tournaments/deals.ts";
import type { Tournaments } from "./tournaments/tournaments.ts";

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** A double lesson. With no class on, nothing else would end a sending. */
const LATECOMERS_MS = 120 * MINUTE_MS;
const SET_LENGTH = 4;

/** Moves the whole class from one activity to the next, so that nobody loses anything by it. */
export class Steering {
  constructor(
    private readonly services: Services,
    private readonly settings: Settings,
    private readonly players: Players,
    private readonly presence: Presence,
    private readonly registry: Registry,
    private readonly matches: Matches,
    private readonly lobby: Lobby,
    private readonly tournaments: Tournaments,
    private readonly deals: Deals,
    private readonly freeze: Freeze,
    private readonly questionSets: QuestionSets,
  ) {}

  /** The positions that the class shares. Only first answers count, so each lesson has new ones. */
  get practiceSet(): string {
    const { lesson } = this.settings.current;
    const seed = lesson ? lesson.id : Math.floor(this.services.time.wall() / DAY_MS);
    return randomCode(SET_LENGTH, seededRandom(seed));
  }

  /** Where the class was last sent, for as long as latecomers follow. */
  get sending(): Sending | null {
    const { sending } = this.settings.current;
    const isRecent = sending && Math.abs(this.services.time.wall() - sending.at) < LATECOMERS_MS;
    return isRecent ? sending : null;
  }

  /** Those who are still in a play-off finish it before they follow. */
  staysBehind(id: PlayerId): boolean {
    const { inPlayoff, state } = this.tournaments;
    return inPlayoff && state!.ties.some((tie) => !tie.decision && tie.players.includes(id));
  }

  /** Rings the bell of a tournament, or of dealt melees, that the class has to leave. */
  send(to: Destination): void {
    const field = this.tournaments.running?.tournament.field;
    this.services.commit(() => {
      if (field && !goesOnAt(to, field)) this.tournaments.ringBell();
      if (this.deals.running) this.deals.ringBell();
      this.#move(to);
    });
  }

  /** Until it left, the player's page may have taken a waiting match up again. */
  noteFollowed(id: PlayerId): void {
    this.services.commit(() => {
      for (const live of this.registry.unfinishedOf(id).filter(isCasualBattle)) {
        this.#putAside(live, id);
      }
    });
  }

  /** The code of the player's own match against Hunter, which is begun if there is none. */
  matchAgainstHunter(player: Player): string | Refusal {
    const hunter = this.players.computer("hunter");
    const begun = this.registry.unfinishedOf(player.id).find(({ match }) =>
      !match.setup.melee && match.setup.tournament === undefined &&
      match.seatOf(hunter.id) !== null && match.setup.rules.name === AGAINST_HUNTER.rules.name
    );
    return begun?.code ?? this.lobby.create(player, "hunter", AGAINST_HUNTER);
  }

  startTournament(terms: TournamentTerms, bellAt: number): MaybeRefusal {
    const minutes = Math.ceil((bellAt - this.tournaments.now) / MINUTE_MS);
    return this.services.commit(() =>
      this.#start(terms, bellAt) ??
        void this.settings.change({ lastTournament: { ...terms, minutes } })
    );
  }

  /** By way of the lobby, which takes each player straight to their table. */
  dealMelees(terms: Terms, table: MeleeTerms, spare: LevelName): MaybeRefusal {
    return this.services.commit(() => {
      const refusal = this.deals.deal(terms, table, spare);
      if (refusal) return refusal;
      this.settings.change({ lastMelees: { ...terms, teams: table.teams } });
      this.#move("lobby");
    });
  }

  /** The computer can wait, and a clock against it would keep the player from being paired. */
  enterTournament(player: Player): MaybeRefusal {
    return this.services.commit(() => {
      for (const live of this.registry.unfinishedOf(player.id).filter(isCasualBattle)) {
        const { setup, position } = live.match;
        if (setup.clock > 0 && isAgainstComputer(position)) this.#putAside(live, player.id);
      }
      return this.tournaments.enter(player);
    });
  }

  /** Does all that a step of a plan needs, whatever the room was doing. */
  runStep(plan: PlanName, number: number): MaybeRefusal {
    const { to, tournament, questions, frozen = false } = PLANS[plan][number - 1]!.setUp as SetUp;
    const running = this.tournaments.running?.tournament;
    return this.services.commit(() => {
      this.freeze.set(frozen);
      if (questions && !this.questionSets.on) this.questionSets.start(this.questionSets.all()[0]!);
      if (running) this.tournaments.close(running.id, this.settings.classId);
      if (this.deals.running) this.deals.ringBell();
      this.settings.change({ paused: false, arcadeOpen: false, planStep: { plan, number } });
      const refusal = tournament &&
        this.#start(tournament, this.services.time.wall() + tournament.minutes * MINUTE_MS);
      if (!refusal && to) this.#move(to);
      return refusal;
    });
  }

  /** Enters latecomers. Whoever has an entry, and has left, has chosen to. */
  tick(): void {
    const { running } = this.tournaments;
    if (!running || !this.settings.current.entersEveryone) return;
    for (const player of this.#present(running.tournament.field)) {
      if (!running.entries.has(player.id)) this.enterTournament(player);
    }
  }

  #start({ rules, clock, field, everyone }: TournamentTerms, bellAt: number): MaybeRefusal {
    // "Everyone" includes the editor's bots.
    if (everyone && admits(field, "bot") && !isBasic(rules)) return new Refusal("not-for-bots");
    const entrants = everyone ? this.#present(field).map(({ id }) => id) : [];
    const refusal = this.tournaments.start({ rules, clock, field, bellAt }, entrants);
    if (refusal) return refusal;
    this.settings.change({ entersEveryone: everyone });
    if (everyone) this.#move(field === "bots" ? "editor" : "tournament");
  }

  #present(field: Field): Player[] {
    return this.presence.present().flatMap((id) => this.players.find(id) ?? [])
      .filter((player) => canPlay(player) && admits(field, player.kind));
  }

  #move(to: Destination): void {
    for (const live of this.registry.unfinished()) {
      if (isCasual(live)) this.#clearAway(live, to);
    }
    // The time tells one sending from the next, so no two may share it.
    const now = this.services.time.wall();
    const at = now === this.settings.current.sending?.at ? now + 1 : now;
    this.settings.change({ sending: { to, at } });
  }

  #clearAway(live: LiveMatch, to: Destination): void {
    const { position } = live.latest.match;
    if (position.phase === "over") return;
    const seated = playersOf(position);
    const hasPerson = seated.some(({ kind }) => kind === "person");
    if (hasPerson && position.phase !== "waiting") return this.#putAside(live);
    // An offer would start a clock behind its maker's back, and a bot resigns when its editor closes.
    const losesEditor = to !== "editor" &&
      seated.some(({ id }) => this.services.store.bots.hasOwner(id));
    if (hasPerson || losesEditor) this.matches.submit(live, ending(null, "host"));
  }

  /** Until this one person, or else all of them, has opened it again. */
  #putAside(live: LiveMatch, only?: PlayerId): void {
    const { position } = live.match;
    const left = attendedSeats(position).filter((seat) => {
      const { id, kind } = position.sides[seat].player!;
      return kind === "person" && id === (only ?? id);
    });
    this.matches.putAside(live, left);
  }
}

function isCasual({ match: { setup } }: LiveMatch): boolean {
  return setup.tournament === undefined && setup.deal === undefined;
}

function isCasualBattle(live: LiveMatch): boolean {
  return isCasual(live) && live.match.position.phase !== "waiting";
}
