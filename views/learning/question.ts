// "Where is a ship most likely?", as both the practice and the review ask it.
import { missingShips } from "../../game/fleet.ts";
import { type Cell, cellsWithin } from "../../game/grid.ts";
import type { Play } from "../../game/plays/play.ts";
import { fleetSize, type Rules } from "../../game/rules.ts";
import type { Waters } from "../../game/waters.ts";
import type { Language } from "../language.ts";
import { boardStyles, renderBoard } from "../match/board.ts";
import { shipPicture } from "../match/ship.ts";
import type { Page } from "../site/layout.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import source from "./question.eta" with { type: "text" };

export interface Question {
  readonly title: string;
  readonly waters: Waters;
  readonly rules: Rules;
  /** Where a click goes: as a post if it is kept, and otherwise in the address. */
  readonly form: { readonly path: string; readonly kept: boolean };
  /** Only once a cell has been chosen. */
  readonly answer?: {
    readonly chosen: Cell;
    readonly right: readonly Cell[];
    readonly heat: readonly number[];
    /** For each cell, a number to show in place of its chance. */
    readonly counts?: readonly number[];
  };
  /** What stands beside the board. */
  readonly telling: string;
}

const layout = template<
  Pick<Question, "form" | "telling"> & {
    t: Texts["practice"];
    heading: string;
    afloat: { picture: string; length: number }[];
    rule: string;
    size: number;
    board: string;
    counts: (number | "")[] | undefined;
  }
>(source);

export function questionPage(question: Question, language: Language): Page {
  const { title, waters, rules, answer } = question;
  const t = TEXTS[language].practice;
  const size = rules.size;
  const board = renderBoard({
    id: "question",
    label: t.question,
    waters,
    ships: waters.sunk,
    slots: waters.sunk.length,
    clickable: !answer,
    axes: rules.axes,
    overlaid: waters.sounding !== undefined,
    heat: answer?.heat,
    best: answer?.right,
    last: answer && aimedAt(answer.chosen),
  }, language);
  const counts = answer?.counts;
  const body = layout({
    ...question,
    t,
    heading: t.question,
    afloat: missingShips(waters.sunk, rules).map(({ kind, length }) => ({
      picture: shipPicture(kind, length),
      length,
    })),
    rule: fleetSize(rules) === 1 ? "" : rules.touching ? t.mayTouch : t.neverTouch,
    size,
    board,
    counts: counts &&
      cellsWithin(size).map((cell) => waters.marks[cell] === "unknown" ? counts[cell]! : ""),
  });
  const styles = ["learning/question.css", ...boardStyles(rules)];
  return { kind: "question", title, body, styles, scripts: ["js/board.js"] };
}

/** The board rings the cells of its last turn, and takes no notice of what they found. */
function aimedAt(cell: Cell): Play {
  const shots = [{ seat: 0, target: 1, cell, result: "miss" }] as const;
  return { seat: 0, target: 1, order: { type: "shot", cell }, shots, first: 0 };
}
