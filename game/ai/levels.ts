import { randomFleet } from "../deal.ts";
import type { Fleet, Layout } from "../fleet.ts";
import type { Cell } from "../grid.ts";
import type { WeaponOrder } from "../plays/play.ts";
import type { Random } from "../random.ts";
import type { Rules, Weapon } from "../rules.ts";
import type { Waters } from "../waters.ts";
import { aimAhead, armAhead, hideWell, volleyAhead } from "./admiral.ts";
import {
  aimAlongHits,
  aimAndForget,
  aimAnywhere,
  aimRoundHits,
  armOnAWhim,
  armWhenIdle,
} from "./beginners.ts";
import { aimAtLikeliest, armAtLikeliest, volleyAtLikeliest } from "./captain.ts";
import { armForTheHunt, huntAndTarget, huntInVolleys } from "./hunter.ts";
import { memoryOf } from "./memory/memory.ts";

/** Weakest first. */
export const LEVEL_NAMES = [
  "cadet",
  "ensign",
  "gunner",
  "navigator",
  "hunter",
  "captain",
  "admiral",
] as const;
export type LevelName = typeof LEVEL_NAMES[number];

/** The next rung of the ladder, if there is one. */
export function levelAbove(level: string): LevelName | undefined {
  return LEVEL_NAMES.find((_, rung) => LEVEL_NAMES[rung - 1] === level);
}

/** The level above the highest one beaten, so that nobody is sent back down the ladder. */
export function levelToBeat(beaten: readonly LevelName[]): LevelName {
  const highest = LEVEL_NAMES.findLast((level) => beaten.includes(level));
  return highest ? levelAbove(highest) ?? highest : LEVEL_NAMES[0];
}

/** A level remembers nothing between shots, so a match can resume from its log alone. */
export interface Level {
  aim(waters: Waters, rules: Rules, random: Random): Cell;
  hide(rules: Rules, random: Random): Fleet;
  /** Without it, a volley is aimed one shot at a time. */
  volley?(waters: Waters, rules: Rules, shots: number, random: Random): Cell[];
  /** One of the weapons left, if this is the turn for it. */
  arm?(
    waters: Waters,
    rules: Rules,
    weapons: readonly Weapon[],
    random: Random,
  ): WeaponOrder | undefined;
  /** For a level that learns: itself against whoever has shown these fleets, oldest first. */
  knowing?(past: readonly Layout[], rules: Rules): Level;
}

function admiralKnowing(past: readonly Layout[], rules: Rules): Level {
  const memory = memoryOf(past, rules);
  return {
    hide: hideWell,
    aim: (...given) => aimAhead(...given, memory),
    volley: (...given) => volleyAhead(...given, memory),
    arm: (...given) => armAhead(...given, memory),
  };
}

export const LEVELS: Readonly<Record<LevelName, Level>> = {
  cadet: { aim: aimAnywhere, hide: randomFleet, arm: armOnAWhim },
  ensign: { aim: aimAndForget, hide: randomFleet, arm: armOnAWhim },
  gunner: { aim: aimRoundHits, hide: randomFleet, arm: armWhenIdle },
  navigator: { aim: aimAlongHits, hide: randomFleet, arm: armWhenIdle },
  hunter: { aim: huntAndTarget, hide: randomFleet, volley: huntInVolleys, arm: armForTheHunt },
  captain: {
    aim: aimAtLikeliest,
    hide: randomFleet,
    volley: volleyAtLikeliest,
    arm: armAtLikeliest,
  },
  admiral: {
    aim: aimAhead,
    hide: hideWell,
    volley: volleyAhead,
    arm: armAhead,
    knowing: admiralKnowing,
  },
};
