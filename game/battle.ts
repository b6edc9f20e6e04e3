import type { Fleet } from "./fleet.ts";
import type { Cell } from "./grid.ts";
import { isFoughtOut, meleeOutcome, nextSeat } from "./melee.ts";
import type { Outcome, Reason } from "./outcome.ts";
import { attendedSeats, type Position, type Side } from "./position.ts";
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

/** Who fires, and at whom. */
export interface Firing {
  readonly seat: Seat;
  readonly target: Seat;
}

export function afterShot(
  position: Position,
  firing: Firing,
  cell: Cell,
  fleet: Fleet,
  rules: Rules,
): Position | Refusal {
  const { seat, target } = firing;
  const struck = strike(position.sides[target].waters, cell, fleet, rules);
  if (struck instanceof Refusal) return struck;
  const { result, waters } = struck;
  return afterFire(
    position,
    firing,
    [{ seat, target, cell, result }],
    waters,
    result !== "miss",
    rules,
  );
}

/** Records what was done to the target's waters. `earned` is a claim to the extra shot. */
export function afterFire(
  position: Position,
  { seat, target }: Firing,
  shots: readonly Shot[],
  waters: Waters,
  earned: boolean,
  rules: Rules,
): Position {
  const afloat = !allSunk(waters, rules);
  const marked = withSide(withSide(position, target, { waters, afloat }), seat, {
    expiriesInARow: 0,
  });
  const melee = position.melee && { ...position.melee, latestTarget: target };
  const next = { ...marked, melee, shots: position.shots.concat(shots) };
  if (!afloat && isFoughtOut(next)) {
    return ended(next, melee ? meleeOutcome(next, "sunk") : { winner: seat, reason: "sunk" });
  }
  return earned && rules.extraShot ? withTurn(next, seat) : passedOn(next, seat);
}

export function afterExpiry(position: Position, seat: Seat, excused: boolean): Position {
  const expiries = position.sides[seat].expiries + 1;
  const expiriesInARow = position.sides[seat].expiriesInARow + (excused ? 0 : 1);
  const next = withSide(position, seat, { expiries, expiriesInARow });
  if (expiriesInARow < EXPIRIES_TO_FORFEIT) return passedOn(next, seat);
  if (next.melee) return afterLeaving(passedOn(next, seat), seat, "time");

  const bothGone = position.sides[other(seat)].expiriesInARow >= EXPIRIES_TO_FORFEIT - 1;
  return ended(
    next,
    bothGone ? { winner: null, reason: "abandoned" } : { winner: other(seat), reason: "time" },
  );
}

/** A melee goes on without this seat's player, unless that leaves the computer to itself. */
export function afterLeaving(position: Position, seat: Seat, reason: Reason): Position {
  const { melee, shots, phase, sides } = position;
  const [excused, timedOut] = [reason === "host", reason === "time"];
  const leaver = { seat, excused, timedOut, afterShots: shots.length };
  const next = { ...position, melee: { ...melee!, leavers: [...melee!.leavers, leaver] } };
  if (attendedSeats(next).length > 0) return next;
  if (phase === "battle" && !excused) {
    if (sides.some(({ player }) => player?.kind === "computer")) {
      return ended(next, meleeOutcome(next, reason));
    }
    // The last to go wins by having outstayed someone, unless the clock ran out for both.
    const outstayed = melee!.leavers.findLast(({ excused }) => !excused);
    if (outstayed && !(timedOut && outstayed.timedOut)) {
      return ended(next, meleeOutcome(position, reason));
    }
  }
  return ended(next, { winner: null, reason: excused ? "host" : "abandoned" });
}

function passedOn(position: Position, seat: Seat): Position {
  const { melee } = position;
  const noted = !melee ? position : {
    ...position,
    melee: {
      ...melee,
      lastTargets: withSeat(melee.lastTargets, seat, melee.latestTarget),
      latestTarget: null,
    },
  };
  return withTurn(noted, nextSeat(position, seat));
}
