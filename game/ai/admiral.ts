import type { Fleet } from "../fleet.ts";
import type { Cell } from "../grid.ts";
import type { Random } from "../random.ts";
import type { Rules } from "../rules.ts";
import { lengthsAfloat, type Waters } from "../waters.ts";
import { bestCell } from "./choice.ts";
import { evenFleet } from "./even.ts";
import { allowForHabits } from "./habits.ts";
import { chancesOver, hitChances } from "./heat.ts";
import { netChances } from "./net.ts";
import { packedFleet } from "./packed.ts";
import { type Belief, posterior } from "./posterior.ts";

const SAMPLES = 300;

/** Both ways of hiding still work against an opponent who knows them. */
export function hideWell(rules: Rules, random: Random): Fleet {
  return rules.touching ? evenFleet(rules, random) : packedFleet(rules, random);
}

/** Weighs each cell's chance of a hit, against this opponent, by what a miss there would cost. */
export function aimAhead(waters: Waters, rules: Rules, random: Random): Cell {
  const uniform = posterior(waters, rules, SAMPLES, random);
  const certain = hitChances(uniform, waters).indexOf(1);
  if (certain >= 0) return certain;

  const beliefs = allowForHabits(uniform, waters, rules);
  const chances = chancesOver(beliefs, ({ cells }) => cells);
  const worth = rules.touching ? worthInNet(beliefs, waters, rules) : worthAwayFromShips(beliefs);
  return bestCell(waters, (cell) => chances[cell]! * worth[cell]!, random);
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
