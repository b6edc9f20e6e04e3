import type { Board } from "./board_data.ts";
import { nameCell } from "../../game/axes.ts";
import { shipAt } from "../../game/fleet.ts";
import { type Cell, formatCell } from "../../game/grid.ts";
import { reachOf } from "../../game/plays/weapons.ts";
import type { Mark } from "../../game/waters.ts";
import { percent } from "../format.ts";
import type { Language } from "../language.ts";
import { swap, template } from "../template.ts";
import { TEXTS } from "../texts.ts";
import source from "./cell.eta" with { type: "text" };
import changeSource from "./cell_change.eta" with { type: "text" };
import { specialPlay } from "./overlay.ts";

/** All that can change about a cell. */
class Look {
  classes = "cell";
  heat = "";

  constructor(readonly mark: Mark, public label: string) {}

  say(words: string, style?: string): void {
    this.label += `, ${words}`;
    if (style) this.classes += ` ${style}`;
  }
}

const HEAT_SHADES = 5;
const FLAMES = 3;

const square = template<{ tag: "button" | "span"; id: string; name: string; look: Look }>(
  source.replaceAll("\n", ""),
);
const change = template<{ id: string; clickable: boolean; old: Look; now: Look }>(
  changeSource.replaceAll("\n", ""),
);

/** Draws the cells of one board. */
export class Cells {
  readonly #lastFired: readonly Cell[];
  /** Those that an aimed weapon would affect. */
  readonly #reach: readonly Cell[];

  constructor(private readonly board: Board, private readonly language: Language) {
    const { last, aim, waters } = board;
    const target = aim?.marked[0];
    this.#lastFired = typeof last === "number" ? [last] : last?.shots.map(({ cell }) => cell) ?? [];
    this.#reach = aim?.armed && target !== undefined ? reachOf(aim.armed, target, waters) : [];
  }

  /** Adds those that show more than their mark. */
  addAccentedTo(cells: Set<Cell>): void {
    const { aim, waters: { sounding } } = this.board;
    for (const cell of this.#lastFired) cells.add(cell);
    for (const cell of this.#reach) cells.add(cell);
    if (aim) { for (const cell of aim.marked) cells.add(cell); }
    if (sounding) cells.add(sounding.cell);
  }

  render(cell: Cell): string {
    const tag = this.board.clickable ? "button" : "span";
    return square({ tag, id: this.#idOf(cell), name: formatCell(cell), look: this.#lookOf(cell) });
  }

  changeSince(earlier: Cells, cell: Cell): string {
    const id = this.#idOf(cell);
    const old = earlier.#lookOf(cell);
    const now = this.#lookOf(cell);
    // An amendment can take no attribute away.
    if (old.heat !== now.heat) return swap(id, this.render(cell));
    // The label names the mark.
    if (old.label === now.label && old.classes === now.classes) return "";
    return change({ id, clickable: this.board.clickable, old, now });
  }

  #idOf(cell: Cell): string {
    return `${this.board.id}-${formatCell(cell)}`;
  }

  #lookOf(cell: Cell): Look {
    const { board } = this;
    const t = TEXTS[this.language].game;
    const mark = board.waters.marks[cell]!;
    const ship = shipAt(board.ships, cell);
    const chance = board.heat?.[cell];

    const look = new Look(mark, nameCell(cell, { axes: board.axes, size: board.waters.size }));
    if (mark === "hit") look.classes += ` flame${cell % FLAMES}`;
    if (ship) look.say(t.ships[ship.kind]);
    if (!board.placing) look.say(t.marks[mark]);
    else if (!ship) look.say(t.openWater);
    if (this.#lastFired.includes(cell)) {
      look.say(t.lastShot, specialPlay(board) ? "last together" : "last");
    }
    if (board.aim?.marked.includes(cell)) look.say(t.marked, "marked");
    if (this.#reach.includes(cell)) look.say(t.inReach, "in-reach");
    if (board.best?.includes(cell)) look.say(t.bestCell, "best");
    if (board.waters.sounding?.cell === cell) {
      look.say(t.sounding({ count: board.waters.sounding.count }));
    }
    if (chance) {
      const shade = Math.ceil(HEAT_SHADES * (chance / Math.max(...board.heat!)) ** 2);
      look.say(t.chance({ percent: percent(chance) }), `heat${shade}`);
      if (mark === "unknown") look.heat = String(Math.round(chance * 100));
    }
    return look;
  }
}
