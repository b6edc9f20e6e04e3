import { isUnderWay, type Position } from "./position.ts";
import type { Seat } from "./seat.ts";
import type { Setup } from "./setup.ts";

/** The second seat at one screen is a guest's, who has no record. */
export const isGuestsSeat = ({ oneScreen }: Setup, seat: Seat): boolean =>
  oneScreen === true && seat !== 0;

/** The seat that is to move but does not have the screen yet. Meanwhile no fleet is on show. */
export function handOverTo({ oneScreen }: Setup, position: Position): Seat | null {
  if (!oneScreen || !isUnderWay(position)) return null;
  const next = position.turn ?? (position.sides[0].ready ? 1 : 0);
  return next === position.atScreen ? null : next;
}
