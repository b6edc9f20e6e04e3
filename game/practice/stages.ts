// The ladder of a practice set, and how each rung's waters come about.
import { candidates } from "../ai/candidates.ts";
import { huntAndTarget } from "../ai/hunter.ts";
import { randomFleet } from "../deal.ts";
import { shipAt } from "../fleet.ts";
import { pick, type Random, shuffled } from "../random.ts";
import { RULE_SETS, type Rules, type ShipClass } from "../rules.ts";
import { cellsMarked, land, unchartedWaters, type Waters } from "../waters.ts";
import { effortToCount, MOST_LISTED } from "./count.ts";

export interface Stage {
  readonly name: "few" | "more" | "hit" | "two" | "real";
  /** For each of its positions. */
  readonly rules: readonly Rules[];
  readonly deal: (rules: Rules, random: Random) => Generator<void, Waters>;
  /** How many ways there may be. */
  readonly ways: readonly [least: number, most: number];
  /** How many cells may be right. */
  readonly answers: number;
  /** The share of the best cell's count that is right too, where nobody could count by hand. */
  readonly nearEnough: number;
}

const SHIPS = {
  2: { kind: "submarine", length: 2, count: 1 },
  3: { kind: "cruiser", length: 3, count: 1 },
  4: { kind: "battleship", length: 4, count: 1 },
} as const satisfies Record<number, ShipClass>;

function pond(...lengths: (keyof typeof SHIPS)[]): Rules {
  const classes = lengths.map((length) => SHIPS[length]);
  return { name: "own", size: 6, classes, touching: false, extraShot: false };
}

/** Misses at random, after a hit if one is wanted, until at most so many berths are left. */
function missingUntil(berths: number, first?: "hit"): Stage["deal"] {
  return function* (rules, random) {
    const fleet = randomFleet(rules, random);
    let waters = unchartedWaters(rules);
    if (first) waters = land(waters, pick(fleet[0]!.cells, random), fleet, rules).waters;
    const left = (): number =>
      candidates(waters, rules)
        .filter(({ cells }) => !first || cells.some((cell) => waters.marks[cell] === "hit")).length;
    for (const cell of shuffled(cellsMarked(waters, "unknown"), random)) {
      if (left() <= berths) break;
      if (!shipAt(fleet, cell)) waters = land(waters, cell, fleet, rules).waters;
    }
    yield;
    return waters;
  };
}

/** A count of this size takes some tens of milliseconds in all. */
const MOST_EFFORT = 200_000;

/** Hunter attacks a fleet, and is stopped as soon as the ways can be counted. */
function* midMatch(rules: Rules, random: Random): Generator<void, Waters> {
  const fleet = randomFleet(rules, random);
  let waters = unchartedWaters(rules);
  while (effortToCount(waters, rules) > MOST_EFFORT) {
    waters = land(waters, huntAndTarget(waters, rules, random), fleet, rules).waters;
    yield;
  }
  return waters;
}

const { quick, classic, sea } = RULE_SETS;
const EXACT = { answers: 2, nearEnough: 1 };

export const STAGES: readonly Stage[] = [
  {
    name: "few",
    rules: [pond(3), pond(3), pond(4), pond(2)],
    deal: missingUntil(4),
    ways: [3, 4],
    ...EXACT,
  },
  {
    name: "more",
    rules: [pond(3), pond(4), pond(3), pond(2)],
    deal: missingUntil(9),
    ways: [7, 9],
    ...EXACT,
  },
  {
    name: "hit",
    rules: [pond(3), pond(3), pond(4), pond(4)],
    deal: missingUntil(5, "hit"),
    ways: [3, 5],
    ...EXACT,
  },
  {
    name: "two",
    rules: [pond(4, 3), pond(3, 2), pond(4, 2), pond(3, 2)],
    deal: missingUntil(10),
    ways: [5, MOST_LISTED],
    ...EXACT,
  },
  {
    name: "real",
    rules: [quick, classic, sea, sea],
    deal: midMatch,
    ways: [100, Infinity],
    answers: 5,
    nearEnough: 0.9,
  },
];

/** One entry for each position of a set, the first at index 0. */
export const LADDER: readonly { readonly stage: Stage; readonly rules: Rules }[] = STAGES.flatMap(
  (stage) => stage.rules.map((rules) => ({ stage, rules })),
);
