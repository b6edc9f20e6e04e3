import { type Cell, columnOf, rowOf } from "../../game/grid.ts";
import type { ShipKind } from "../../game/rules.ts";
import { type Direction, directionOf, type Ship } from "../../game/ship.ts";
import { template } from "../template.ts";
import source from "./ship.eta" with { type: "text" };
import slotSource from "./slot.eta" with { type: "text" };

/** What style sheets and scripts need to know about a ship. */
export interface ShipState {
  readonly mark?: "afloat" | "sunk";
  /** Once it is sunk: the words and the points to show as it goes down. */
  readonly sinking?: { readonly news: string; readonly points: number };
  /** While it can be moved: where it lies, and where its first cell may go. */
  readonly cells?: readonly Cell[];
  readonly allowed?: readonly Cell[];
}

/** Holds the place of a ship that is not on show yet. */
export const emptySlot = template<{ id: string }>(slotSource);

const draw = template<{
  id: string;
  classes: string;
  kind: ShipKind;
  length: number;
  down: boolean;
  state: ShipState;
}>(source);

/** A ship by itself, for lists and buttons. */
export function shipPicture(kind: ShipKind, length: number): string {
  return draw({ id: "", classes: `picture n${length}`, kind, length, down: false, state: {} });
}

/** Placed by classes, because the content security policy forbids `style`. */
export function shipOnBoard(id: string, { kind, cells }: Ship, state: ShipState): string {
  const { length, 0: first } = cells;
  const direction = directionOf(cells);
  const classes = `ship x${columnOf(first)} y${rowOf(first)} n${length} ${direction}`;
  return draw({ id, classes, kind, length, down: direction === "down", state });
}

/** The ship in hand, which a script moves with the pointer. */
export function ghostShip(
  kind: ShipKind,
  length: number,
  direction: Direction,
  allowed: readonly Cell[],
): string {
  const classes = `ship ghost n${length} ${direction}`;
  return draw({
    id: "ghost",
    classes,
    kind,
    length,
    down: direction === "down",
    state: { allowed },
  });
}
