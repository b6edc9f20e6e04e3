// What a lesson's first tries come to.
import type { PlayerId } from "../player.ts";
import { plainForm } from "./marking.ts";
import type { Question } from "./reader.ts";
import { isTyped } from "./sets.ts";

export interface Score {
  readonly asked: number;
  readonly right: number;
}

export interface GivenAnswer {
  readonly answer: string;
  /** The time of day at which it was first given. */
  readonly at: number;
}

export interface WrongAnswer extends GivenAnswer {
  readonly pupils: number;
}

/** A question as it was asked, whatever has become of its set. */
export interface MissedQuestion extends Score {
  readonly id: number;
  readonly question: Question;
  /** The commonest first. */
  readonly wrongAnswers: readonly WrongAnswer[];
}

export interface AnswerReport {
  /** A crew's tries count for each of its pupils. */
  readonly byPupil: ReadonlyMap<PlayerId, Score>;
  /** Every question that somebody missed, the most missed first. */
  readonly hardest: readonly MissedQuestion[];
}

/** Typed answers that differ only in how they were typed are one. */
export function tallyWrong(question: Question, answers: readonly GivenAnswer[]): WrongAnswer[] {
  const alike = Map.groupBy(
    answers.toSorted((a, b) => a.at - b.at),
    ({ answer }) => isTyped(question) ? plainForm(answer) : answer,
  );
  return [...alike.values()].map((group) => ({ ...group[0]!, pupils: group.length }))
    .sort((a, b) => b.pupils - a.pupils);
}

/** When the newest of its wrong answers was first given. */
export function newestWrongAt({ wrongAnswers }: MissedQuestion): number {
  return Math.max(...wrongAnswers.map(({ at }) => at));
}
