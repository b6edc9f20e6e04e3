import type { Exercise } from "../../game/practice/exercise.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Practice } from "../practice.ts";
import type { Services } from "../runtime/services.ts";
import type { PositionOnWall, Settings } from "../settings.ts";
import type { Tournaments } from "../tournaments/tournaments.ts";

/** The practice position that the host has put on the wall. */
export class WallPosition {
  #dealt: { readonly key: string; exercise?: Exercise } | undefined;

  constructor(
    private readonly services: Services,
    private readonly settings: Settings,
    private readonly practice: Practice,
    private readonly tournaments: Tournaments,
  ) {}

  /** It comes down by itself when the host moves on to something else. */
  get chosen(): PositionOnWall | null {
    const { wallPosition } = this.settings.current;
    return wallPosition?.during === occasionOf(this.settings, this.tournaments)
      ? wallPosition
      : null;
  }

  /** Undefined for the moment that it takes to deal it. */
  get exercise(): Exercise | undefined {
    const { chosen } = this;
    if (!chosen) return undefined;
    const key = `${chosen.set} ${chosen.number}`;
    if (this.#dealt?.key !== key) {
      const dealt: { key: string; exercise?: Exercise } = this.#dealt = { key };
      this.practice.exercise(chosen.set, chosen.number, { asker: "wall" }).then((exercise) => {
        if (exercise instanceof Refusal) this.#dealt = undefined;
        else dealt.exercise = exercise;
      }, this.services.report);
    }
    return this.#dealt?.exercise;
  }

  putUp(exercise: Exercise, revealed: boolean): void {
    const { set, number } = exercise;
    const during = occasionOf(this.settings, this.tournaments);
    this.services.commit((change) => {
      this.settings.change({ wallPosition: { set, number, revealed, during }, wallQuestion: null });
      change.remember(() => this.#dealt = { key: `${set} ${number}`, exercise });
    });
  }

  takeDown(): void {
    this.settings.change({ wallPosition: null });
  }
}

/** Names what the room is doing. What the host puts on the wall stays only while this does. */
export function occasionOf({ current }: Settings, { state }: Tournaments): string {
  const { sending, planStep, tournament, deal, featured } = current;
  const hasPlayoff = Boolean(state?.tournament.playoff);
  return JSON.stringify([sending, planStep, tournament, deal, featured, hasPlayoff]);
}
