import { Refusal } from "../refusal.ts";
import { bytesIn, isGarbled, linesOf, writeTable } from "../table.ts";
import { inColumns, underHeadings } from "./columns.ts";
import type { Draft, Finding, LeftOut, LeftOutReason } from "./drafts.ts";
import { asWorksheet } from "./worksheet.ts";

export type { LeftOut, LeftOutReason };

export const MAX_QUESTIONS = 500;
export const MAX_SET_BYTES = 256 * 1024;
/** In letters, of a question and of each answer. */
export const MAX_QUESTION_LENGTH = 500;
/** Of choices, or of the accepted forms of a typed answer. */
export const MAX_CHOICES = 6;

/** A question, its choices, its answer, a remark and a line of the key. */
const MOST_LINES = MAX_QUESTIONS * (MAX_CHOICES + 4);

/** With no wrong answers it is typed, and `right` holds its accepted forms. */
export interface Question {
  readonly question: string;
  readonly right: readonly string[];
  readonly wrong: readonly string[];
}

/** A question whose right answer cannot be told. With no choices, it lacks its typed answer. */
export interface Undecided {
  readonly line: number;
  readonly question: string;
  readonly choices: readonly string[];
  /** How many of the decided questions stand before it. */
  readonly at: number;
}

export interface QuestionList {
  readonly questions: Question[];
  readonly undecided: Undecided[];
  readonly leftOut: LeftOut[];
}

const OTHER_FORMATS: Record<string, RegExp> = {
  "Moodle XML": /^(<\?xml[^>]*>\s*)?<(quiz>|question type=)/,
  QTI: /^(<\?xml[^>]*>\s*)?(<!DOCTYPE )?<?(questestinterop|assessmentItem|qti-assessment)/,
  XML: /^<\?xml /,
  HTML: /^(<!doctype html>\s*)?<html[^>]*>\s*<(head|body)/i,
  JSON: /^(\[\s*)?\{\s*"[^"]*"\s*:[^]*[\]}]$/,
  RTF: /^\{\\rtf/,
  PDF: /^%PDF-/,
  LaTeX: /^\\(documentclass|begin\{(questions|quiz|enumerate)\})/,
  Blackboard: /^(M[CA]\t[^\t]+\t[^\t]+\t(in)?correct|TF\t[^\t]+\t(true|false))\b/i,
};

/** These stand within a question, so one of them among many questions is only its subject. */
const OTHER_MARKS: Record<string, RegExp> = {
  Cloze: /\{\d*:(MULTICHOICE|SHORTANSWER|NUMERICAL|MC|SA|NM)\w*:/g,
  GIFT: /\{\s*([=~]|#\s*[-=\d]|(T|F|TRUE|FALSE)\s*[#}])|^::[^:\n]+::/gm,
};

export function readQuestions(pasted: string): QuestionList | Refusal {
  const tooMany = new Refusal("too-many-questions", String(MAX_QUESTIONS));
  const tooLarge = new Refusal("questions-too-large", String(MAX_SET_BYTES / 1024));
  if (bytesIn(pasted) > MAX_SET_BYTES) return tooLarge;
  const format = Object.keys(OTHER_FORMATS).find((name) =>
    OTHER_FORMATS[name]!.test(pasted.trim())
  );
  if (format) return new Refusal("questions-format", format);
  if (isGarbled(pasted)) return new Refusal("questions-garbled");
  const lines = linesOf(pasted);
  if (lines.length > MOST_LINES) return tooMany;

  const table = underHeadings(lines);
  const list = sortOut(table ?? asWorksheet(lines) ?? inColumns(lines) ?? []);
  const { questions, undecided } = list;
  const marked = table
    ? undefined
    : Object.keys(OTHER_MARKS).find((name) =>
      (pasted.match(OTHER_MARKS[name]!)?.length ?? 0) * 3 > questions.length
    );
  if (marked) return new Refusal("questions-format", marked);
  if (questions.length + undecided.length > MAX_QUESTIONS) return tooMany;
  if (questions.length + undecided.length === 0 && list.leftOut.every(isNoQuestion)) {
    return new Refusal("questions-none");
  }
  // A set must be able to paste back.
  return bytesIn(asTable(questions)) > MAX_SET_BYTES ? tooLarge : list;
}

const isNoQuestion = ({ why }: LeftOut): boolean =>
  why !== "too-long" && why !== "too-many-choices";

function sortOut(findings: readonly Finding[]): QuestionList {
  const list: QuestionList = { questions: [], undecided: [], leftOut: [] };
  const seen = new Set<string>();
  for (const finding of findings) {
    if ("why" in finding) {
      list.leftOut.push(finding);
      continue;
    }
    const { line, question } = finding;
    const right = [...new Set(finding.right)].filter(Boolean);
    const wrong = [...new Set(finding.choices).difference(new Set([...right, ""]))];
    const whole = JSON.stringify([question, right.toSorted(), wrong.toSorted()]);
    const why = seen.has(whole) ? "repeated" : faultOf(finding, [...right, ...wrong]);
    if (why) list.leftOut.push({ line, text: question || [...right, ...wrong].join(" · "), why });
    else if (right.length > 0) list.questions.push({ question, right, wrong });
    else list.undecided.push({ line, question, choices: wrong, at: list.questions.length });
    if (!why) seen.add(whole);
  }
  return list;
}

function faultOf({ question }: Draft, answers: readonly string[]): LeftOutReason | undefined {
  if (question === "") return "no-question";
  if (answers.length > MAX_CHOICES) return "too-many-choices";
  if ([question, ...answers].some(isTooLong)) return "too-long";
}

/** Accents and vowel signs are part of their letter, up to a few for each. */
function isTooLong(text: string): boolean {
  if (text.length <= MAX_QUESTION_LENGTH) return false;
  return text.length > 4 * MAX_QUESTION_LENGTH ||
    [...text.replace(/\p{M}/gu, "")].length > MAX_QUESTION_LENGTH;
}

/** A worksheet is easier to edit and to send in a message; a table can hold any question. */
export function writeQuestions(questions: readonly Question[]): string {
  const text = questions.map(({ question, right, wrong }, at) => {
    const letter = (place: number): string => String.fromCharCode(65 + place);
    const answers = wrong.length === 0 ? right.map((form) => `Answer: ${form}`) : [
      ...[...right, ...wrong].map((choice, place) => `${letter(place)}. ${choice}`),
      `Answer: ${right.map((_, place) => letter(place)).join(", ")}`,
    ];
    return [`${at + 1}. ${question}`, ...answers, ""].join("\n");
  }).join("\n");
  const back = readQuestions(text);
  const isSame = !(back instanceof Refusal) && asTable(back.questions) === asTable(questions);
  return isSame || questions.length === 0 ? text : asTable(questions);
}

function asTable(questions: readonly Question[]): string {
  const places = (
    side: "right" | "wrong",
  ): number[] => [...Array(Math.max(0, ...questions.map((each) => each[side].length))).keys()];
  const [rights, wrongs] = [places("right"), places("wrong")];
  return writeTable([
    [
      "Question",
      ...rights.map((at) => `Correct answer ${at + 1}`),
      ...wrongs.map((at) => `Wrong answer ${at + 1}`),
    ],
    ...questions.map(({ question, right, wrong }) => [
      question,
      ...rights.map((at) => right[at] ?? ""),
      ...wrong,
    ]),
  ]);
}
