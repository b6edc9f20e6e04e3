import { clash, countLeft, type Layout, missingShips, shipAt, without } from "./fleet.ts";
import { type Cell, cellAt, CELLS, columnOf, formatCell, rowOf } from "./grid.ts";
import { Refusal } from "./refusal.ts";
import type { Rules, ShipKind } from "./rules.ts";
import { berthAt, type Direction, directionOf, type Ship, turned } from "./ship.ts";

/** A fleet being placed: the ships on the board, and the one in hand. */
export interface Dock {
  readonly layout: Layout;
  /** Null once every ship is on the board. */
  readonly inHand: ShipKind | null;
  readonly direction: Direction;
}

export type DockMove =
  | { readonly type: "select"; readonly kind: ShipKind }
  | { readonly type: "rotate" }
  /** Picks up the ship that lies there, or else puts down the one in hand. */
  | { readonly type: "touch"; readonly cell: Cell }
  | { readonly type: "turn"; readonly cell: Cell }
  | { readonly type: "drag"; readonly from: Cell; readonly to: Cell }
  | { readonly type: "lay"; readonly layout: Layout };

export function emptyDock(rules: Rules): Dock {
  return holding([], null, "across", rules);
}

export function arrange(dock: Dock, move: DockMove, rules: Rules): Dock | Refusal {
  switch (move.type) {
    case "select":
      return select(dock, move.kind, rules);
    case "rotate":
      return { ...dock, direction: turned(dock.direction) };
    case "touch": {
      const ship = shipAt(dock.layout, move.cell);
      return ship ? lift(dock, ship) : place(dock, move.cell, rules);
    }
    case "lay":
      return holding(move.layout, null, dock.direction, rules);
    case "turn":
      return reberth(dock, move.cell, rules, ({ cells }) => [cells[0], turned(directionOf(cells))]);
    case "drag":
      return reberth(dock, move.from, rules, ({ cells }) => [
        shifted(cells[0], move.from, move.to),
        directionOf(cells),
      ]);
  }
}

/** The cells on which a ship of this shape may start, given the other ships. */
export function allowedStarts(
  length: number,
  direction: Direction,
  others: Layout,
  rules: Rules,
): Cell[] {
  return CELLS.filter((first) => {
    const berth = berthAt(first, length, direction);
    return berth && !clash(berth, others, rules);
  });
}

/** Keeps `wanted` in hand while any are left, and otherwise takes the largest class left. */
function holding(
  layout: Layout,
  wanted: ShipKind | null,
  direction: Direction,
  rules: Rules,
): Dock {
  const left = missingShips(layout, rules).map(({ kind }) => kind);
  return { layout, inHand: left.find((kind) => kind === wanted) ?? left[0] ?? null, direction };
}

function select(dock: Dock, kind: ShipKind, rules: Rules): Dock | Refusal {
  const shipClass = rules.classes.find((candidate) => candidate.kind === kind);
  if (!shipClass || countLeft(dock.layout, shipClass) === 0) return new Refusal("none-left");
  return { ...dock, inHand: kind };
}

function place(dock: Dock, first: Cell, rules: Rules): Dock | Refusal {
  const shipClass = rules.classes.find(({ kind }) => kind === dock.inHand);
  if (!shipClass) return new Refusal("none-left");
  const cells = berthAt(first, shipClass.length, dock.direction);
  if (!cells) return new Refusal("off-board", formatCell(first));
  return clash(cells, dock.layout, rules) ??
    holding([...dock.layout, { kind: shipClass.kind, cells }], dock.inHand, dock.direction, rules);
}

function lift(dock: Dock, ship: Ship): Dock {
  const direction = ship.cells.length > 1 ? directionOf(ship.cells) : dock.direction;
  return { layout: without(dock.layout, ship), inHand: ship.kind, direction };
}

function reberth(
  dock: Dock,
  cell: Cell,
  rules: Rules,
  destination: (ship: Ship) => [first: Cell | undefined, direction: Direction],
): Dock | Refusal {
  const ship = shipAt(dock.layout, cell);
  if (!ship) return new Refusal("no-ship-there", formatCell(cell));
  const [first, direction] = destination(ship);
  const cells = first === undefined ? undefined : berthAt(first, ship.cells.length, direction);
  if (!cells) return new Refusal("off-board", formatCell(cell));
  const layout = dock.layout.map((each) => each === ship ? { ...ship, cells } : each);
  return clash(cells, without(dock.layout, ship), rules) ?? { ...dock, layout };
}

function shifted(cell: Cell, from: Cell, to: Cell): Cell | undefined {
  return cellAt(
    columnOf(cell) + columnOf(to) - columnOf(from),
    rowOf(cell) + rowOf(to) - rowOf(from),
  );
}
