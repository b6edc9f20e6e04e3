import type { ClassId, Player, PlayerId } from "../../game/player.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import {
  admits,
  canBePlayed,
  type EntryStatus,
  type Tournament,
  type TournamentState,
} from "../../game/tournament.ts";
import { isDecided, type Playoff, reopened } from "../../game/tournaments/playoff.ts";
import { outcomeAtBell } from "../../game/tournaments/points.ts";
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
    if (this.#state !== undefined) return this.#state;
    const { record, database } = this.services.store;
    const state = record.tournament(this.settings.current.tournament ?? 0);
    // What is read inside a commit may yet be undone, and must not be remembered.
    return database.inTransaction ? state : this.#state = state;
  }

  get running(): TournamentState | null {
    const { state } = this;
    return state?.tournament.ended === false ? state : null;
  }

  get inPlayoff(): boolean {
    const ties = this.state?.ties ?? [];
    return ties.length > 0 && !isDecided(ties);
  }

  /** The time of day as the bell hears it: it stands still in a frozen room. */
  get now(): number {
    return this.settings.current.frozenAt ?? this.services.time.wall();
  }

  /** Oldest first. */
  ofClass(classId: ClassId | null): Tournament[] {
    return this.services.store.tournaments.ofClass(classId);
  }

  start(plan: Omit<Tournament, "id" | "ended">, entrants: readonly PlayerId[] = []): MaybeRefusal {
    if (!canBePlayed(plan.field, plan.rules)) return new Refusal("not-for-bots");
    if (this.running) return new Refusal("tournament-running");
    if (this.inPlayoff) return new Refusal("playoff-running");
    const isDealt = ({ latest: { match } }: LiveMatch): boolean =>
      match.setup.deal !== undefined && match.position.phase !== "over";
    if (this.registry.unfinished().some(isDealt)) return new Refusal("melees-running");
    this.#commit(() => {
      const tournament = this.services.store.tournaments.add(plan, this.settings.current.lesson);
      for (const player of entrants) this.#setEntry(tournament, player, "playing");
      this.settings.change({ tournament, deal: null });
    });
  }

  moveBell(bellAt: number): MaybeRefusal {
    if (!this.running) return new Refusal("no-tournament");
    const { tournament } = this.running;
    this.#commit(() => this.services.store.tournaments.update({ ...tournament, bellAt }));
  }

  /** Moves the bell on by time that the class did not have. */
  giveBack(id: number, ms: number): void {
    const { tournaments } = this.services.store;
    const tournament = tournaments.byId(id)!;
    if (tournament.ended) return;
    this.#commit(() =>
      tournaments.update({ ...tournament, bellAt: tournament.bellAt + Math.max(0, ms) })
    );
  }

  ringBell(): MaybeRefusal {
    if (!this.running) return new Refusal("no-tournament");
    const { tournament, entries } = this.running;
    this.#commit((change) => {
      this.#end(tournament);
      this.#decide(this.#undecided(this.registry.unfinished()).slice(0, DECIDED_AT_ONCE));
      for (const player of entries.keys()) change.tell(`player:${player}`);
    });
  }

  /** Decides the next of the matches that the bell has left over. */
  tick(): void {
    if (!this.state?.tournament.ended) return;
    const left = this.#undecided(this.registry.unfinished()).slice(0, DECIDED_AT_ONCE);
    if (left.length > 0) this.#commit(() => this.#decide(left));
  }

  /** At the end of its lesson: the bell rings, and a bracket stays as far as it got. */
  close(id: number, classId: ClassId | null): void {
    const { tournaments, record } = this.services.store;
    const unfinished = this.registry.unfinishedIn(classId);
    this.#commit(() => {
      const tournament = tournaments.byId(id)!;
      if (!tournament.ended) this.#end(tournament);
      this.#decide(this.#undecided(unfinished));
      for (const live of unfinished) if (live.match.setup.round) this.stopMatch(live);
      const { playoff } = tournaments.byId(id)!;
      if (playoff && !isDecided(record.tiesOf({ ...tournament, playoff }))) {
        this.setPlayoff(id, { ...playoff, unfinished: true });
      }
    });
  }

  setPlayoff(id: number, playoff: Playoff | null): void {
    this.#commit((change) => {
      this.services.store.tournaments.setPlayoff(id, playoff);
      change.tell("playoff");
    });
  }

  /** Ends any match so that it decides nothing: if it was a play-off's, its tie is open again. */
  stopMatch(live: LiveMatch): void {
    const { tournament } = live.match.setup;
    this.services.commit(() => {
      if (this.matches.submit(live, ending(null, "host")) || tournament === undefined) return;
      const { playoff } = this.services.store.tournaments.byId(tournament)!;
      const tie = Object.entries(playoff?.matches ?? {}).find(([, code]) => code === live.code);
      if (tie) this.setPlayoff(tournament, reopened(playoff!, Number(tie[0])));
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
    this.#setEntry(tournament.id, player.id, "playing");
  }

  /** Stops pairing a player. Their points stay, and so does a match that they are in. */
  withdraw(player: PlayerId, status: "left" | "absent"): MaybeRefusal {
    if (!this.running) return new Refusal("no-tournament");
    const { tournament, entries } = this.running;
    if (entries.has(player)) this.#setEntry(tournament.id, player, status);
  }

  /** For someone who leaves, whether or not the bell has rung, and whichever class has the room. */
  dropOut(player: Pick<Player, "id" | "classId">, status: "left" | "removed"): void {
    this.#changeEntries(player, (before) => before === "removed" ? before : status);
  }

  readmit(player: Pick<Player, "id" | "classId">): void {
    this.#changeEntries(player, (before) => before === "removed" ? "left" : before);
  }

  /** To be called in any commit that changes a tournament's results, or which one is on show. */
  changed(): void {
    this.#commit(() => {});
  }

  #changeEntries(
    { id: player, classId }: Pick<Player, "id" | "classId">,
    next: (before: EntryStatus) => EntryStatus,
  ): void {
    const { tournaments } = this.services.store;
    const onShow = this.settings.classId === null ? this.settings.current.tournament : null;
    for (const id of classId === null ? [onShow ?? []].flat() : tournaments.ofOpenLesson(classId)) {
      const before = tournaments.entries(id).get(player);
      if (before && next(before) !== before) this.#setEntry(id, player, next(before));
    }
  }

  #end(tournament: Tournament): void {
    const { store, time } = this.services;
    const bellAt = Math.min(tournament.bellAt, time.wall());
    store.tournaments.update({ ...tournament, bellAt, ended: true });
  }

  #undecided(unfinished: readonly LiveMatch[]): LiveMatch[] {
    return unfinished.filter(({ match: { setup } }) =>
      setup.tournament !== undefined && !setup.round
    );
  }

  #decide(matches: readonly LiveMatch[]): void {
    for (const live of matches) {
      this.matches.submit(live, [{ type: "end", outcome: outcomeAtBell(live.match.position) }]);
    }
  }

  #setEntry(id: number, player: PlayerId, status: EntryStatus): void {
    this.#commit((change) => {
      this.services.store.tournaments.setEntry(id, player, status);
      change.tell(`player:${player}`);
    });
  }

  #commit(write: (change: Change) => void): void {
    this.services.commit((change) => {
      write(change);
      // At once as well, so that one action can end a tournament and start the next.
      this.#state = undefined;
      change.remember(() => this.#state = undefined);
      change.tell("tournament");
    });
  }
}
