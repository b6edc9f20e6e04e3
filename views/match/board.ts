import { type Axes, formatNumber, nameCell, pointOf } from "../../game/axes.ts";
import { type Layout, shipAt } from "../../game/fleet.ts";
import { type Cell, COLUMNS, formatCell, isWithin, SIZE } from "../../game/grid.ts";
import type { Aim } from "../../game/plays/aim.ts";
import type { Play } from "../../game/plays/play.ts";
import { reachOf } from "../../game/plays/weapons.ts";
import { POINTS_PER_CELL } from "../../game/rules.ts";
import { hasSpecialTurns, type Rules } from "../../game/rules.ts";
import type { Ship } from "../../game/ship.ts";
import type { Mark, Waters } from "../../game/waters.ts";
import { percent } from "../format.ts";
import type { Language } from "../language.ts";
import { swap, template } from "../template.ts";
import { TEXTS } from "../texts.ts";
import boardSource from "./board.eta" with { type: "text" };
import cellSource from "./cell.eta" with { type: "text" };
import { renderOverlay, specialPlay } from "./overlay.ts";
import { emptySlot, shipOnBoard } from "./ship.ts";

export interface Board {
  /** Unique in the page. */
  readonly id: string;
  readonly label: string;
  readonly waters: Waters;
  /** Letters, if it has none. */
  readonly axes?: Axes;
  /** The ships to draw. Each keeps its index for the whole match, so that it can be updated. */
  readonly ships: Layout;
  /** How many ships there may come to be. */
  readonly slots: number;
  /** Whether its cells are the buttons of an enclosing form. */
  readonly clickable: boolean;
  /** Whether the rules have volleys or weapons, which are drawn over the board. */
  readonly overlaid?: boolean;
  /** The latest turn taken against these waters. Of a single shot, the cell is enough. */
  readonly last?: Play | Cell;
  /** The turn that the viewer is preparing against them. */
  readonly aim?: Aim;
  readonly best?: readonly Cell[];
  readonly heat?: readonly number[];
  readonly placing?: {
    readonly ghost: string;
    readonly allowedFor: (ship: Ship) => readonly Cell[];
  };
}

type Headings = Record<"columns" | "rows", string[]>;

const HEAT_SHADES = 5;
const FLAMES = 3;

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

const square = template<{
  tag: "button" | "span";
  id: string;
  name: string;
  classes: string;
  mark: Mark;
  label: string;
  heat: string;
}>(cellSource.replaceAll("\n", ""));

/** The style sheets that a page needs for boards under these rules, beyond the usual one. */
export function boardStyles(rules: Rules): string[] {
  return [
    ...rules.axes ? ["css/axes.css"] : [],
    ...hasSpecialTurns(rules) ? ["css/turns.css"] : [],
  ];
}

export function renderBoard(board: Board, language: Language): string {
  const { size = SIZE } = board.waters;
  const lines = [...Array(size).keys()];
  const reach = reachIn(board);
  return grid({
    id: board.id,
    label: board.label,
    axes: board.axes,
    headings: headingsOf(lines, board.axes),
    rows: lines.map((row) =>
      lines.map((column) => renderCell(board, row * SIZE + column, reach, language))
    ),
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

/** What can change on a board during the battle. */
export type Markings = Pick<Board, "waters" | "last" | "aim" | "heat">;

/** Swaps for only the cells and ships that differ. */
export function boardChanges(
  old: Markings,
  now: Board,
  language: Language,
): string {
  const [before, after] = [old.waters.marks, now.waters.marks];
  const reach = reachIn(now);
  const restyled = [...accentsOf(old), ...accentsOf(now)];
  const reheated = old.heat !== now.heat;
  let html = "";
  for (let cell = 0; cell < after.length; cell++) {
    if (before[cell] === after[cell] && !restyled.includes(cell) && !reheated) continue;
    if (!isWithin(cell, now.waters.size ?? SIZE)) continue;
    html += swap(cellId(now, cell), renderCell(now, cell, reach, language));
  }
  for (const ship of now.waters.sunk.slice(old.waters.sunk.length)) {
    const slot = now.ships.indexOf(ship);
    html += swap(shipId(now, slot), renderShip(now, slot, language));
  }
  return now.overlaid ? html + swap(`${now.id}-overlay`, renderOverlay(now)) : html;
}

/** The cells that an aimed weapon would affect. */
function reachIn({ aim, waters }: Markings): readonly Cell[] {
  const target = aim?.marked[0];
  return aim?.armed && target !== undefined ? reachOf(aim.armed, target, waters) : [];
}

/** The cells that show more than their mark. */
function accentsOf(markings: Markings): Cell[] {
  const { aim, waters: { sounding } } = markings;
  return lastFired(markings).concat(aim?.marked ?? [], reachIn(markings), sounding?.cell ?? []);
}

function lastFired({ last }: Markings): Cell[] {
  return typeof last === "number" ? [last] : last?.shots.map(({ cell }) => cell) ?? [];
}

const cellId = (board: Board, cell: Cell): string => `${board.id}-${formatCell(cell)}`;
const shipId = (board: Board, slot: number): string => `${board.id}-ship${slot}`;

function renderShip(board: Board, slot: number, language: Language): string {
  const id = shipId(board, slot);
  const ship = board.ships[slot];
  if (!ship) return emptySlot({ id });
  if (board.waters.marks[ship.cells[0]] === "sunk") {
    const { match: t, game: { ships } } = TEXTS[language];
    const news = t.sank({ ship: ships[ship.kind] });
    const points = POINTS_PER_CELL * ship.cells.length;
    return shipOnBoard(id, ship, { mark: "sunk", sinking: { news, points } });
  }
  const allowed = board.placing?.allowedFor(ship);
  return shipOnBoard(id, ship, { mark: "afloat", cells: allowed && ship.cells, allowed });
}

function renderCell(board: Board, cell: Cell, reach: readonly Cell[], language: Language): string {
  const t = TEXTS[language].game;
  const name = formatCell(cell);
  const mark = board.waters.marks[cell]!;
  const ship = shipAt(board.ships, cell);
  const chance = board.heat?.[cell];

  const words = [nameCell(cell, { axes: board.axes, size: board.waters.size })];
  const classes = ["cell"];
  if (ship) words.push(t.ships[ship.kind]);
  if (!board.placing) words.push(t.marks[mark]);
  else if (!ship) words.push(t.openWater);
  if (mark === "hit") classes.push(`flame${cell % FLAMES}`);
  const accent = (style: string, word: string): void => {
    classes.push(style);
    words.push(word);
  };
  if (lastFired(board).includes(cell)) {
    accent(specialPlay(board) ? "last together" : "last", t.lastShot);
  }
  if (board.aim?.marked.includes(cell)) accent("marked", t.marked);
  if (reach.includes(cell)) accent("in-reach", t.inReach);
  if (board.best?.includes(cell)) accent("best", t.bestCell);
  if (board.waters.sounding?.cell === cell) {
    words.push(t.sounding({ count: board.waters.sounding.count }));
  }
  if (chance) {
    words.push(t.chance({ percent: percent(chance) }));
    classes.push(`heat${Math.ceil(HEAT_SHADES * (chance / Math.max(...board.heat!)) ** 2)}`);
  }
  return square({
    tag: board.clickable ? "button" : "span",
    id: cellId(board, cell),
    name,
    classes: classes.join(" "),
    mark,
    label: words.join(", "),
    heat: chance && mark === "unknown" ? String(Math.round(chance * 100)) : "",
  });
}
