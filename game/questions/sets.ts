// The teacher's sets of questions, and the two that need no typing.
import type { Question } from "./reader.ts";

/** What the host writes. */
export interface Draft {
  readonly name: string;
  readonly questions: readonly Question[];
  readonly ignoresAccents: boolean;
}

export interface QuestionSet extends Draft {
  /** A number, or the name of a built-in set. */
  readonly id: string;
  /** Goes up whenever the questions may have changed places. */
  readonly revision: number;
}

export type SetSummary = Pick<QuestionSet, "id" | "name"> & { readonly size: number };

export const MOST_SETS = 1000;
export const LONGEST_SET_NAME = 80;

export const SHELL_CHOICES = [1, 2, 3] as const;
export const USUAL_SHELLS = 2;
export const MOST_SHELLS = 6;
/** Seconds for a turn in which a question may have to be answered first. */
export const QUESTION_CLOCK = 60;

export const isTyped = ({ wrong }: Question): boolean => wrong.length === 0;

/** What tells one question from another in the record. Accepting one more form does not alter it. */
export function wordingOf(asked: Question): string {
  const { question, right, wrong } = asked;
  return JSON.stringify({ question, right: isTyped(asked) ? right.slice(0, 1) : right, wrong });
}

const signed = (number: number): string => String(number).replace("-", "−");

function sum(left: number, sign: string, right: number, result: number): Question {
  const second = right < 0 ? `(${signed(right)})` : right;
  return { question: `${signed(left)} ${sign} ${second} = ?`, right: [signed(result)], wrong: [] };
}

function pairsOf(lefts: number[], rights: number[]): [number, number][] {
  return lefts.flatMap((left) => rights.map((right): [number, number] => [left, right]));
}

const TABLES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

const BUILT_IN = {
  "times-tables": pairsOf(TABLES, TABLES).map(([a, b]) => sum(a, "×", b, a * b)),
  "negative-numbers": pairsOf([-9, -7, -4, -2, 3, 6, 8], [-8, -5, -3, 2, 4, 9])
    .filter(([a, b]) => a < 0 || b < 0)
    .flatMap(([a, b]) => [sum(a, "+", b, a + b), sum(a, "−", b, a - b), sum(a, "×", b, a * b)]),
};

export type BuiltInId = keyof typeof BUILT_IN;

export const isBuiltIn = (id: string): id is BuiltInId => Object.hasOwn(BUILT_IN, id);

/** Their names are in the catalogues. */
export const BUILT_IN_SETS: readonly QuestionSet[] = Object.entries(BUILT_IN).map((
  [id, questions],
) => ({ id, name: "", questions, ignoresAccents: false, revision: 0 }));
