import type { GameName } from "../../game/arcade/best.ts";
import type { PlayerId } from "../../game/player.ts";
import type { ArcadeStore } from "../../store/arcade.ts";
import type { Services } from "../runtime/services.ts";
import type { Bests } from "./bests.ts";

export interface Save<State> {
  readonly state: State;
  /** Rises with every change, across new games too. */
  readonly version: number;
  /** The playing time so far. */
  readonly ms: number;
  readonly timing: boolean;
  /** The game ended in the player's best run. */
  readonly isBest: boolean;
}

interface Change<State> {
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
    private readonly store: ArcadeStore,
    private readonly bests: Bests,
    private readonly game: GameName,
    private readonly fresh: State,
  ) {
    services.hub.on(["reconnect"], () => this.#runningSince.clear());
  }

  read(player: PlayerId): Save<State> {
    const save = this.store.load<Save<State>>(player, this.game) ??
      { state: this.fresh, version: 0, ms: 0, timing: false, isBest: false };
    if (!save.timing) return save;
    const now = this.services.time.monotonic();
    const since = this.#runningSince.get(player) ?? now;
    this.#runningSince.set(player, since);
    return { ...save, ms: save.ms + Math.round(now - since) };
  }

  write(player: PlayerId, { state, stopwatch, figure }: Change<State>): void {
    const before = this.read(player);
    const ms = stopwatch === "reset" ? 0 : before.ms;
    const timing = stopwatch === "running";
    const isBest = figure !== undefined &&
      this.bests.isImprovedBy(player, this.game, { figure, ms });
    const next: Save<State> = { state, version: before.version + 1, ms, timing, isBest };
    const save = (): void => this.store.save(player, this.game, next);
    if (isBest) this.bests.record(player, this.game, { figure, ms }, save);
    else save();

    if (timing) this.#runningSince.set(player, this.services.time.monotonic());
    else this.#runningSince.delete(player);
  }
}
