import type { Player, PlayerId } from "../../game/player.ts";
import { Refusal } from "../../game/refusal.ts";
import {
  admits,
  type EntryStatus,
  standings,
  type Tournament,
  type TournamentState,
} from "../../game/tournament.ts";
import type { Services } from "../runtime/services.ts";
import type { Referee } from "../matches/referee.ts";
import type { Settings } from "../settings.ts";
import type { LiveMatch } from "../matches/live_match.ts";

type Answer = Refusal | undefined;

/** The tournament on show. All of it is in the store, so a restart at any moment loses nothing. */
export class Tournaments {
  /** Undefined when it must be read again. */
  #state: TournamentState | null | undefined;

  constructor(
    private readonly services: Services,
    private readonly referee: Referee,
    private readonly settings: Settings,
  ) {
    referee.follow(({ match }) => {
      if (match.setup.tournament !== undefined && match.position.phase === "over") this.#changed();
    });
  }

  get state(): TournamentState | null {
    if (this.#state === undefined) this.#state = this.#read();
    return this.#state;
  }

  get running(): TournamentState | null {
    return this.state?.tournament.ended === false ? this.state : null;
  }

  /** The tournament's unfinished matches. */
  tables(): LiveMatch[] {
    return this.referee.tables().filter(({ match }) => match.setup.tournament !== undefined);
  }

  start(plan: Omit<Tournament, "id" | "ended">): Answer {
    if (this.running) return new Refusal("tournament-running");
    this.#show(this.services.store.tournaments.add(plan));
  }

  moveBell(bellAt: number): Answer {
    if (!this.running) return new Refusal("no-tournament");
    this.#update({ ...this.running.tournament, bellAt });
  }

  /** The bell is saved first: if the server dies half-way, the next start rings it again. */
  ringBell(): Answer {
    if (!this.running) return new Refusal("no-tournament");
    const { tournament, entries } = this.running;
    const bellAt = Math.min(tournament.bellAt, this.services.time.wall());
    this.#update({ ...tournament, bellAt });
    for (const table of this.tables()) this.referee.submit(table, { type: "bell" });
    this.#update({ ...tournament, bellAt, ended: true });
    for (const player of entries.keys()) this.services.hub.tell(`player:${player}`);
  }

  /** Ends the tournament if it is running, and takes it off every page. */
  putAway(): void {
    this.ringBell();
    this.#show(null);
  }

  /** Whether there is a tournament that this player could join and is not playing in. */
  mayEnter({ id, kind }: Player): boolean {
    const { running } = this;
    return running !== null && admits(running.tournament.field, kind) &&
      running.entries.get(id) !== "playing";
  }

  enter(player: Player): Answer {
    if (!this.running) return new Refusal("no-tournament");
    const { tournament } = this.running;
    if (!admits(tournament.field, player.kind)) return new Refusal("not-eligible");
    this.#setEntry(tournament, player.id, "playing");
  }

  /** Stops pairing a player. Their points stay, and so does a match that they are in. */
  withdraw(player: PlayerId, status: "left" | "absent"): Answer {
    if (!this.running) return new Refusal("no-tournament");
    const { tournament, entries } = this.running;
    if (entries.has(player)) this.#setEntry(tournament, player, status);
  }

  #show(tournament: number | null): void {
    this.settings.change({ tournament });
    this.#changed();
  }

  #update(tournament: Tournament): void {
    this.services.store.tournaments.update(tournament);
    this.#changed();
  }

  #setEntry({ id }: Tournament, player: PlayerId, status: EntryStatus): void {
    this.services.store.tournaments.setEntry(id, player, status);
    this.#changed();
    this.services.hub.tell(`player:${player}`);
  }

  #changed(): void {
    this.#state = undefined;
    this.services.hub.tell("tournament");
  }

  #read(): TournamentState | null {
    const { store } = this.services;
    const id = this.settings.current.tournament;
    const tournament = id === null ? undefined : store.tournaments.byId(id);
    if (!tournament) return null;
    const entries = store.tournaments.entries(tournament.id);
    const results = store.results.ofTournament(tournament.id);
    return { tournament, entries, results, standings: standings([...entries.keys()], results) };
  }
}
