import { pick, type Random } from "./random.ts";

/** The creator of a match has seat 0. Only a melee has the seats from 2 on. */
export type Seat = 0 | 1 | 2 | 3 | 4 | 5;

/** A value for each seat of one match. A seat comes from that match, so it always has one. */
export type BySeat<Value> = readonly Value[] & Readonly<Record<Seat, Value>>;

const ALL_SEATS: readonly Seat[] = [0, 1, 2, 3, 4, 5];
export const MOST_SEATS = ALL_SEATS.length;

/** Those of a match of two. */
export const SEATS: readonly Seat[] = [0, 1];

/** The opponent in a match of two. */
export const other = (seat: Seat): Seat => seat === 0 ? 1 : 0;

export function seatsOf({ sides }: { readonly sides: readonly unknown[] }): readonly Seat[] {
  return sides.length === 2 ? SEATS : ALL_SEATS.slice(0, sides.length);
}

export function bySeat<Value>(valueFor: (seat: Seat) => Value, seats = 2): BySeat<Value> {
  const values: readonly Value[] = seats === 2
    ? [valueFor(0), valueFor(1)]
    : ALL_SEATS.slice(0, seats).map((seat) => valueFor(seat));
  return values as BySeat<Value>;
}

export function forTwo<Value>(first: Value, second: Value): BySeat<Value> {
  return bySeat((seat) => seat === 0 ? first : second);
}

export function drawSeat(seats: number, random: Random): Seat {
  return pick(ALL_SEATS.slice(0, seats), random);
}

export function withSeat<Value>(values: BySeat<Value>, seat: Seat, value: Value): BySeat<Value> {
  const changed: readonly Value[] = values.with(seat, value);
  return changed as BySeat<Value>;
}
