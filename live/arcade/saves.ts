import type { GameName } from "../../game/arcade/best.ts";
import type { PlayerId } from "../../game/player.ts";
import type { Freeze } from "../freeze.ts";
import type { Services } from "../runtime/services.ts";
import type { Bests } from "./bests.ts";

export interface Save<State> {
  readonly state: State;
  /** The playing time so far. */
  readonly ms: number;
  readonly timing: boolean;
  /** The game ended in the player's best run. */
  readonly isBest: boolean;
}

interface Progress<State> {
  readonly state: State;
  readonly stopwatch: "reset" | "running" | "stopped";
  /** For a finished run that counts towards the bests. */
  readonly figure?: number;
}

/** Everyone's puzzle, or everyone's crossing: kept in the store and timed by a stopwatch. */
export class Saves<State> {
  /**
   * When each running stopwatch was last saved, or first read since. A restart or a sleep loses
   * these, which is why downtime is charged to nobody.
   */
  readonly #runningSince = new Map<PlayerId, number>();

  constructor(
    private readonly services: Services,
    private readonly freeze: Freeze,
    private readonly bests: Bests,
    private readonly game: GameName,
    private readonly fresh: State,
  ) {
    services.hub.on(["reconnect"], () => this.#runningSince.clear());
  }

  read(player: PlayerId): Save<State> {
    const save = this.services.store.arcade.load<Save<State>>(player, this.game) ??
      { state: this.fresh, ms: 0, timing: false, isBest: false };
    if (!save.timing) return save;
    const now = this.freeze.now();
    const since = this.#runningSince.get(player) ?? now;
    this.#runningSince.set(player, since);
    return { ...save, ms: save.ms + Math.round(now - since) };
  }

  write(player: PlayerId, { state, stopwatch, figure }: Progress<State>): void {
    const before = this.read(player);
    const ms = stopwatch === "reset" ? 0 : before.ms;
    const timing = stopwatch === "running";
    const isBest = figure !== undefined &&
      this.bests.isImprovedBy(player, this.game, { figure, ms });
    const { commit, store } = this.services;
    commit((change) => {
      store.arcade.save(player, this.game, { state, ms, timing, isBest } satisfies Save<State>);
      if (isBest) this.bests.record(player, this.game, { figure, ms });
      change.remember(() => {
        if (timing) this.#runningSince.set(player, this.freeze.now());
        else this.#runningSince.delete(player);
      });
      change.tell(`arcade:${this.game}:${player}`);
    });
  }
}
