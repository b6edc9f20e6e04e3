// A player who uses an old fleet again: as it was, mirrored or turned.
import { type Layout, shipAt } from "../../fleet.ts";
import { overlap } from "../../plays/sonar.ts";
import type { Rules } from "../../rules.ts";
import type { Berth } from "../../ship.ts";
import type { Waters } from "../../waters.ts";
import { keyOf } from "../posterior.ts";
import { imageOfLayout, symmetriesOf } from "../symmetry.ts";

export type Origin = "same" | "turned" | "new";

/** What is expected of anyone, counted as so many matches' worth of evidence. */
const EXPECTED: Record<Origin, number> = { same: 0.5, turned: 0.2, new: 1.3 };

/** Each fleet is this much as likely to come back as the one after it. */
const FADING = 0.7;

/** An old fleet, and the chance that it is the one in play. */
export interface Suspect {
  readonly ships: Layout;
  readonly prior: number;
}

export function hasBerth(layout: Layout, berth: Berth): boolean {
  return layout.some(({ cells }) => keyOf(cells) === keyOf(berth));
}

/** How many ships of one layout lie exactly where the other has one. */
export function shipsInCommon(one: Layout, another: Layout): number {
  return one.filter(({ cells }) => hasBerth(another, cells)).length;
}

function imagesOf(fleet: Layout, rules: Rules): Layout[] {
  return symmetriesOf(rules.size).map((symmetry) => imageOfLayout(fleet, symmetry));
}

export function originOf(fleet: Layout, earlier: readonly Layout[], rules: Rules): Origin {
  const isOld = (ships: Layout): boolean =>
    earlier.some((old) => shipsInCommon(ships, old) === ships.length);
  return isOld(fleet) ? "same" : imagesOf(fleet, rules).some(isOld) ? "turned" : "new";
}

/** The priors add up to the chance of any repeat, which follows how often there has been one. */
export function suspectsAmong(past: readonly Layout[], rules: Rules): Suspect[] {
  const origins = past.map((fleet, age) => originOf(fleet, past.slice(0, age), rules)).slice(1);
  const evidence = Object.values(EXPECTED).reduce((sum, each) => sum + each, origins.length);
  const chanceOf = (origin: Origin): number =>
    (EXPECTED[origin] + origins.filter((each) => each === origin).length) / evidence;

  const freshness = past.map((_, index) => FADING ** (past.length - index));
  const total = freshness.reduce((sum, each) => sum + each, 0);
  return past.flatMap((fleet, index) => {
    const share = freshness[index]! / total;
    const turned = imagesOf(fleet, rules).slice(1);
    return [
      { ships: fleet, prior: share * chanceOf("same") },
      ...turned.map((ships) => ({ ships, prior: share * chanceOf("turned") / turned.length })),
    ];
  });
}

/** Whether these ships would have given just these waters. */
export function fits(ships: Layout, { marks, sunk, sounding }: Waters): boolean {
  const mayHold = (cell: number): boolean => marks[cell] !== "miss" && marks[cell] !== "clear";
  const heard = (sum: number, { cells }: Layout[number]): number => sum + overlap(cells, sounding!);
  return ships.every(({ cells }) =>
    cells.every(mayHold) && !cells.every((cell) => marks[cell] === "hit")
  ) &&
    shipsInCommon(sunk, ships) === sunk.length &&
    marks.every((mark, cell) => mark !== "hit" || shipAt(ships, cell)) &&
    (!sounding || ships.reduce(heard, 0) === sounding.count);
}
