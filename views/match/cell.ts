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
interface Look {
  readonly classes: string;
  readonly mark: Mark;
  readonly label: string;
  readonly heat: string;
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

  /** Those that show more than their mark. */
  get accented(): Cell[] {
    const { aim, waters: { sounding } } = this.board;
    return this.#lastFired.concat(aim?.marked ?? [], this.#reach, sounding?.cell ?? []);
  }

  render(cell: Cell): string {
    const tag = this.board.clickable ? "button" : "span";
    return square({ tag, id: this.#idOf(cell), name: formatCell(cell), look: this.#lookOf(cell) });
  }

  changeSince(earlier: Cells, cell: Cell): string {
    const [id, old, now] = [this.#idOf(cell), earlier.#lookOf(cell), this.#lookOf(cell)];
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

    let label = nameCell(cell, { axes: board.axes, size: board.waters.size });
    let classes = mark === "hit" ? `cell flame${cell % FLAMES}` : "cell";
    const say = (words: string, style?: string): void => {
      label += `, ${words}`;
      if (style) classes += ` ${style}`;
    };
    if (ship) say(t.ships[ship.kind]);
    if (!board.placing) say(t.marks[mark]);
    else if (!ship) say(t.openWater);
    if (this.#lastFired.includes(cell)) {
      say(t.lastShot, specialPlay(board) ? "last together" : "last");
    }
    if (board.aim?.marked.includes(cell)) say(t.marked, "marked");
    if (this.#reach.includes(cell)) say(t.inReach, "in-reach");
    if (board.best?.includes(cell)) say(t.bestCell, "best");
    if (board.waters.sounding?.cell === cell) {
      say(t.sounding({ count: board.waters.sounding.count }));
    }
    if (chance) {
      const shade = Math.ceil(HEAT_SHADES * (chance / Math.max(...board.heat!)) ** 2);
      say(t.chance({ percent: percent(chance) }), `heat${shade}`);
    }
    const heat = chance && mark === "unknown" ? String(Math.round(chance * 100)) : "";
    return { classes, mark, label, heat };
  }
}
