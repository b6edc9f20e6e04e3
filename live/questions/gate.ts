import type { MatchEvent } from "../../game/event.ts";
import type { Match } from "../../game/match.ts";
import { isComputersSeat } from "../../game/position.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import type { Seat } from "../../game/seat.ts";
import type { Services } from "../runtime/services.ts";
import type { QuestionSets } from "./sets.ts";

/** Stands at the door of the matches that were begun with questions on: no shell, no shot. */
export class ShellGate {
  constructor(private readonly services: Services, private readonly sets: QuestionSets) {}

  get isOn(): boolean {
    return this.sets.on !== undefined;
  }

  /** Once the host turns the questions off, everyone fires freely. */
  holds({ setup, position }: Match, seat: Seat): boolean {
    return setup.questions === true && this.isOn &&
      position.sides[seat].player?.kind === "person" && !isComputersSeat(position, seat);
  }

  /** Someone who tried in this turn, and still had nothing to fire, has not walked away. */
  excusing(id: number, match: Match, events: readonly MatchEvent[]): readonly MatchEvent[] {
    const { turn, turnBegan } = match.position;
    if (events[0]?.type !== "expire" || turn === null || !this.holds(match, turn)) return events;
    const { shells, triedAt } = this.services.store.questions.guns(id, turn);
    return shells === 0 && triedAt >= turnBegan ? [{ type: "expire", excused: true }] : events;
  }

  /** Takes a shell for what these events fired, inside the commit that logs them. */
  charge(id: number, before: Match, after: Match, events: readonly MatchEvent[]): MaybeRefusal {
    if (!before.setup.questions) return undefined;
    const { questions } = this.services.store;
    const { turn, shots, specials } = before.position;
    if (turn !== null && this.holds(before, turn)) {
      const guns = questions.guns(id, turn);
      if (guns.shells === 0 && events.some(needsShell)) return new Refusal("not-loaded");
      const fired = after.position.shots.length > shots.length ||
        after.position.specials.length > specials.length;
      if (fired) questions.saveGuns(id, turn, { ...guns, shells: Math.max(0, guns.shells - 1) });
    }
    if (after.position.phase === "over") questions.dropGuns(id);
  }
}

/** Marking needs one too, since the clock fires whatever is marked. */
function needsShell({ type }: MatchEvent): boolean {
  return type === "shot" || type === "volley" || type === "weapon" || type === "mark";
}
