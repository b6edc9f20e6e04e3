import type { PlayerId } from "../../game/player.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import type { Terms } from "../../game/setup.ts";
import { onwardsFrom, type Tie } from "../../game/tournaments/playoff.ts";
import type { Lobby } from "../matches/lobby.ts";
import type { Registry } from "../matches/registry.ts";
import type { Players } from "../people/players.ts";
import type { Presence } from "../people/presence.ts";
import type { PlayClock } from "../runtime/play_clock.ts";
import type { Services } from "../runtime/services.ts";
import type { Tournaments } from "./tournaments.ts";

/** Between a win and the next tie, to see the result. */
const BREATHER_MS = 5000;

/** Runs the knock-out after the bell. It remembers nothing: the bracket is in the tournament. */
export class Playoffs {
  constructor(
    private readonly services: Services,
    private readonly playClock: PlayClock,
    private readonly tournaments: Tournaments,
    private readonly registry: Registry,
    private readonly lobby: Lobby,
    private readonly players: Players,
    private readonly presence: Presence,
  ) {}

  /** The entrants who are still here, best first. */
  present(): PlayerId[] {
    return (this.tournaments.state?.standings ?? []).map(({ player }) => player).filter((id) => {
      const { signedIn, removed } = this.players.get(id);
      return signedIn && !removed && !this.presence.isAway(id);
    });
  }

  start(size: number, terms: Terms): MaybeRefusal {
    const { state } = this.tournaments;
    if (!state) return new Refusal("no-tournament");
    if (!state.tournament.ended) return new Refusal("before-bell");
    if (state.tournament.playoff) return new Refusal("playoff-running");
    const present = this.present();
    if (present.length < size) return new Refusal("too-few-present", String(present.length));
    this.tournaments.setPlayoff({ terms, seeds: present.slice(0, size), matches: {} });
  }

  /** The ties that followed from it are played again too. */
  replay(tie: number): MaybeRefusal {
    const playoff = this.tournaments.state?.tournament.playoff;
    if (!playoff?.matches[tie]) return new Refusal("no-playoff");
    const matches = { ...playoff.matches };
    for (const number of onwardsFrom(tie)) delete matches[number];
    this.tournaments.setPlayoff({ ...playoff, matches });
  }

  callOff(): MaybeRefusal {
    if (!this.tournaments.state?.tournament.playoff) return new Refusal("no-playoff");
    this.tournaments.setPlayoff(null);
  }

  /** The codes of the ties that are being played. */
  underWay(): string[] {
    const ties = this.tournaments.state?.ties ?? [];
    return ties.flatMap(({ code, decision }) => code && !decision ? code : []);
  }

  /** Those whose tie cannot begin until another match of theirs has ended. */
  heldUp(): { player: PlayerId; code: string }[] {
    return this.#due().flatMap(({ players }) => players).flatMap((player) => {
      const other = this.registry.clockedOf(player!);
      return other ? { player: player!, code: other.code } : [];
    });
  }

  tick(): void {
    if (this.playClock.paused) return;
    for (const tie of this.#due()) {
      if (this.tournaments.now >= tie.readyAt + BREATHER_MS) this.#call(tie);
    }
  }

  #due(): Tie[] {
    const ties = this.tournaments.state?.ties ?? [];
    return ties.filter(({ code, players }) => code === null && !players.includes(null));
  }

  #call({ number, round, players }: Tie): void {
    const { id: tournament, playoff } = this.tournaments.state!.tournament;
    if (players.some((id) => this.registry.clockedOf(id!))) return;
    const [first, second] = players.map((id) => this.players.get(id!));
    this.services.commit(() => {
      const code = this.lobby.create(first!, second!, playoff!.terms, { tournament, round });
      if (code instanceof Refusal) return code;
      this.tournaments.setPlayoff({
        ...playoff!,
        matches: { ...playoff!.matches, [number]: code },
      });
    });
  }
}
