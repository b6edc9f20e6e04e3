import { randomFleet } from "../deal.ts";
import { type Fleet, fleetOf } from "../fleet.ts";
import { CELLS } from "../grid.ts";
import { pick, type Random } from "../random.ts";
import { Refusal } from "../refusal.ts";
import { type Rules, shipLengths } from "../rules.ts";
import { type Berth, berthsOnBoard } from "../ship.ts";
import { onBorderOf } from "./habits.ts";

/** A fleet that clashes this often fills its board evenly however it is dealt. */
const MAX_TRIES = 200;

/**
 * A uniform fleet is likeliest in the middle, where most berths cross, and good shooters start
 * there. This one holds every cell about equally often, so there is no good place to start.
 */
export function evenFleet(rules: Rules, random: Random): Fleet {
  return drawFleet((length) => evenBerth(length, rules, random), rules, random);
}

/** Every ship touches the border, where a shooter who expects a uniform fleet looks last. */
export function borderFleet(rules: Rules, random: Random): Fleet {
  const onBorder = onBorderOf(rules.size);
  const berthFor = (length: number): Berth =>
    pick(berthsOnBoard(length, rules).filter((berth) => berth.some(onBorder)), random);
  return drawFleet(berthFor, rules, random);
}

function drawFleet(berthFor: (length: number) => Berth, rules: Rules, random: Random): Fleet {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const fleet = fleetOf(shipLengths(rules).map(berthFor), rules);
    if (!(fleet instanceof Refusal)) return fleet;
  }
  return randomFleet(rules, random);
}

const FITTING_ROUNDS = 4;
const oddsByShape: Record<string, readonly number[]> = {};

function evenBerth(length: number, rules: Rules, random: Random): Berth {
  const berths = berthsOnBoard(length, rules);
  const odds = oddsByShape[`${length} ${rules.size}`] ??= evenOdds(berths);
  let rest = random() * odds.reduce((sum, each) => sum + each, 0);
  return berths.find((_, index) => (rest -= odds[index]!) < 0) ?? berths[0]!;
}

/**
 * Proportional fitting: each round divides a berth's odds by how often its cells are held. It stops
 * early because the limit rules some berths out, which would be a pattern of its own.
 */
function evenOdds(berths: readonly Berth[]): number[] {
  let odds = berths.map(() => 1);
  for (let round = 0; round < FITTING_ROUNDS; round++) {
    const held = CELLS.map(() => 0);
    berths.forEach((berth, index) => berth.forEach((cell) => held[cell]! += odds[index]!));
    odds = berths.map((berth, index) =>
      odds[index]! * berth.length / berth.reduce((sum, cell) => sum + held[cell]!, 0)
    );
  }
  return odds;
}
