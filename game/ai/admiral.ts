import type { Fleet } from "../fleet.ts";
import type { Cell } from "../grid.ts";
import type { WeaponOrder } from "../plays/play.ts";
import type { Random } from "../random.ts";
import { type Rules, shipLengths, type Weapon } from "../rules.ts";
import { lengthsAfloat, type Waters } from "../waters.ts";
import { weighWeapons } from "./armoury.ts";
import { bestCell } from "./choice.ts";
import { borderFleet, evenFleet } from "./even.ts";
import { chancesOver, hitChances } from "./heat.ts";
import { type Memory, memoryOf, recall } from "./memory/memory.ts";
import { netChances } from "./net.ts";
import { packedFleet } from "./packed.ts";
import { type Belief, survey } from "./posterior.ts";
import { spreadVolley } from "./spread.ts";

const SAMPLES = 300;

/** Whether sinkings clear water, and the rest must be searched cell by cell for one-cell ships. */
export function leavesLuck(rules: Rules): boolean {
  return !rules.touching && shipLengths(rules).includes(1);
}

/**
 * Two ways of hiding that pay only against an opponent who cannot count on them: long ships alone
 * pack in few ways, and the border is soon searched.
 */
const GAMBLES = { packed: 0.25, border: 0.5 };

/**
 * Packed round one-cell ships, or evenly: both still work against an opponent who knows them. With
 * volleys or weapons an even fleet is too small an edge, so there it also gambles on the border.
 */
export function hideWell(rules: Rules, random: Random): Fleet {
  if (leavesLuck(rules)) return packedFleet(rules, random);
  if (!rules.touching && random() < GAMBLES.packed) return packedFleet(rules, random);
  if ((rules.salvo || rules.weapons) && random() < GAMBLES.border) {
    return borderFleet(rules, random);
  }
  return evenFleet(rules, random);
}

/** Weighs each cell's chance of a hit, against this opponent, by what a miss there would cost. */
export function aimAhead(
  waters: Waters,
  rules: Rules,
  random: Random,
  memory: Memory = memoryOf([], rules),
): Cell {
  const uniform = survey(waters, rules, SAMPLES, random);
  const certain = hitChances(uniform.beliefs, waters).indexOf(1);
  if (certain >= 0) return certain;

  const beliefs = recall(memory, uniform, waters, rules);
  const chances = chancesOver(beliefs, ({ cells }) => cells);
  const worth = leavesLuck(rules)
    ? worthAwayFromShips(beliefs)
    : worthInNet(beliefs, waters, rules);
  return bestCell(waters, (cell) => chances[cell]! * worth[cell]!, random);
}

export function volleyAhead(
  waters: Waters,
  rules: Rules,
  shots: number,
  random: Random,
  memory: Memory = memoryOf([], rules),
): Cell[] {
  return spreadVolley(believe(memory, waters, rules, random), waters, shots, random);
}

export function armAhead(
  waters: Waters,
  rules: Rules,
  weapons: readonly Weapon[],
  random: Random,
  memory: Memory = memoryOf([], rules),
): WeaponOrder | undefined {
  return weighWeapons(() => believe(memory, waters, rules, random), waters, rules, weapons, random);
}

function believe(memory: Memory, waters: Waters, rules: Rules, random: Random): Belief[] {
  return recall(memory, survey(waters, rules, SAMPLES, random), waters, rules);
}

/** The cost of any shot, where one more ship beside the cell adds 1. */
const BASE_COST = 0.45;

/**
 * Where ships may not touch, a miss beside a ship is wasted: the sinking would have cleared that
 * cell for nothing. Open water mostly has to be searched for the one-cell ships anyway.
 */
function worthAwayFromShips(beliefs: readonly Belief[]): number[] {
  return chancesOver(beliefs, ({ halo }) => halo).map((ships) => 1 / (BASE_COST + ships));
}

/** The logarithm of how much more a cell in the net is worth than one outside it. */
const NET_PULL = { hunting: 0.6, finishing: 0.4 };

/**
 * The shortest ship is usually the last one found, so the search ends soonest if the shots spent
 * on the other ships already form part of a net for it.
 */
function worthInNet(beliefs: readonly Belief[], waters: Waters, rules: Rules): number[] {
  const shortest = Math.min(...lengthsAfloat(waters, rules));
  const hideouts = beliefs.map(({ berth }) => berth.cells).filter((cells) =>
    cells.length === shortest && cells.every((cell) => waters.marks[cell] === "unknown")
  );
  const pull = waters.marks.includes("hit") ? NET_PULL.finishing : NET_PULL.hunting;
  return netChances(hideouts).map((chance) => Math.exp(pull * chance));
}
