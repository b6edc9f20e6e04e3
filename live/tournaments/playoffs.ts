import { canPlay, type PlayerId } from "../../game/player.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import type { Correction } from "../../game/result.ts";
import { isBasic } from "../../game/rules.ts";
import type { Terms } from "../../game/setup.ts";
import { canBePlayed } from "../../game/tournament.ts";
import {
  cutOf,
  isFirstRound,
  type Playoff,
  reopened,
  type Tie,
} from "../../game/tournaments/playoff.ts";
import type { Corrections } from "../corrections.ts";
import type { Lobby } from "../matches/lobby.ts";
import type { Registry } from "../matches/registry.ts";
import type { Players } from "../people/players.ts";
import type { Presence } from "../people/presence.ts";
import { type PlayClock, Waits } from "../runtime/play_clock.ts";
import type { Services } from "../runtime/services.ts";
import { CHANGE_OF_PC_MS } from "./director.ts";
import type { Tournaments } from "./tournaments.ts";

/** Between a win and the next tie, to see the result. */
const BREATHER_MS = 5000;

/** Runs the knock-out after the bell. It remembers only waits: the bracket is in the tournament. */
export class Playoffs {
  readonly #waits: Waits<string>;

  constructor(
    private readonly services: Services,
    private readonly playClock: PlayClock,
    private readonly tournaments: Tournaments,
    private readonly registry: Registry,
    private readonly lobby: Lobby,
    private readonly players: Players,
    private readonly presence: Presence,
    private readonly corrections: Corrections,
  ) {
    this.#waits = new Waits(playClock);
  }

  /** Of the entrants who are still here: who is in a play-off of this size, and who is level for it. */
  cutAt(size: number): ReturnType<typeof cutOf> {
    const present = (this.tournaments.state?.standings ?? [])
      .filter(({ player }) => canPlay(this.players.get(player)) && !this.presence.isAway(player));
    return cutOf(present, size);
  }

  /** `chosen` are the host's pick among those who are level at the cut. */
  start(size: number, terms: Terms, chosen: readonly PlayerId[]): MaybeRefusal {
    const { state } = this.tournaments;
    if (!state) return new Refusal("no-tournament");
    if (!state.tournament.ended) return new Refusal("before-bell");
    if (state.tournament.playoff) return new Refusal("playoff-running");
    if (!canBePlayed(state.tournament.field, terms.rules)) return new Refusal("not-for-bots");
    const { sure, level } = this.cutAt(size);
    const present = sure.length + level.length;
    if (present < size) return new Refusal("too-few-present", String(present));
    const seeds = [...sure, ...level.filter((id) => chosen.includes(id))];
    if (seeds.length !== size) return new Refusal("tie-at-cut", String(size - sure.length));
    const { id, rules } = state.tournament;
    // A bot that entered under the basic rules has not said that it knows any others.
    const hasBot = seeds.some((seed) => this.players.get(seed).kind === "bot");
    if (hasBot && isBasic(rules) && !isBasic(terms.rules)) return new Refusal("not-for-bots");
    this.services.commit(() => {
      // One who took a break before the bell is in again.
      for (const seed of seeds) this.services.store.tournaments.setEntry(id, seed, "playing");
      this.tournaments.setPlayoff(id, { terms, seeds, matches: {} });
    });
  }

  /** The ties that followed from it are played again too. */
  replay(number: number): MaybeRefusal {
    const { state } = this.tournaments;
    const tie = state?.ties.find((tie) => tie.number === number);
    if (!tie?.code && !tie?.decision) return new Refusal("no-playoff");
    const { id, playoff } = state!.tournament;
    const back = tie.players.filter((player) => canPlay(this.players.get(player!)));
    // Otherwise a replay would hand the tie to whoever is left, who may have lost it.
    if (back.length < tie.players.length) return new Refusal("player-left");
    this.services.commit(() => {
      for (const player of back) this.services.store.tournaments.setEntry(id, player!, "playing");
      this.#change(reopened(playoff!, number), "replaced");
    });
  }

  callOff(): MaybeRefusal {
    if (!this.tournaments.state?.tournament.playoff) return new Refusal("no-playoff");
    this.#change(null, "void");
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
    const due = new Map(this.#due().map((tie) => [`${tie.number} ${tie.players}`, tie]));
    this.#waits.keepOnly([...due.keys()]);
    for (const [key, tie] of due) {
      const waitedMs = this.#waits.msOf(key);
      const staying = tie.players.filter((id) => !this.#hasLeft(id!, waitedMs));
      if (staying.length < tie.players.length) this.#giveBye(tie, staying[0] ?? tie.players[0]!);
      else if (waitedMs >= BREATHER_MS || isFirstRound(tie, this.#playoff)) this.#call(tie);
    }
  }

  get #playoff(): Playoff {
    return this.tournaments.state!.tournament.playoff!;
  }

  #due(): Tie[] {
    const ties = this.tournaments.state?.ties ?? [];
    return ties.filter(({ code, decision, players }) =>
      !code && !decision && !players.includes(null)
    );
  }

  #hasLeft(id: PlayerId, waitedMs: number): boolean {
    return this.tournaments.state!.entries.get(id) !== "playing" ||
      !this.players.get(id).signedIn && waitedMs >= CHANGE_OF_PC_MS;
  }

  /** If both have left one goes on all the same, and gives up the next tie in turn. */
  #giveBye({ number }: Tie, player: PlayerId): void {
    const { id } = this.tournaments.state!.tournament;
    this.tournaments.setPlayoff(id, {
      ...this.#playoff,
      byes: { ...this.#playoff.byes, [number]: player },
    });
  }

  /** The matches that the bracket no longer rests on are stopped, or stop counting. */
  #change(playoff: Playoff | null, correction: Correction): void {
    const { id } = this.tournaments.state!.tournament;
    const kept = Object.values(playoff?.matches ?? {});
    const dropped = Object.values(this.#playoff.matches).filter((code) => !kept.includes(code));
    this.services.commit(() => {
      this.corrections.strike(dropped, correction);
      this.tournaments.setPlayoff(id, playoff);
      for (const live of this.registry.unfinished()) {
        if (dropped.includes(live.code)) this.tournaments.stopMatch(live);
      }
    });
  }

  #call({ number, round, players }: Tie): void {
    const { id: tournament, playoff } = this.tournaments.state!.tournament;

    const [first, second] = players.map((id) => this.players.get(id!));
    if ([first!, second!].some(({ id, signedIn }) => !signedIn || this.registry.clockedOf(id))) {
      return;
    }
    this.services.commit(() => {
      const code = this.lobby.create(first!, second!, playoff!.terms, { tournament, round });
      if (code instanceof Refusal) return code;
      this.tournaments.setPlayoff(tournament, {
        ...playoff!,
        matches: { ...playoff!.matches, [number]: code },
      });
    });
  }
}
