// How a turn of any kind changes the position.
import { afterExpiry, afterFire, afterShot, type Firing, withSide } from "../battle.ts";
import type { Fleet } from "../fleet.ts";
import type { Cell } from "../grid.ts";
import type { Position } from "../position.ts";
import { Refusal } from "../refusal.ts";
import type { Rules } from "../rules.ts";
import type { Order } from "./play.ts";
import { resolve } from "./resolve.ts";
import { shotsDue } from "./volley.ts";
import { weaponsLeft } from "./weapons.ts";

/** A shot and a volley of one are the same thing, and each is taken for the other. */
export function afterOrder(
  position: Position,
  firing: Firing,
  order: Order,
  fleet: Fleet,
  rules: Rules,
): Position | Refusal {
  const { seat, target } = firing;
  if (order.type === "weapon") {
    const { weapon, cell } = order;
    if (!weaponsLeft(position, seat, rules).includes(weapon)) {
      return new Refusal("no-weapon", weapon);
    }
    return afterSpecial(position, firing, { type: "weapon", weapon, cell }, fleet, rules);
  }
  const cells = order.type === "shot" ? [order.cell] : order.cells;
  const due = shotsDue(position, seat, rules, target);
  if (cells.length !== due || cells.some((cell, index) => cells.indexOf(cell) < index)) {
    return new Refusal("bad-volley", String(due));
  }
  return rules.salvo
    ? afterSpecial(position, firing, { type: "volley", cells }, fleet, rules)
    : afterShot(position, firing, cells[0]!, fleet, rules);
}

/** Fires what was marked. With nothing marked, the turn has expired. */
export function afterTimeUp(
  position: Position,
  firing: Firing,
  marked: readonly Cell[],
  fleet: Fleet,
  rules: Rules,
  excused: boolean,
): Position | Refusal {
  const { seat, target } = firing;
  const lost = shotsDue(position, seat, rules, target) - Math.max(marked.length, 1);
  const charged = withSide(position, seat, { unfired: position.sides[seat].unfired + lost });
  return marked.length === 0
    ? afterExpiry(charged, seat, excused)
    : afterSpecial(charged, firing, { type: "volley", cells: marked }, fleet, rules);
}

/**
 * A weapon always ends the turn. A volley earns the extra shot only if it is whole and all of it
 * hits: most volleys hit something, so the first shooter would seldom have to stop.
 */
function afterSpecial(
  position: Position,
  firing: Firing,
  order: Order,
  fleet: Fleet,
  rules: Rules,
): Position | Refusal {
  const { seat, target } = firing;
  const resolution = resolve(position.sides[target].waters, order, fleet, rules);
  if (resolution instanceof Refusal) return resolution;
  const shots = resolution.shots.map((shot) => ({ seat, target, ...shot }));
  const hits = shots.filter(({ result }) => result !== "miss").length;
  const earned = order.type === "volley" && hits === shotsDue(position, seat, rules, target);
  const heard = order.type === "weapon" && order.weapon === "sonar" &&
    { heard: resolution.waters.sounding!.count };
  const play = { seat, target, order, shots, first: position.shots.length, ...heard };
  const specials = [...position.specials, play];
  return afterFire({ ...position, specials }, firing, shots, resolution.waters, earned, rules);
}
