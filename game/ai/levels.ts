import { randomFleet } from "../deal.ts";
import type { Fleet } from "../fleet.ts";
import type { Cell } from "../grid.ts";
import { pick, type Random } from "../random.ts";
import type { Rules } from "../rules.ts";
import { cellsMarked, type Waters } from "../waters.ts";
import { aimAhead, hideWell } from "./admiral.ts";
import { aimAtLikeliest } from "./captain.ts";
import { huntAndTarget } from "./hunter.ts";

/** Weakest first. */
export const LEVEL_NAMES = ["cadet", "hunter", "captain", "admiral"] as const;
export type LevelName = typeof LEVEL_NAMES[number];

/** A level remembers nothing between shots, so a match can resume from its log alone. */
export interface Level {
  aim(waters: Waters, rules: Rules, random: Random): Cell;
  hide(rules: Rules, random: Random): Fleet;
}

function aimAnywhere(waters: Waters, _rules: Rules, random: Random): Cell {
  return pick(cellsMarked(waters, "unknown"), random);
}

export const LEVELS: Readonly<Record<LevelName, Level>> = {
  cadet: { aim: aimAnywhere, hide: randomFleet },
  hunter: { aim: huntAndTarget, hide: randomFleet },
  captain: { aim: aimAtLikeliest, hide: randomFleet },
  admiral: { aim: aimAhead, hide: hideWell },
};
