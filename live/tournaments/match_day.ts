import { Corrections } from "../corrections.ts";
import type { Lobby } from "../matches/lobby.ts";
import type { Matches } from "../matches/matches.ts";
import type { Registry } from "../matches/registry.ts";
import type { Reviews } from "../matches/reviews.ts";
import type { Players } from "../people/players.ts";
import type { Presence } from "../people/presence.ts";
import type { PlayClock } from "../runtime/play_clock.ts";
import type { Services } from "../runtime/services.ts";
import type { Settings } from "../settings.ts";
import { Awards } from "./awards.ts";
import { TournamentDirector } from "./director.ts";
import { Playoffs } from "./playoffs.ts";
import { Ticker } from "./ticker.ts";
import { Tournaments } from "./tournaments.ts";
import { Wall } from "./wall.ts";

export interface MatchDay {
  readonly tournaments: Tournaments;
  readonly director: Pick<TournamentDirector, "isResting">;
  readonly playoffs: Playoffs;
  readonly corrections: Corrections;
  readonly awards: Awards;
  readonly ticker: Ticker;
  readonly wall: Wall;
}

interface Parts {
  readonly playClock: PlayClock;
  readonly settings: Settings;
  readonly players: Players;
  readonly presence: Presence;
  readonly registry: Registry;
  readonly matches: Matches;
  readonly lobby: Lobby;
  readonly reviews: Reviews;
}

/** Wires a tournament and all that goes with it. Each of `ticking` must be ticked. */
export function openMatchDay(
  services: Services,
  { playClock, settings, players, presence, registry, matches, lobby, reviews }: Parts,
): MatchDay & { readonly ticking: readonly { tick(): void }[] } {
  const tournaments = new Tournaments(services, registry, matches, settings);
  const director = new TournamentDirector(
    services,
    playClock,
    tournaments,
    registry,
    matches,
    lobby,
    players,
  );
  const corrections = new Corrections(services, players, registry, tournaments);
  const playoffs = new Playoffs(
    services,
    playClock,
    tournaments,
    registry,
    lobby,
    players,
    presence,
    corrections,
  );
  const awards = new Awards(services, tournaments, matches, reviews);
  const ticker = new Ticker(services, registry, tournaments);
  const wall = new Wall(services, settings, tournaments, matches, lobby, players);
  return {
    tournaments,
    director,
    corrections,
    playoffs,
    awards,
    ticker,
    wall,
    ticking: [tournaments, director, playoffs, awards, ticker],
  };
}
