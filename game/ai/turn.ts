import type { MatchEvent } from "../event.ts";
import type { Cell } from "../grid.ts";
import { targetsOf } from "../melee.ts";
import type { Order } from "../plays/play.ts";
import { shotsDue } from "../plays/volley.ts";
import { weaponsLeft } from "../plays/weapons.ts";
import type { Position } from "../position.ts";
import { pick, type Random } from "../random.ts";
import type { Rules, Weapon } from "../rules.ts";
import { other, type Seat } from "../seat.ts";
import { cellsMarked, lengthsAfloat, type Waters } from "../waters.ts";
import type { Level } from "./levels.ts";

/** A level's whole turn. It is given the position alone, so it knows what anyone may know. */
export function chooseTurn(
  level: Level,
  position: Position,
  seat: Seat,
  rules: Rules,
  random: Random,
): MatchEvent {
  const target = position.melee ? chooseTarget(position, seat, rules, random) : other(seat);
  const means = {
    shots: shotsDue(position, seat, rules, target),
    weapons: weaponsLeft(position, seat, rules),
  };
  const order = chooseOrder(level, position.sides[target].waters, means, rules, random);
  return { ...order, seat, ...position.melee && { target } };
}

/** Where a hit is likeliest: by a burning ship, or else in the fullest waters. Who sits there is no matter. */
function chooseTarget(position: Position, seat: Seat, rules: Rules, random: Random): Seat {
  function promiseOf(target: Seat): number {
    const { waters } = position.sides[target];
    if (waters.marks.includes("hit")) return Infinity;
    const cells = lengthsAfloat(waters, rules).reduce((sum, length) => sum + length, 0);
    return cells / cellsMarked(waters, "unknown").length;
  }
  const targets = targetsOf(position, seat);
  const best = Math.max(...targets.map(promiseOf));
  return pick(targets.filter((target) => promiseOf(target) === best), random);
}

/** What a shooter has for one turn. */
export interface Means {
  readonly shots: number;
  readonly weapons: readonly Weapon[];
}

export function chooseOrder(
  level: Level,
  waters: Waters,
  { shots, weapons }: Means,
  rules: Rules,
  random: Random,
): Order {
  const weapon = weapons.length > 0 && level.arm?.(waters, rules, weapons, random);
  if (weapon) return weapon;
  if (!rules.salvo) return { type: "shot", cell: level.aim(waters, rules, random) };
  const cells = level.volley?.(waters, rules, shots, random) ??
    oneByOne(level, waters, rules, shots, random);
  return { type: "volley", cells };
}

/** Aims each shot as though the ones before it had missed. */
function oneByOne(
  level: Level,
  waters: Waters,
  rules: Rules,
  shots: number,
  random: Random,
): Cell[] {
  return Array.from({ length: shots }, () => {
    const cell = level.aim(waters, rules, random);
    waters = { ...waters, marks: waters.marks.with(cell, "miss") };
    return cell;
  });
}
