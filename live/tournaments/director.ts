import { type FreePlayer, pairUp } from "../../game/pairing.ts";
import { canPlay, type PlayerId } from "../../game/player.ts";
import { playersOf } from "../../game/position.ts";
import type { ResultLine } from "../../game/result.ts";
import { other, SEATS } from "../../game/seat.ts";
import type { TournamentState } from "../../game/tournament.ts";
import { resignedEarly } from "../../game/tournaments/points.ts";
import type { LiveMatch } from "../matches/live_match.ts";
import type { Lobby, Opponent } from "../matches/lobby.ts";
import type { Matches } from "../matches/matches.ts";
import { ending } from "../matches/referee.ts";
import type { Registry } from "../matches/registry.ts";
import type { Players } from "../people/players.ts";
import { type PlayClock, Waits } from "../runtime/play_clock.ts";
import type { Services } from "../runtime/services.ts";
import type { Tournaments } from "./tournaments.ts";

const REST_MS = 60_000;
/** How long a tournament waits for someone whose name has been freed for another PC. */
export const CHANGE_OF_PC_MS = 120_000;

/**
 * Keeps a tournament moving: pairs the free, forfeits those who do not turn up, rings the bell.
 * What it remembers are only waiting times, which a restart may safely begin again.
 */
export class TournamentDirector {
  readonly #free: Waits<PlayerId>;
  readonly #putAside: Waits<LiveMatch>;
  /** By the match that was resigned. */
  readonly #rests: Waits<number>;

  constructor(
    private readonly services: Services,
    private readonly playClock: PlayClock,
    private readonly tournaments: Tournaments,
    private readonly registry: Registry,
    private readonly matches: Matches,
    private readonly lobby: Lobby,
    private readonly players: Players,
  ) {
    this.#free = new Waits(playClock);
    this.#putAside = new Waits(playClock);
    this.#rests = new Waits(playClock);
  }

  tick(): void {
    const { running, inPlayoff, now } = this.tournaments;
    if (running && now >= running.tournament.bellAt) return void this.tournaments.ringBell();
    if (!running) { for (const waits of [this.#free, this.#rests]) waits.keepOnly([]); }
    if (this.playClock.paused || !running && !inPlayoff) return;
    const inPlay = this.#matchesInPlay();
    this.#putAside.keepOnly(inPlay.filter(({ putAside }) => putAside));
    for (const live of inPlay) this.#checkAttendance(live);
    if (running) this.#pair(this.tournaments.running!);
  }

  isResting(id: PlayerId): boolean {
    return this.#restsAfter(
      this.tournaments.running?.results.findLast(({ player }) => player === id),
    );
  }

  #restsAfter(latest: ResultLine | undefined): boolean {
    return latest !== undefined && resignedEarly(latest) &&
      this.#rests.msOf(latest.matchId) < REST_MS;
  }

  #matchesInPlay(): LiveMatch[] {
    return this.registry.unfinished().filter(({ match }) => match.setup.tournament !== undefined);
  }

  #checkAttendance(live: LiveMatch): void {
    if (live.putAside) {
      if (this.#putAside.msOf(live) >= CHANGE_OF_PC_MS) this.tournaments.stopMatch(live);
      return;
    }
    const missing = SEATS.filter((seat) => live.timeToTurnUp(seat)?.msLeft === 0);
    if (missing.length === 0) return;
    const { sides } = live.match.position;
    this.services.commit(() => {
      for (const seat of missing) this.tournaments.withdraw(sides[seat].player!.id, "absent");
      const winner = missing.length === 1 ? other(missing[0]!) : null;
      this.matches.submit(live, ending(winner, "no-show"));
    });
  }

  #pair(state: TournamentState): void {
    const { tournament } = state;
    const inPlay = this.#matchesInPlay();
    const { pairs, againstComputer } = pairUp(this.#freePlayers(state, inPlay), inPlay.length > 0);
    const seat = (id: PlayerId, opponent: Opponent): void => {
      this.lobby.create(this.players.get(id), opponent, tournament, { tournament: tournament.id });
    };
    for (const [first, second] of pairs) seat(first, this.players.get(second));
    for (const id of againstComputer) seat(id, "hunter");
  }

  /** A tournament's matches all have a clock, and nobody is given a second one. */
  #freePlayers(
    { entries, results, standings }: TournamentState,
    inPlay: readonly LiveMatch[],
  ): FreePlayer[] {
    const seated = new Set(
      inPlay.flatMap(({ match }) => playersOf(match.position).map(({ id }) => id)),
    );
    const free = standings.flatMap(({ player: id }) => {
      if (seated.has(id)) return [];
      const latest = results.findLast(({ player }) => player === id);
      const isFree = !this.#restsAfter(latest) && entries.get(id) === "playing" &&
        canPlay(this.players.get(id)) && !this.registry.clockedOf(id);
      return !isFree ? [] : {
        id,
        lastOpponent: latest?.rivals[0]?.id,
        waitedMs: this.#free.msOf(id),
        goesFirst: latest?.walkover && latest.verdict === "win",
      };
    });
    this.#free.keepOnly(free.map(({ id }) => id));
    return free;
  }
}
