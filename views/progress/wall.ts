// "18 chose B2": the class's answers to one position, with no names.
import { type Cell, cellsWithin, formatCell } from "../../game/grid.ts";
import { missingShips } from "../../game/fleet.ts";
import type { Exercise } from "../../game/practice/exercise.ts";
import type { Language } from "../language.ts";
import { renderBoard } from "../match/board.ts";
import { shipPicture } from "../match/ship.ts";
import { type Regions, template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import { NOTHING, type Scene } from "../wall/projector.ts";
import choicesSource from "./choices.eta" with { type: "text" };
import controlSource from "./on_wall.eta" with { type: "text" };
import boardSource from "./wall_board.eta" with { type: "text" };

/** As many as can be read from the back of a room. */
const MOST_LINES = 5;

export interface Answers {
  readonly exercise: Exercise;
  /** The commonest first. */
  readonly choices: readonly (readonly [cell: Cell, count: number])[];
  readonly revealed: boolean;
}

interface OnWall {
  readonly set: string;
  readonly number: number;
  readonly revealed: boolean;
}

const counted = template<{ size: number; board: string; counts: (number | "")[] }>(boardSource);
const list = template<{
  heading: string;
  t: Texts["practice"];
  afloat: { picture: string; length: number }[];
  lines: { text: string; right: boolean }[];
  answer: string;
}>(choicesSource);
const control = template<{ t: Texts["progress"]; takeDown: string; shown: OnWall | null }>(
  controlSource,
);

export function answersScene({ exercise, choices, revealed }: Answers, language: Language): Scene {
  const { progress: t, practice } = TEXTS[language];
  const { number, waters, rules } = exercise;
  const best = revealed ? exercise.right : [];
  const board = renderBoard({
    id: "answers",
    label: practice.question,
    waters,
    ships: waters.sunk,
    slots: waters.sunk.length,
    clickable: false,
    best,
  }, language);
  const byCell = new Map(choices);
  const counts = cellsWithin(rules.size).map((cell) => byCell.get(cell) ?? "");
  const others = choices.slice(MOST_LINES).reduce((sum, [, count]) => sum + count, 0);
  const lines = [
    ...choices.slice(0, MOST_LINES).map(([cell, count]) => ({
      text: t.chose({ count, cell: formatCell(cell) }),
      right: best.includes(cell),
    })),
    ...others > 0 ? [{ text: t.choseOthers({ count: others }), right: false }] : [],
    ...choices.length === 0 ? [{ text: t.noAnswers, right: false }] : [],
  ];
  return {
    feature: ["class-choices", counted({ size: rules.size, board, counts })],
    aside: [
      "class-choices",
      list({
        heading: t.heading({ number }),
        t: practice,
        afloat: missingShips(waters.sunk, rules)
          .map(({ kind, length }) => ({ picture: shipPicture(kind, length), length })),
        lines,
        answer: revealed ? t.answer({ cells: best.map(formatCell).join(", ") }) : "",
      }),
    ],
    foot: NOTHING,
  };
}

/** Tells the host what is on the wall, with the buttons for it. */
export function onWallRegion(shown: OnWall | null, language: Language): Regions {
  const { progress: t, host: { takeDown } } = TEXTS[language];
  return { "on-wall": control({ t, takeDown, shown }) };
}
