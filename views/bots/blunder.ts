import { type Blunder, parseAnswer } from "../../game/bots/turn.ts";
import { type Cell, columnOf, rowOf } from "../../game/grid.ts";
import { Refusal } from "../../game/refusal.ts";
import { cellsMarked, formatWaters } from "../../game/waters.ts";
import type { Language } from "../language.ts";
import { TEXTS } from "../texts.ts";

const MAX_QUOTED = 40;

/** Speaks as the program does, in rows and columns from 0. The code reads the same in both languages. */
export function explainBlunder({ answer, waters }: Blunder, language: Language): string {
  const t = TEXTS[language].editor;
  const inBoard = (cell: Cell): string => `board[${rowOf(cell)}][${columnOf(cell)}]`;
  const open = cellsMarked(waters, "unknown");
  // With its row and column apart, it shows which comes first.
  const example = open.find((cell) => rowOf(cell) !== columnOf(cell)) ?? open[0]!;
  const advice = t.rightAnswer({
    place: inBoard(example),
    code: `return [${rowOf(example)}, ${columnOf(example)}]`,
  });
  const quoted = answer.slice(0, MAX_QUOTED).toWellFormed();
  const cell = parseAnswer(answer);
  const fault = cell instanceof Refusal ? t.notACell({ answer: quoted }) : t.notOpen({
    answer: quoted,
    place: inBoard(cell),
    mark: formatWaters(waters)[rowOf(cell)]![columnOf(cell)]!,
  });
  return `${fault} ${advice}`;
}
