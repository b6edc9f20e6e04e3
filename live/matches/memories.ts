import { type Level, type LevelName, LEVELS } from "../../game/ai/levels.ts";
import { FLEETS_REMEMBERED } from "../../game/ai/memory/memory.ts";
import { hasRemark, type Remark, remarkOn } from "../../game/ai/memory/remark.ts";
import { type Fleet, parseFleet } from "../../game/fleet.ts";
import type { LiveView } from "../../game/live_view.ts";
import type { Player, PlayerId } from "../../game/player.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Setup } from "../../game/setup.ts";
import type { Services } from "../runtime/services.ts";
import type { WorkQueue } from "../runtime/work_queue.ts";

/** What a level knows of an opponent. It is read from the results, so nothing more is stored. */
export class Memories {
  constructor(private readonly services: Services, private readonly workQueue: WorkQueue) {}

  /** The level as it plays against this opponent in this match. */
  levelFor(computer: Player, opponent: PlayerId, setup: Setup): Level {
    const level = LEVELS[computer.name as LevelName];
    return level.knowing?.(this.#fleetsOf(opponent, setup), setup.rules) ?? level;
  }

  remarkFor(view: LiveView): Promise<Remark> | undefined {
    if (!hasRemark(view)) return undefined;
    const { setup, players, fleets, seat } = view;
    const past = this.#fleetsOf(players[seat!]!.id, setup);
    return this.workQueue.run(
      "patient",
      () => remarkOn(fleets[seat!]!, past, setup.rules),
      players[seat!]!.id,
    );
  }

  /** Oldest first. One whose ships touch is left out where they may not. */
  #fleetsOf(player: PlayerId, { code, rules }: Setup): Fleet[] {
    return this.services.store.fleets.before(code, player, rules, FLEETS_REMEMBERED).reverse()
      .map((text) => parseFleet(text, rules))
      .filter((fleet): fleet is Fleet => !(fleet instanceof Refusal));
  }
}
