import type { Cell } from "../grid.ts";
import type { WeaponOrder } from "../plays/play.ts";
import type { Random } from "../random.ts";
import type { Rules, Weapon } from "../rules.ts";
import type { Waters } from "../waters.ts";
import { weighWeapons } from "./armoury.ts";
import { bestCell } from "./choice.ts";
import { hitChances } from "./heat.ts";
import { posterior } from "./posterior.ts";
import { spreadVolley } from "./spread.ts";

const SAMPLES = 300;

export function aimAtLikeliest(waters: Waters, rules: Rules, random: Random): Cell {
  const chances = hitChances(posterior(waters, rules, SAMPLES, random), waters);
  return bestCell(waters, (cell) => chances[cell]!, random);
}

export function volleyAtLikeliest(
  waters: Waters,
  rules: Rules,
  shots: number,
  random: Random,
): Cell[] {
  return spreadVolley(posterior(waters, rules, SAMPLES, random), waters, shots, random);
}

export function armAtLikeliest(
  waters: Waters,
  rules: Rules,
  weapons: readonly Weapon[],
  random: Random,
): WeaponOrder | undefined {
  return weighWeapons(
    () => posterior(waters, rules, SAMPLES, random),
    waters,
    rules,
    weapons,
    random,
  );
}
