import type { Services } from "./runtime/services.ts";
import type { Settings } from "./settings.ts";
import type { Tournaments } from "./tournaments/tournaments.ts";

/** "Eyes to the front": nothing moves in a frozen room, and the time is given back afterwards. */
export class Freeze {
  #frozenMs = 0;
  #since: number | null;

  constructor(
    private readonly services: Services,
    private readonly settings: Settings,
    private readonly tournaments: Tournaments,
  ) {
    this.#since = this.stopsArcade ? services.time.monotonic() : null;
    services.hub.on(["settings"], () => this.#follow());
  }

  get isOn(): boolean {
    return this.settings.frozen;
  }

  /** Shutting the arcade freezes it alone. */
  get stopsArcade(): boolean {
    return this.isOn || !this.settings.current.arcadeOpen;
  }

  /** Monotonic time that stands still meanwhile, for the arcade's stopwatches. */
  now(): number {
    return (this.#since ?? this.services.time.monotonic()) - this.#frozenMs;
  }

  set(frozen: boolean): void {
    if (frozen === this.isOn) return;
    const now = this.services.time.wall();
    const { frozenAt } = this.settings.current;
    const bellAt = this.tournaments.running?.tournament.bellAt;
    this.services.commit(() => {
      if (frozenAt !== null && bellAt) {
        this.tournaments.moveBell(bellAt + Math.max(0, now - frozenAt));
      }
      this.settings.change({ frozenAt: frozen ? now : null });
    });
  }

  /** A new lesson thaws the room as well. */
  #follow(): void {
    const now = this.services.time.monotonic();
    if (this.stopsArcade) return void (this.#since ??= now);
    this.#frozenMs += now - (this.#since ?? now);
    this.#since = null;
  }
}
