// A turn that is being prepared, which only its player knows of.
import type { Cell } from "../grid.ts";
import { chosenTarget } from "../melee.ts";
import type { Position } from "../position.ts";
import { Refusal } from "../refusal.ts";
import type { Rules, Weapon } from "../rules.ts";
import type { Seat } from "../seat.ts";
import type { Order } from "./play.ts";
import { withMark } from "./volley.ts";
import { refuseWeaponAt, weaponsLeft } from "./weapons.ts";

export interface Aim {
  readonly armed: Weapon | null;
  /** A volley's cells in the order of marking, or the weapon's one target. */
  readonly marked: readonly Cell[];
  /** Whose board is marked. */
  readonly target?: Seat;
}

export const NO_AIM: Aim = { armed: null, marked: [] };

export type AimMove =
  | {
    readonly type: "mark";
    readonly seat: Seat;
    readonly cell: Cell;
    readonly on: boolean;
    readonly target?: Seat;
  }
  | { readonly type: "arm"; readonly seat: Seat; readonly weapon: Weapon | null };

export function takeAim(aim: Aim, move: AimMove, position: Position, rules: Rules): Aim | Refusal {
  const { seat } = move;
  if (position.turn !== seat) return new Refusal("not-your-turn");
  if (move.type === "arm") {
    const { weapon } = move;
    const allowed = weapon === null || weaponsLeft(position, seat, rules).includes(weapon);
    return allowed ? { armed: weapon, marked: [] } : new Refusal("no-weapon", weapon);
  }
  const target = chosenTarget(position, seat, move.target);
  if (target instanceof Refusal) return target;
  if (aim.armed && move.on) {
    const { waters } = position.sides[target];
    return refuseWeaponAt(aim.armed, move.cell, waters) ?? { ...aim, marked: [move.cell], target };
  }
  // A volley goes to one board, so marking another begins it anew.
  const before = aim.target === target ? aim.marked : [];
  const marked = withMark(before, move.cell, move.on, position, { seat, target }, rules);
  return marked instanceof Refusal ? marked : { ...aim, marked, target };
}

/** The order that an aim stands for, once anything is marked. */
export function orderOf({ armed, marked }: Aim): Order | undefined {
  const [cell] = marked;
  if (cell === undefined) return undefined;
  return armed ? { type: "weapon", weapon: armed, cell } : { type: "volley", cells: marked };
}
