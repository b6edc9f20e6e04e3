import { columnOf, rowOf } from "../../game/grid.ts";
import type { ShipKind } from "../../game/rules.ts";
import { type Direction, directionOf, type Ship } from "../../game/ship.ts";
import { template } from "../template.ts";
import source from "./ship.eta" with { type: "text" };

const draw = template<{
  id: string;
  classes: string;
  kind: ShipKind;
  length: number;
  down: boolean;
  /** Markup of our own, never a player's text. */
  attributes: string;
}>(source);

/** A ship by itself, for lists and buttons. */
export function shipPicture(kind: ShipKind, length: number): string {
  return draw({ id: "", classes: `picture n${length}`, kind, length, down: false, attributes: "" });
}

/** Placed by classes, because the content security policy forbids `style`. */
export function shipOnBoard(id: string, { kind, cells }: Ship, attributes: string): string {
  const { length, 0: first } = cells;
  const direction = directionOf(cells);
  const classes = `ship x${columnOf(first)} y${rowOf(first)} n${length} ${direction}`;
  return draw({ id, classes, kind, length, down: direction === "down", attributes });
}

/** The ship in hand, which a script moves with the pointer. */
export function ghostShip(
  kind: ShipKind,
  length: number,
  direction: Direction,
  attributes: string,
): string {
  const classes = `ship ghost n${length} ${direction}`;
  return draw({ id: "ghost", classes, kind, length, down: direction === "down", attributes });
}
