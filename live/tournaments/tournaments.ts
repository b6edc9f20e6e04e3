import type { ClassId, Player, PlayerId } from "../../game/player.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import {
  admits,
  type EntryStatus,
  standings,
  type Tournament,
  type TournamentState,
} from "../../game/tournament.ts";
import { isDecided, type Playoff, tiesOf } from "../../game/tournaments/playoff.ts";
import { earnedResults } from "../../game/tournaments/walkover.ts";
import type { LiveMatch } from "../matches/live_match.ts";
import type { Matches } from "../matches/matches.ts";
import { ending } from "../matches/referee.ts";
import type { Registry } from "../matches/registry.ts";
import type { Change } from "../runtime/commit.ts";
import type { Services } from "../runtime/services.ts";
import type { Settings } from "../settings.ts";

/** Two classes' worth. Deciding a far larger field in one go would hold the server up. */
const DECIDED_AT_ONCE = 40;

/** The tournament on show. All of it is in the store, so a restart at any moment loses nothing. */
export class Tournaments {
  /** Undefined when it must be read again. */
  #state: TournamentState | null | undefined;

  constructor(
    private readonly services: Services,
    private readonly registry: Registry,
    private readonly matches: Matches,
    private readonly settings: Settings,
  ) {
    registry.follow(({ match: { setup, position } }) => {
      if (setup.tournament !== undefined && position.phase === "over") this.#state = undefined;
    });
  }

  get state(): TournamentState | null {
    if (this.#state === undefined) this.#state = this.byId(this.settings.current.tournament ?? 0);
    return this.#state;
  }

  get running(): TournamentState | null {
    return this.state?.tournament.ended === false ? this.state : null;
  }

  get inPlayoff(): boolean {
    const ties = this.state?.ties ?? [];
    return ties.length > 0 && !isDecided(ties);
  }

  /** The time of day as the bell hears it: it stands still in a frozen room. */
  get now(): number {
    return this.settings.current.frozenAt ?? this.services.time.wall();
  }

  get hasHadPlayoff(): boolean {
    return this.services.store.tournaments.hasHadPlayoff();
  }

  /** Oldest first. */
  ofClass(classId: ClassId | null): Tournament[] {
    return this.services.store.tournaments.ofClass(classId);
  }

  /** Any tournament, past or present. */
  byId(id: number): TournamentState | null {
    const { store } = this.services;
    const tournament = store.tournaments.byId(id);
    if (!tournament) return null;
    const entries = store.tournaments.entries(id);
    const all = store.results.ofTournament(id);
    const results = all.filter(({ round }) => round === null);
    const counted = tournament.strict ? earnedResults(results) : results;
    const ties = tournament.playoff ? tiesOf(tournament.playoff, all) : [];
    return {
      tournament,
      entries,
      results,
      standings: standings([...entries.keys()], counted),
      ties,
    };
  }

  start(plan: Omit<Tournament, "id" | "ended">): MaybeRefusal {
    if (this.running) return new Refusal("tournament-running");
    if (this.inPlayoff) return new Refusal("playoff-running");
    this.#commit(() => {
      const tournament = this.services.store.tournaments.add(plan, this.settings.classId);
      this.settings.change({ tournament });
    });
  }

  moveBell(bellAt: number): MaybeRefusal {
    if (!this.running) return new Refusal("no-tournament");
    const { tournament } = this.running;
    this.#commit(() => this.services.store.tournaments.update({ ...tournament, bellAt }));
  }

  ringBell(): MaybeRefusal {
    if (!this.running) return new Refusal("no-tournament");
    const { tournament, entries } = this.running;
    const { store, time } = this.services;
    this.#commit((change) => {
      const bellAt = Math.min(tournament.bellAt, time.wall());
      store.tournaments.update({ ...tournament, bellAt, ended: true });
      this.#decide(this.#undecided().slice(0, DECIDED_AT_ONCE));
      for (const player of entries.keys()) change.tell(`player:${player}`);
    });
  }

  /** Decides the next of the matches that the bell has left over. */
  tick(): void {
    if (!this.state?.tournament.ended) return;
    const left = this.#undecided().slice(0, DECIDED_AT_ONCE);
    if (left.length > 0) this.#commit(() => this.#decide(left));
  }

  /** Ends the tournament if it is running, and takes it off every page. */
  putAway(): void {
    this.#commit(() => {
      this.ringBell();
      this.#decide(this.#undecided());
      if (this.inPlayoff) this.setPlayoff(null);
      this.settings.change({ tournament: null });
    });
  }

  /** Changes the play-off of the tournament on show, and stops any match that no longer counts. */
  setPlayoff(playoff: Playoff | null): void {
    const { tournament } = this.state!;
    const kept = Object.values(playoff?.matches ?? {});
    const dropped = Object.values(tournament.playoff?.matches ?? {}).filter((code) =>
      !kept.includes(code)
    );
    this.#commit((change) => {
      this.services.store.tournaments.setPlayoff(tournament.id, playoff);
      for (const live of this.registry.unfinished()) {
        if (dropped.includes(live.code)) this.matches.submit(live, ending(null, "host"));
      }
      change.tell("playoff");
    });
  }

  /** Takes an ended match out of the points and the ratings, or puts it back. */
  overrule(code: string, voided: boolean): MaybeRefusal {
    const { results, players } = this.services.store;
    const [first] = results.ofMatch(code);
    if (!first) return new Refusal("no-result", code);
    if (first.round !== null) return new Refusal("playoff-result");
    const stands = first.verdict !== "void";
    if (voided ? !stands : first.overruled === null) return;
    const rate = (times: 1 | -1): void => {
      for (const { player, verdict, ratingChange } of results.ofMatch(code)) {
        if (ratingChange !== null) players.recordRated(player, verdict, ratingChange, times);
      }
    };
    this.#commit((change) => {
      if (voided) rate(-1);
      results.overrule(first.matchId, voided);
      if (!voided) rate(1);
      change.tell("results", `match:${code}`);
    });
  }

  /** Whether there is a tournament that this player could join and is not playing in. */
  mayEnter({ id, kind }: Player): boolean {
    const { running } = this;
    return running !== null && admits(running.tournament.field, kind) &&
      running.entries.get(id) !== "playing";
  }

  enter(player: Player): MaybeRefusal {
    if (!this.running) return new Refusal("no-tournament");
    const { tournament } = this.running;
    if (!admits(tournament.field, player.kind)) return new Refusal("not-eligible");
    this.#setEntry(tournament, player.id, "playing");
  }

  /** Stops pairing a player. Their points stay, and so does a match that they are in. */
  withdraw(player: PlayerId, status: "left" | "absent"): MaybeRefusal {
    if (!this.running) return new Refusal("no-tournament");
    const { tournament, entries } = this.running;
    if (entries.has(player)) this.#setEntry(tournament, player, status);
  }

  #undecided(): LiveMatch[] {
    return this.registry.unfinished().filter(({ match: { setup } }) =>
      setup.tournament !== undefined && !setup.round
    );
  }

  /** One that has ended in this same commit refuses the bell, which is as it should be. */
  #decide(matches: readonly LiveMatch[]): void {
    for (const live of matches) this.matches.submit(live, [{ type: "bell" }]);
  }

  #setEntry({ id }: Tournament, player: PlayerId, status: EntryStatus): void {
    this.#commit((change) => {
      this.services.store.tournaments.setEntry(id, player, status);
      change.tell(`player:${player}`);
    });
  }

  #commit(write: (change: Change) => void): void {
    this.services.commit((change) => {
      write(change);
      change.remember(() => this.#state = undefined);
      change.tell("tournament");
    });
  }
}
