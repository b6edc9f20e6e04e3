import { type FreePlayer, pairUp } from "../../game/pairing.ts";
import type { PlayerId } from "../../game/player.ts";
import { other, type Seat, SEATS } from "../../game/seat.ts";
import type { TournamentState } from "../../game/tournament.ts";
import { isResting } from "../../game/tournaments/walkover.ts";
import type { Tournaments } from "./tournaments.ts";
import type { Lobby, Opponent } from "../matches/lobby.ts";
import type { PlayClock } from "../runtime/play_clock.ts";
import type { Matches } from "../matches/matches.ts";
import { ending } from "../matches/referee.ts";
import type { Registry } from "../matches/registry.ts";
import type { Players } from "../people/players.ts";
import type { LiveMatch } from "../matches/live_match.ts";
import type { Services } from "../runtime/services.ts";

const NO_SHOW_MS = 45_000;

/**
 * Keeps a tournament moving: pairs the free, forfeits those who do not turn up, rings the bell.
 * What it remembers are only waiting times, which a restart may safely begin again.
 */
export class TournamentDirector {
  readonly #freeSince = new Map<PlayerId, number>();
  readonly #calledAt = new WeakMap<LiveMatch, number>();
  readonly #turnedUp = new WeakMap<LiveMatch, Seat[]>();

  constructor(
    private readonly services: Services,
    private readonly playClock: PlayClock,
    private readonly tournaments: Tournaments,
    private readonly registry: Registry,
    private readonly matches: Matches,
    private readonly lobby: Lobby,
    private readonly players: Players,
  ) {
    // Someone who has placed a ship has come, even if they clear the board again.
    registry.follow((live) => {
      const { setup, position } = live.match;
      if (setup.tournament === undefined || position.phase !== "placing") return;
      this.#turnedUp.set(live, SEATS.filter((seat) => this.#hasTurnedUp(live, seat)));
    });
  }

  tick(): void {
    const { running, inPlayoff, now } = this.tournaments;
    if (running && now >= running.tournament.bellAt) return void this.tournaments.ringBell();
    if (!running) this.#freeSince.clear();
    if (this.playClock.paused || !running && !inPlayoff) return;
    for (const live of this.#matchesInPlay()) this.#checkAttendance(live);
    if (running) this.#pair(this.tournaments.running!);
  }

  /** A bot places its fleet all at once, so for a bot it is enough to have asked for the match. */
  #hasTurnedUp(live: LiveMatch, seat: Seat): boolean {
    const { ready, player } = live.match.position.sides[seat];
    if (ready || this.#turnedUp.get(live)?.includes(seat)) return true;
    const mustPlace = player!.kind === "person" && this.tournaments.state?.tournament.strict;
    return mustPlace ? live.match.viewFor(seat).dock!.layout.length > 0 : live.openedBy.has(seat);
  }

  #matchesInPlay(): LiveMatch[] {
    return this.registry.unfinished().filter(({ match }) => match.setup.tournament !== undefined);
  }

  #checkAttendance(live: LiveMatch): void {
    const { phase, sides } = live.match.position;
    if (phase !== "placing" || live.awaitsPlayers) return void this.#calledAt.delete(live);
    const now = this.playClock.now();
    if (!this.#calledAt.has(live)) this.#calledAt.set(live, now);
    if (now - this.#calledAt.get(live)! < NO_SHOW_MS) return;

    const missing = SEATS.filter((seat) => !this.#hasTurnedUp(live, seat));
    if (missing.length === 0) return;
    this.services.commit(() => {
      for (const seat of missing) this.tournaments.withdraw(sides[seat].player!.id, "absent");
      const winner = missing.length === 1 ? other(missing[0]!) : null;
      this.matches.submit(live, ending(winner, "no-show"));
    });
  }

  #pair(state: TournamentState): void {
    const { tournament } = state;
    const othersPlaying = this.#matchesInPlay().length > 0;
    const { pairs, againstComputer } = pairUp(this.#freePlayers(state), othersPlaying);
    const seat = (id: PlayerId, opponent: Opponent): void => {
      this.lobby.create(this.players.get(id), opponent, tournament, { tournament: tournament.id });
    };
    for (const [first, second] of pairs) seat(first, this.players.get(second));
    for (const id of againstComputer) seat(id, "hunter");
  }

  /** A tournament's matches all have a clock, and nobody is given a second one. */
  #freePlayers(
    state: TournamentState,
  ): FreePlayer[] {
    const now = this.playClock.now();
    const { entries, results, standings } = state;
    return standings.flatMap(({ player: id }) => {
      const available = entries.get(id) === "playing" && !this.registry.clockedOf(id);
      if (!available || isResting(state, id, this.tournaments.now)) {
        this.#freeSince.delete(id);
        return [];
      }
      if (!this.#freeSince.has(id)) this.#freeSince.set(id, now);
      const lastOpponent = results.findLast(({ player }) => player === id)?.opponent;
      return { id, lastOpponent, waitedMs: now - this.#freeSince.get(id)! };
    });
  }
}
