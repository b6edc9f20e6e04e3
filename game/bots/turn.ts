import { type Cell, cellAt, parseCell } from "../grid.ts";
import { Refusal } from "../refusal.ts";
import type { Rules } from "../rules.ts";
import { formatWaters, lengthsAfloat, type Waters } from "../waters.ts";

/** What a program is asked. */
export interface Question {
  /** Each game has a copy of the program to itself, so that variables last for just that game. */
  readonly game: string;
  readonly board: readonly string[];
  readonly ships: readonly number[];
}

/** An answer that was no legal shot at `waters`. */
export class Blunder {
  constructor(readonly game: string, readonly answer: string, readonly waters: Waters) {}
}

export function questionAbout(game: string, waters: Waters, rules: Rules): Question {
  return { game, board: formatWaters(waters), ships: lengthsAfloat(waters, rules) };
}

/** Reads a cell's name, or its row and column as either language prints a pair: `(6, 1)` is B7. */
export function parseAnswer(answer: string): Cell | Refusal {
  const pair = /^[([](\d+), ?(\d+)[)\]]$/.exec(answer);
  const cell = pair ? cellAt(Number(pair[2]), Number(pair[1])) : parseCell(answer);
  return cell ?? new Refusal("bad-cell", answer);
}
