// When and where the levels that count layouts use a weapon.
import type { Cell } from "../grid.ts";
import type { WeaponOrder } from "../plays/play.ts";
import { echoOf } from "../plays/sonar.ts";
import type { Random } from "../random.ts";
import type { Rules, Weapon } from "../rules.ts";
import { lengthsAfloat, type Waters } from "../waters.ts";
import { best } from "./choice.ts";
import { chanceOfAny, forecastFrom, PROMISE, targetsFor } from "./forecast.ts";
import { hitChances } from "./heat.ts";
import type { Belief } from "./posterior.ts";

/**
 * How many times likelier than the best shot a weapon must be to find a ship. While several are
 * afloat a better moment may come. For the last there is nothing to wait for, though a sonar must
 * still make up for firing nothing.
 */
const PRICES: Record<Weapon, { readonly early: number; readonly last: number }> = {
  bomb: { early: 2.5, last: 1 },
  torpedo: { early: 4, last: 1 },
  sonar: { early: 2.5, last: 2 },
};

/**
 * Weapons are for searching: beside a hit, a plain shot is nearly as good. `believe` is called only
 * on a turn when a weapon comes into question.
 */
export function weighWeapons(
  believe: () => readonly Belief[],
  waters: Waters,
  rules: Rules,
  weapons: readonly Weapon[],
  random: Random,
): WeaponOrder | undefined {
  const lastShip = lengthsAfloat(waters, rules).length === 1;
  const searching = !waters.marks.includes("hit") && !echoOf(waters)?.count;
  const usable = weapons.filter((weapon) => searching || (lastShip && weapon !== "sonar"));
  if (usable.length === 0) return undefined;

  const beliefs = believe();
  const chances = hitChances(beliefs, waters);
  const hitsIn = (cells: readonly Cell[]): number =>
    cells.reduce((sum, cell) => sum + chances[cell]!, 0);
  const forecast = forecastFrom(beliefs, waters, rules);
  const uses = usable.map((weapon) => {
    const targets = targetsFor(weapon, waters, rules);
    const { cell, reach } = best(targets, (target) => hitsIn(target.reach), random);
    const promise = (searching ? chanceOfAny : PROMISE[weapon])(forecast(reach));
    const gain = promise / Math.max(...chances) - PRICES[weapon][lastShip ? "last" : "early"];
    return { order: { type: "weapon", weapon, cell } as const, gain };
  });
  const { order, gain } = best(uses, (use) => use.gain, random);
  return gain > 0 ? order : undefined;
}
