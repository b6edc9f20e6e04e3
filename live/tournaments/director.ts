import { type FreePlayer, pairUp } from "../../game/pairing.ts";
import type { PlayerId } from "../../game/player.ts";
import { playersOf } from "../../game/position.ts";
import { other, SEATS } from "../../game/seat.ts";
import type { TournamentState } from "../../game/tournament.ts";
import type { Tournaments } from "./tournaments.ts";
import type { Lobby, Opponent } from "../matches/lobby.ts";
import type { PlayClock } from "../runtime/play_clock.ts";
import type { Referee } from "../matches/referee.ts";
import type { Players } from "../people/players.ts";
import type { LiveMatch } from "../matches/live_match.ts";
import type { Time } from "../runtime/time.ts";

const NO_SHOW_MS = 45_000;

/**
 * Keeps a tournament moving: pairs the free, forfeits those who do not turn up, rings the bell.
 * What it remembers are only waiting times, which a restart may safely begin again.
 */
export class TournamentDirector {
  readonly #freeSince = new Map<PlayerId, number>();
  readonly #calledAt = new WeakMap<LiveMatch, number>();

  constructor(
    private readonly time: Time,
    private readonly playClock: PlayClock,
    private readonly tournaments: Tournaments,
    private readonly referee: Referee,
    private readonly lobby: Lobby,
    private readonly players: Players,
  ) {}

  tick(): void {
    if (!this.tournaments.running) return this.#freeSince.clear();
    if (this.time.wall() >= this.tournaments.running.tournament.bellAt) {
      return void this.tournaments.ringBell();
    }
    if (this.playClock.paused) return;
    for (const table of this.tournaments.tables()) this.#checkAttendance(table);
    this.#pair(this.tournaments.running);
  }

  #checkAttendance(table: LiveMatch): void {
    const { phase, sides } = table.match.position;
    if (phase !== "placing" || table.held) return void this.#calledAt.delete(table);
    const now = this.playClock.now();
    if (!this.#calledAt.has(table)) this.#calledAt.set(table, now);
    if (now - this.#calledAt.get(table)! < NO_SHOW_MS) return;

    const missing = SEATS.filter((seat) => !sides[seat].ready && !table.openedBy.has(seat));
    if (missing.length === 0) return;
    for (const seat of missing) this.tournaments.withdraw(sides[seat].player!.id, "absent");
    const winner = missing.length === 1 ? other(missing[0]!) : null;
    this.referee.submit(table, { type: "end", outcome: { winner, reason: "no-show" } });
  }

  #pair(state: TournamentState): void {
    const { tournament } = state;
    const tables = this.tournaments.tables();
    const { pairs, againstComputer } = pairUp(this.#freePlayers(state, tables), tables.length > 0);
    const seat = (id: PlayerId, opponent: Opponent): void => {
      this.lobby.create(this.players.get(id), opponent, tournament, { tournament: tournament.id });
    };
    for (const [first, second] of pairs) seat(first, this.players.get(second));
    for (const id of againstComputer) seat(id, "hunter");
  }

  #freePlayers(
    { entries, results, standings }: TournamentState,
    tables: LiveMatch[],
  ): FreePlayer[] {
    const now = this.playClock.now();
    const busy = new Set(tables.flatMap(({ match }) => playersOf(match.position).map((p) => p.id)));
    return standings.flatMap(({ player: id }) => {
      if (busy.has(id) || entries.get(id) !== "playing") {
        this.#freeSince.delete(id);
        return [];
      }
      if (!this.#freeSince.has(id)) this.#freeSince.set(id, now);
      const lastOpponent = results.findLast(({ player }) => player === id)?.opponent;
      return { id, lastOpponent, waitedMs: now - this.#freeSince.get(id)! };
    });
  }
}
