/** The creator of a match has seat 0. */
export type Seat = 0 | 1;

export const SEATS: readonly Seat[] = [0, 1];

export const other = (seat: Seat): Seat => seat === 0 ? 1 : 0;

export type BySeat<Value> = readonly [Value, Value];

export function bySeat<Value>(valueFor: (seat: Seat) => Value): BySeat<Value> {
  return [valueFor(0), valueFor(1)];
}

export function withSeat<Value>(values: BySeat<Value>, seat: Seat, value: Value): BySeat<Value> {
  return seat === 0 ? [value, values[1]] : [values[0], value];
}
