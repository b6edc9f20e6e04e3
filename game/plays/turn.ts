// How a turn of any kind changes the position.
import { afterExpiry, afterFire, afterShot, withSide } from "../battle.ts";
import type { Fleet } from "../fleet.ts";
import type { Cell } from "../grid.ts";
import type { Position } from "../position.ts";
import { Refusal } from "../refusal.ts";
import type { Rules } from "../rules.ts";
import { other, type Seat } from "../seat.ts";
import type { Order } from "./play.ts";
import { resolve } from "./resolve.ts";
import { shotsDue } from "./volley.ts";
import { weaponsLeft } from "./weapons.ts";

/** A shot and a volley of one are the same thing, and each is taken for the other. */
export function afterOrder(
  position: Position,
  seat: Seat,
  order: Order,
  target: Fleet,
  rules: Rules,
): Position | Refusal {
  if (order.type === "weapon") {
    const { weapon, cell } = order;
    if (!weaponsLeft(position, seat, rules).includes(weapon)) {
      return new Refusal("no-weapon", weapon);
    }
    return afterSpecial(position, seat, { type: "weapon", weapon, cell }, target, rules);
  }
  const cells = order.type === "shot" ? [order.cell] : order.cells;
  const due = shotsDue(position, seat, rules);
  if (cells.length !== due || cells.some((cell, index) => cells.indexOf(cell) < index)) {
    return new Refusal("bad-volley", String(due));
  }
  return rules.salvo
    ? afterSpecial(position, seat, { type: "volley", cells }, target, rules)
    : afterShot(position, seat, cells[0]!, target, rules);
}

/** Fires what was marked. With nothing marked, the turn has expired. */
export function afterTimeUp(
  position: Position,
  seat: Seat,
  marked: readonly Cell[],
  target: Fleet,
  rules: Rules,
): Position | Refusal {
  const lost = shotsDue(position, seat, rules) - Math.max(marked.length, 1);
  const charged = withSide(position, seat, { unfired: position.sides[seat].unfired + lost });
  return marked.length === 0
    ? afterExpiry(charged, seat)
    : afterSpecial(charged, seat, { type: "volley", cells: marked }, target, rules);
}

/**
 * A weapon always ends the turn. A volley earns the extra shot only if it is whole and all of it
 * hits: most volleys hit something, so the first shooter would seldom have to stop.
 */
function afterSpecial(
  position: Position,
  seat: Seat,
  order: Order,
  target: Fleet,
  rules: Rules,
): Position | Refusal {
  const resolution = resolve(position.sides[other(seat)].waters, order, target, rules);
  if (resolution instanceof Refusal) return resolution;
  const shots = resolution.shots.map((shot) => ({ seat, ...shot }));
  const hits = shots.filter(({ result }) => result !== "miss").length;
  const earned = order.type === "volley" && hits === shotsDue(position, seat, rules);
  const specials = [...position.specials, { seat, order, shots, first: position.shots.length }];
  return afterFire({ ...position, specials }, seat, shots, resolution.waters, earned, rules);
}
