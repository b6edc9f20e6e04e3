import { around, type Cell, columnOf, parseCell, rowOf } from "./grid.ts";
import { Refusal } from "./refusal.ts";
import { fleetSize, type Rules, type ShipClass, shipLengths } from "./rules.ts";
import { type Berth, berthAt, formatBerth, isOnBoard, type Ship } from "./ship.ts";

/** Some ships on a board, perhaps too few and perhaps clashing. */
export type Layout = readonly Ship[];

declare const checked: unique symbol;

/** A complete and legal layout. Only `checkFleet` makes one. */
export type Fleet = Layout & { readonly [checked]: true };

export function shipAt(layout: Layout, cell: Cell): Ship | undefined {
  for (const ship of layout) if (ship.cells.includes(cell)) return ship;
}

export function without(layout: Layout, ship: Ship): Layout {
  return layout.filter((another) => another !== ship);
}

export function countLeft(layout: Layout, { kind, count }: ShipClass): number {
  return count - layout.filter((ship) => ship.kind === kind).length;
}

/** One entry for each ship that the layout lacks, longest first. */
export function missingShips(layout: Layout, rules: Rules): ShipClass[] {
  return rules.classes.flatMap((shipClass) =>
    Array<ShipClass>(countLeft(layout, shipClass)).fill(shipClass)
  );
}

/** Why a ship cannot lie on `berth` beside the others, if it cannot. */
export function clash(berth: Berth, others: Layout, rules: Rules): Refusal | undefined {
  if (!isOnBoard(berth, rules)) return new Refusal("off-board", formatBerth(berth));
  const taken = (cell: Cell): boolean => shipAt(others, cell) !== undefined;
  if (berth.some(taken)) return new Refusal("overlapping", formatBerth(berth));
  if (!rules.touching && berth.some((cell) => around(cell).some(taken))) {
    return new Refusal("touching", formatBerth(berth));
  }
}

export function checkFleet(layout: Layout, rules: Rules): Fleet | Refusal {
  const complete = layout.length === fleetSize(rules) &&
    rules.classes.every(({ kind, length, count }) =>
      layout.filter((ship) => ship.kind === kind && ship.cells.length === length).length === count
    );
  if (!complete) return wrongShips(layout.map((ship) => ship.cells), rules);
  for (const [index, ship] of layout.entries()) {
    const refusal = clash(ship.cells, layout.slice(0, index), rules);
    if (refusal) return refusal;
  }
  return layout as Fleet;
}

/** Makes a fleet of bare berths. Classes of equal length are filled in the order given. */
export function fleetOf(berths: readonly Berth[], rules: Rules): Fleet | Refusal {
  const layout: Ship[] = [];
  for (const cells of berths) {
    const shipClass = missingShips(layout, rules).find(({ length }) => length === cells.length);
    if (!shipClass) return wrongShips(berths, rules);
    layout.push({ kind: shipClass.kind, cells });
  }
  return checkFleet(layout, rules);
}

function wrongShips(berths: readonly Berth[], rules: Rules): Refusal {
  const given = berths.map((berth) => berth.length).sort((a, b) => b - a);
  return new Refusal("wrong-ships", `[${given.join(" ")}] ≠ [${shipLengths(rules).join(" ")}]`);
}

export function formatFleet(layout: Layout): string {
  return layout.map((ship) => formatBerth(ship.cells)).join(" ");
}

/** Reads `A1-D1 F1-H1 ... J5`: each ship as its two ends or its only cell, in any order. */
export function parseFleet(text: string, rules: Rules): Fleet | Refusal {
  const words = text.split(/[\s,;]+/).join(" ").replace(/ ?[-‐-―−] ?/g, "-").split(" ");
  const berths: Berth[] = [];
  for (const word of words.filter(Boolean)) {
    const berth = parseBerth(word);
    if (berth instanceof Refusal) return berth;
    berths.push(berth);
  }
  return fleetOf(berths, rules);
}

function parseBerth(word: string): Berth | Refusal {
  const ends = word.split("-");
  if (ends.length > 2 || !ends.every((end) => /^([a-z]\d+|\d+[a-z])$/i.test(end))) {
    return new Refusal("bad-ship", word);
  }
  const [from, to] = [parseCell(ends[0]!), parseCell(ends.at(-1)!)];
  if (from === undefined || to === undefined) return new Refusal("off-board", word);
  const columns = Math.abs(columnOf(from) - columnOf(to));
  const rows = Math.abs(rowOf(from) - rowOf(to));
  if (columns > 0 && rows > 0) return new Refusal("bad-ship", word);
  return berthAt(Math.min(from, to), columns + rows + 1, rows > 0 ? "down" : "across")!;
}
