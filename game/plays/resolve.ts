import { type Fleet, shipAt } from "../fleet.ts";
import type { Cell } from "../grid.ts";
import type { Refusal } from "../refusal.ts";
import type { Rules } from "../rules.ts";
import { land, refuseTarget, type ShotResult, type Waters } from "../waters.ts";
import type { Order, WeaponOrder } from "./play.ts";
import { sound } from "./sonar.ts";
import { reachOf, refuseWeaponAt } from "./weapons.ts";

export interface Resolution {
  readonly shots: readonly { readonly cell: Cell; readonly result: ShotResult }[];
  readonly waters: Waters;
}

/** What an order does to these waters. Whether the shooter may give it is for the caller to say. */
export function resolve(
  waters: Waters,
  order: Order,
  fleet: Fleet,
  rules: Rules,
): Resolution | Refusal {
  if (order.type === "weapon") return resolveWeapon(waters, order, fleet, rules);
  const cells = order.type === "shot" ? [order.cell] : order.cells;
  return cells.map((cell) => refuseTarget(waters, cell)).find(Boolean) ??
    landAll(waters, cells, fleet, rules);
}

function resolveWeapon(
  waters: Waters,
  { weapon, cell }: WeaponOrder,
  fleet: Fleet,
  rules: Rules,
): Resolution | Refusal {
  const refusal = refuseWeaponAt(weapon, cell, waters);
  if (refusal) return refusal;
  const reach = reachOf(weapon, cell, waters);
  switch (weapon) {
    case "bomb":
      return landAll(waters, reach, fleet, rules);
    case "torpedo": {
      const struck = reach.findIndex((ahead) => shipAt(fleet, ahead));
      return landAll(waters, struck < 0 ? reach : reach.slice(0, struck + 1), fleet, rules);
    }
    case "sonar":
      return { shots: [], waters: sound(waters, cell, fleet) };
  }
}

/** They were fired together, so one that a sinking has just shown to be water is still a miss. */
function landAll(waters: Waters, cells: readonly Cell[], fleet: Fleet, rules: Rules): Resolution {
  const shots = cells.map((cell) => {
    const struck = land(waters, cell, fleet, rules);
    waters = struck.waters;
    return { cell, result: struck.result };
  });
  return { shots, waters };
}
