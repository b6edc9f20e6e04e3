import type { Fleet } from "./fleet.ts";
import type { Cell } from "./grid.ts";
import type { Outcome } from "./outcome.ts";
import type { Position, Side } from "./position.ts";
import { Refusal } from "./refusal.ts";
import { EXPIRIES_TO_FORFEIT, type Rules } from "./rules.ts";
import { other, type Seat, withSeat } from "./seat.ts";
import type { Shot } from "./shot.ts";
import { allSunk, strike, type Waters } from "./waters.ts";

export function withSide(position: Position, seat: Seat, change: Partial<Side>): Position {
  const sides = withSeat(position.sides, seat, { ...position.sides[seat], ...change });
  return { ...position, sides };
}

/** Hands the next shot to `seat`, with a fresh clock. */
export function withTurn(position: Position, seat: Seat): Position {
  const turnBegan = seat === position.turn ? position.turnBegan : position.version;
  return { ...position, phase: "battle", turn: seat, turnBegan, clockBegan: position.version };
}

export function ended(position: Position, outcome: Outcome): Position {
  return { ...position, phase: "over", turn: null, coaching: false, outcome };
}

export function afterShot(
  position: Position,
  seat: Seat,
  cell: Cell,
  target: Fleet,
  rules: Rules,
): Position | Refusal {
  const struck = strike(position.sides[other(seat)].waters, cell, target, rules);
  if (struck instanceof Refusal) return struck;
  const { result, waters } = struck;
  return afterFire(position, seat, [{ seat, cell, result }], waters, result !== "miss", rules);
}

/** Records what `seat` has done to the enemy's waters. `earned` is a claim to the extra shot. */
export function afterFire(
  position: Position,
  seat: Seat,
  shots: readonly Shot[],
  waters: Waters,
  earned: boolean,
  rules: Rules,
): Position {
  const enemy = other(seat);
  const marked = withSide(withSide(position, enemy, { waters }), seat, { expiriesInARow: 0 });
  const next = { ...marked, shots: position.shots.concat(shots) };
  if (allSunk(waters, rules)) return ended(next, { winner: seat, reason: "sunk" });
  return withTurn(next, earned && rules.extraShot ? seat : enemy);
}

export function afterExpiry(position: Position, seat: Seat): Position {
  const expiries = position.sides[seat].expiries + 1;
  const expiriesInARow = position.sides[seat].expiriesInARow + 1;
  const next = withSide(position, seat, { expiries, expiriesInARow });
  if (expiriesInARow < EXPIRIES_TO_FORFEIT) return withTurn(next, other(seat));

  const bothGone = position.sides[other(seat)].expiriesInARow >= EXPIRIES_TO_FORFEIT - 1;
  return ended(
    next,
    bothGone ? { winner: null, reason: "abandoned" } : { winner: other(seat), reason: "time" },
  );
}
