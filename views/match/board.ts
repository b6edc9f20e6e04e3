import type { Board } from "./board_data.ts";
import { type Axes, formatNumber, pointOf } from "../../game/axes.ts";
import { type Cell, COLUMNS, isWithin, SIZE } from "../../game/grid.ts";
import { hasSpecialTurns, POINTS_PER_CELL, type Rules } from "../../game/rules.ts";
import type { Ship } from "../../game/ship.ts";
import type { Language } from "../language.ts";
import { swap, template } from "../template.ts";
import { TEXTS } from "../texts.ts";
import boardSource from "./board.eta" with { type: "text" };
import { Cells } from "./cell.ts";
import { renderOverlay } from "./overlay.ts";
import { emptySlot, shipOnBoard } from "./ship.ts";

type Headings = Record<"columns" | "rows", string[]>;

const grid = template<{
  id: string;
  label: string;
  axes: Axes | undefined;
  headings: Headings;
  rows: string[][];
  ships: string[];
  ghost: string;
  overlay: string;
}>(boardSource);

/** The style sheets that a page needs for boards under these rules, beyond the usual one. */
export function boardStyles(rules: Rules): string[] {
  return [
    ...rules.axes ? ["css/axes.css"] : [],
    ...hasSpecialTurns(rules) ? ["css/turns.css"] : [],
  ];
}

export function renderBoard(board: Board, language: Language): string {
  const { size } = board.waters;
  const lines = [...Array(size).keys()];
  const cells = new Cells(board, language);
  return grid({
    id: board.id,
    label: board.label,
    axes: board.axes,
    headings: headingsOf(lines, board.axes),
    rows: lines.map((row) => lines.map((column) => cells.render(row * SIZE + column))),
    ships: Array.from({ length: board.slots }, (_, slot) => renderShip(board, slot, language)),
    ghost: board.placing?.ghost ?? "",
    overlay: board.overlaid ? renderOverlay(board) : "",
  });
}

function headingsOf(lines: readonly number[], axes: Axes | undefined): Headings {
  if (!axes) {
    return {
      columns: lines.map((line) => COLUMNS[line]!),
      rows: lines.map((line) => `${line + 1}`),
    };
  }
  const diagonal = lines.map((line) => pointOf(line * SIZE + line, { axes, size: lines.length }));
  return {
    columns: diagonal.map(([x]) => formatNumber(x)),
    rows: diagonal.map(([, y]) => formatNumber(y)),
  };
}

/** Fragments for only the cells and ships that differ. */
export function boardChanges(old: Board, now: Board, language: Language): string {
  const oldCells = new Cells(old, language);
  const cells = new Cells(now, language);
  const touched = new Set<Cell>();
  oldCells.addAccentedTo(touched);
  cells.addAccentedTo(touched);
  const { marks } = now.waters;
  for (let cell = 0; cell < marks.length; cell++) {
    if (old.waters.marks[cell] !== marks[cell] || old.heat !== now.heat) touched.add(cell);
  }
  let html = "";
  for (let slot = 0; slot < now.ships.length; slot++) {
    const ship = now.ships[slot]!;
    if (old.ships[slot] === ship && isSunk(old, ship) === isSunk(now, ship)) continue;
    html += swap(shipId(now, slot), renderShip(now, slot, language));
    for (const cell of ship.cells) touched.add(cell);
  }
  for (const cell of touched) {
    if (isWithin(cell, now.waters.size)) html += cells.changeSince(oldCells, cell);
  }
  return now.overlaid ? html + swap(`${now.id}-overlay`, renderOverlay(now)) : html;
}

const isSunk = ({ waters }: Board, ship: Ship): boolean => waters.marks[ship.cells[0]] === "sunk";
const shipId = (board: Board, slot: number): string => `${board.id}-ship${slot}`;

function renderShip(board: Board, slot: number, language: Language): string {
  const id = shipId(board, slot);
  const ship = board.ships[slot];
  if (!ship) return emptySlot({ id });
  if (isSunk(board, ship)) {
    const { match: t, game: { ships } } = TEXTS[language];
    const news = t.sank({ ship: ships[ship.kind] });
    const points = board.scoresHits ? 0 : POINTS_PER_CELL * ship.cells.length;
    return shipOnBoard(id, ship, { mark: "sunk", sinking: { news, points } });
  }
  const allowed = board.placing?.allowedFor(ship);
  return shipOnBoard(id, ship, { mark: "afloat", cells: allowed && ship.cells, allowed });
}
