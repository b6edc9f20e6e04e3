import type { Cell } from "../grid.ts";
import type { WeaponOrder } from "../plays/play.ts";
import { pick, type Random } from "../random.ts";
import type { Rules, Weapon } from "../rules.ts";
import { cellsMarked, type Waters } from "../waters.ts";
import { best } from "./choice.ts";
import { targetsFor } from "./forecast.ts";

export function aimAnywhere(waters: Waters, _rules: Rules, random: Random): Cell {
  return pick(cellsMarked(waters, "unknown"), random);
}

/** Often enough that the weapons go while they still have open water to cover. */
const WEAPON_CHANCE = 0.2;

/** Now and then, any weapon, wherever it covers the most unknown cells. */
export function armOnAWhim(
  waters: Waters,
  rules: Rules,
  weapons: readonly Weapon[],
  random: Random,
): WeaponOrder | undefined {
  if (random() >= WEAPON_CHANCE) return undefined;
  const weapon = pick(weapons, random);
  const { cell } = best(targetsFor(weapon, waters, rules), ({ reach }) => reach.length, random);
  return { type: "weapon", weapon, cell };
}
