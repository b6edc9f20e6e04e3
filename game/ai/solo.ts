import type { Fleet } from "../fleet.ts";
import { formatCell } from "../grid.ts";
import type { Random } from "../random.ts";
import { Refusal } from "../refusal.ts";
import type { Rules } from "../rules.ts";
import { allSunk, type ShotResult, strike, unchartedWaters } from "../waters.ts";
import type { Level } from "./levels.ts";

/** Fires at a fleet until it is sunk, one shot for each step of the iterator. */
export function* attack(
  aim: Level["aim"],
  fleet: Fleet,
  rules: Rules,
  random: Random,
): Generator<ShotResult, void> {
  let waters = unchartedWaters(rules);
  while (!allSunk(waters, rules)) {
    const cell = aim(waters, rules, random);
    const outcome = strike(waters, cell, fleet, rules);
    if (outcome instanceof Refusal) {
      throw new Error(`The computer's shot at ${formatCell(cell)} was refused: ${outcome.code}`);
    }
    waters = outcome.waters;
    yield outcome.result;
  }
}
