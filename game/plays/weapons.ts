import { around, beside, type Cell, CELLS, formatCell, rowOf, SIZE } from "../grid.ts";
import { type MaybeRefusal, Refusal } from "../refusal.ts";
import type { Rules, Weapon } from "../rules.ts";
import type { Seat } from "../seat.ts";
import { refuseOffBoard, type Waters } from "../waters.ts";
import type { History } from "./play.ts";

const PATTERNS: Record<Weapon, (cell: Cell) => readonly Cell[]> = {
  bomb: (cell) => [cell, ...beside(cell)],
  torpedo: (cell) => CELLS.slice(rowOf(cell) * SIZE, (rowOf(cell) + 1) * SIZE),
  sonar: (cell) => [cell, ...around(cell)],
};

/**
 * The cells that a weapon aimed here would affect, as far as the shooter can know: a torpedo runs
 * through them in this order, and stops at the first ship.
 */
export function reachOf(weapon: Weapon, cell: Cell, waters: Waters): Cell[] {
  return PATTERNS[weapon](cell).filter((near) => waters.marks[near] === "unknown");
}

/** Why a weapon cannot be aimed at this cell, if it cannot. */
export function refuseWeaponAt(weapon: Weapon, cell: Cell, waters: Waters): MaybeRefusal {
  const offBoard = refuseOffBoard(waters, cell);
  if (offBoard || reachOf(weapon, cell, waters).length > 0) return offBoard;
  return new Refusal("nothing-in-reach", formatCell(cell));
}

export function weaponsLeft({ specials }: History, seat: Seat, rules: Rules): Weapon[] {
  return (rules.weapons ?? []).filter((weapon) =>
    !specials.some(({ seat: user, order }) =>
      user === seat && order.type === "weapon" && order.weapon === weapon
    )
  );
}
