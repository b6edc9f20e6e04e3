import type { Firing } from "../battle.ts";
import type { Cell } from "../grid.ts";
import type { Position } from "../position.ts";
import { Refusal } from "../refusal.ts";
import { fleetSize, type Rules } from "../rules.ts";
import { other, type Seat } from "../seat.ts";
import { cellsMarked, refuseTarget } from "../waters.ts";

/** How many cells this seat fires at in a turn, as things stand. A lost fleet still has one shot. */
export function shotsDue(
  { sides, melee }: Position,
  seat: Seat,
  rules: Rules,
  target = melee ? null : other(seat),
): number {
  if (!rules.salvo) return 1;
  const guns = Math.max(1, fleetSize(rules) - sides[seat].waters.sunk.length);
  return target === null
    ? guns
    : Math.min(guns, cellsMarked(sides[target].waters, "unknown").length);
}

/** The marks with one cell on or off. Saying either twice changes nothing. */
export function withMark(
  marked: readonly Cell[],
  cell: Cell,
  on: boolean,
  position: Position,
  { seat, target }: Firing,
  rules: Rules,
): readonly Cell[] | Refusal {
  if (!on) return marked.filter((each) => each !== cell);
  if (marked.includes(cell)) return marked;
  const refusal = refuseTarget(position.sides[target].waters, cell);
  if (refusal) return refusal;
  const due = shotsDue(position, seat, rules, target);
  if (!rules.salvo || marked.length >= due) return new Refusal("bad-volley", String(due));
  return [...marked, cell];
}
