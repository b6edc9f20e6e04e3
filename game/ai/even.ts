import { type Fleet, fleetOf } from "../fleet.ts";
import { CELLS } from "../grid.ts";
import type { Random } from "../random.ts";
import { Refusal } from "../refusal.ts";
import { type Rules, shipLengths } from "../rules.ts";
import { allBerths, type Berth } from "../ship.ts";

/**
 * A uniform fleet is likeliest in the middle, where most berths cross, and good shooters start
 * there. This one holds every cell about equally often, so there is no good place to start.
 */
export function evenFleet(rules: Rules, random: Random): Fleet {
  for (;;) {
    const fleet = fleetOf(shipLengths(rules).map((length) => evenBerth(length, random)), rules);
    if (!(fleet instanceof Refusal)) return fleet;
  }
}

const FITTING_ROUNDS = 4;
const oddsByLength: (readonly number[])[] = [];

function evenBerth(length: number, random: Random): Berth {
  const berths = allBerths(length);
  const odds = oddsByLength[length] ??= evenOdds(berths);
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
