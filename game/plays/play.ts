import type { Cell } from "../grid.ts";
import type { Weapon } from "../rules.ts";
import type { Seat } from "../seat.ts";
import type { Shot } from "../shot.ts";

export interface WeaponOrder {
  readonly type: "weapon";
  readonly weapon: Weapon;
  /** The centre of a bomb or a sonar; any cell of a torpedo's row. */
  readonly cell: Cell;
}

/** What a player does with a turn. */
export type Order =
  | { readonly type: "shot"; readonly cell: Cell }
  | { readonly type: "volley"; readonly cells: readonly Cell[] }
  | WeaponOrder;

/** An order, and what came of it. */
export interface Play {
  readonly seat: Seat;
  readonly target: Seat;
  readonly order: Order;
  /** None for a sonar. */
  readonly shots: readonly Shot[];
  /** The ship cells that a sonar counted. */
  readonly heard?: number;
  /** How many shots the match had seen before it. */
  readonly first: number;
}

/** The part of a position that tells what has been played. */
export interface History {
  readonly shots: readonly Shot[];
  readonly specials: readonly Play[];
}

/** Every turn that was used, in order. */
export function playsOf({ shots, specials }: History): Play[] {
  const plays: Play[] = [];
  let next = 0;
  for (const special of specials) {
    while (next < special.first) plays.push(singleShot(shots, next++));
    plays.push(special);
    next += special.shots.length;
  }
  while (next < shots.length) plays.push(singleShot(shots, next++));
  return plays;
}

export function lastPlay({ shots, specials }: History): Play | undefined {
  const special = specials.at(-1);
  if (special && special.first + special.shots.length === shots.length) return special;
  return shots.length > 0 ? singleShot(shots, shots.length - 1) : undefined;
}

/** The latest turn taken against this seat's board. */
export function lastPlayAt({ shots, specials }: History, target: Seat): Play | undefined {
  const special = specials.findLast((play) => play.target === target);
  const index = shots.findLastIndex((shot) => shot.target === target);
  if (special && index < special.first + special.shots.length) return special;
  return index < 0 ? undefined : singleShot(shots, index);
}

function singleShot(shots: readonly Shot[], first: number): Play {
  const shot = shots[first]!;
  return {
    seat: shot.seat,
    target: shot.target,
    order: { type: "shot", cell: shot.cell },
    shots: [shot],
    first,
  };
}
