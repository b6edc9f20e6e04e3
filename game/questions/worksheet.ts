// Questions as running text, numbered or lettered, with their answers inline or in a key.

import { type Line, mostly } from "../table.ts";
import { tidy } from "../text.ts";
import { pairsIn } from "./columns.ts";
import { byLabel, byText, type Draft, type Finding, type LeftOut, placeOf } from "./drafts.ts";

/** A line, parted from its number or letter. Wide gaps in it have become tabs. */
interface Piece extends Line {
  readonly kind: "number" | "letter" | "question" | "answer" | "plain";
  readonly label: string;
  readonly rest: string;
}

/** A question while its lines are gathered. */
interface Item {
  readonly line: number;
  readonly label: string;
  question: string;
  readonly choices: string[];
  readonly answers: string[];
}

const ANSWER =
  "(?:(?:correct |right )?answers?|ans|correct|key|also accept(?:ed)?|jawab(?:an)?(?: benar| lain)?|kunci(?: jawaban)?)";

const STARTS: readonly [Piece["kind"], RegExp][] = [
  ["answer", new RegExp(`^()${ANSWER}\\s?[:=]\\s?`, "i")],
  ["answer", /^()(?:the (?:correct )?answer is|jawabannya(?: adalah)?):?\s/i],
  ["question", /^(?:q|question|soal|pertanyaan|no\.?)\s?(\d{1,3})(?:\s?[.):]\s?| |$)/i],
  ["question", /^()(?:q|question|soal|pertanyaan|tanya)\s?:\s?/i],
  ["number", /^\(?(\d{1,3})(?:\)\s?|\.(?!\d)\s?|\s(?=\p{Lu}\p{Ll}[^\t]*\?$))/u],
  ["letter", /^[*✓✔]?\s?\(?([a-z])(?:\)\s?|[.:]\s|\.(?=\p{Lu}\p{Ll}|\d))/iu],
];

const ANSWER_IN_LINE = new RegExp(`\\s([([])?${ANSWER}\\s?:\\s?`, "i");
const KEY_HEADING =
  /^\W{0,9}(answers?( key| sheet)?|key|solutions|mark scheme|kunci( jawaban)?|jawaban)\b\W{0,9}?(\s(?=\d)|$)/i;
const MARKED_RIGHT = /^[*✓✔]{1,2}\s?|\s?([*✓✔✅]{1,2}|[([](correct|right|benar)[)\]])$/giu;
const BLANK = /^[\s_.…]*$/;
const PLACE_TO_WRITE = /(?<=[?.!]) ?_{2,}$|(?<=\?) ?[.…]{3,}$/;
const REMARK = /^(explanation|feedback|hint|pembahasan|penjelasan|name|nama|date|class|kelas)\s?:/i;

/** Nothing, unless the text has numbered questions, choices or answers. */
export function asWorksheet(lines: readonly Line[]): Finding[] | undefined {
  const all = withAnswersBelow(lines.map(pieceOf));
  const keyAt = startOfKey(all);
  const [body, key] = [all.slice(0, keyAt), all.slice(keyAt)];
  const hasChoices = body.some((piece, at) =>
    piece.kind === "letter" && placeOf(piece.label) === 0 &&
    (body[at + 1]?.kind === "letter" || sideBySide([piece.text]))
  );
  const share = (test: (piece: Piece) => boolean): number => body.filter(test).length / body.length;
  const isWorksheet = hasChoices || key.length > 0 ||
    share(({ kind }) => kind === "answer") > 0.2 ||
    share(({ kind }) => kind !== "plain") >= 0.5;
  if (!isWorksheet) return undefined;

  const { items, leftOut } = gather(withRoles(body, key));
  leftOut.push(...applyKey(key, items));
  const drafts = items.map(draftOf);
  const open = drafts.filter(({ right, choices }) => right.length + choices.length === 0);
  const pairs = key.length === 0 ? pairsIn(open.map(({ question }) => question)) : undefined;
  const paired = new Map(open.map((draft, at) => [draft, pairs?.[at]]));
  const finished = drafts.map((draft) => {
    const [question = "", ...right] = paired.get(draft) ?? [draft.question, ...draft.right];
    return {
      ...draft,
      question: tidy(question).replace(PLACE_TO_WRITE, ""),
      right: right.map(tidy),
    };
  });
  return [...finished, ...leftOut].sort((a, b) => a.line - b.line);
}

function pieceOf({ line, text: typed }: Line): Piece {
  const text = typed.split(/\s{2,}|\t/).map(tidy).filter(Boolean).join("\t");
  for (const [kind, start] of STARTS) {
    const [found, label = ""] = start.exec(text) ?? [];
    if (found) return { line, text, kind, label, rest: text.slice(found.length) };
  }
  return { line, text, kind: "plain", label: "", rest: text };
}

/** Where every other line is a question, those between them are the answers. */
function withAnswersBelow(pieces: Piece[]): Piece[] {
  const alternates = pieces.length >= 4 && pieces.length % 2 === 0 &&
    pieces.every(({ kind, text }, at) =>
      at % 2 === 0 ? text.endsWith("?") : kind === "plain" && !text.endsWith("?")
    ) && pieces[1]!.text !== pieces[3]!.text;
  return alternates
    ? pieces.map((piece, at) => at % 2 ? { ...piece, kind: "answer" } : piece)
    : pieces;
}

function startOfKey(pieces: readonly Piece[]): number {
  const first = pieces.find(({ label }) => label !== "");
  const headings = pieces.filter(({ line, text }) =>
    first && line > first.line && KEY_HEADING.test(text) &&
    (!/\d/.test(text) || entriesIn(text.replace(KEY_HEADING, "")).length > 1)
  );
  // "Answer:" under every question is a place to write.
  const heading = headings.at(-1);
  if (heading && headings.filter(({ text }) => text === heading.text).length === 1) {
    const at = pieces.indexOf(heading);
    if (pieces.slice(at).some(({ label, text }) => label || /^\d|\s1/.test(text))) return at;
  }
  // With no heading, the numbers begin again, and have only letters beside them.
  const at = pieces.findLastIndex(({ text }) => !LETTERS_BY_NUMBER.test(text)) + 1;
  return at > 0 && /^1\D/.test(pieces[at]?.text ?? "") && first?.line !== pieces[at]!.line &&
      first?.kind !== "letter"
    ? at
    : pieces.length;
}

const LETTERS_BY_NUMBER = /^(\d{1,3}(\s?[.):=-])?\s?[a-h][,;]?\s?)+$/i;

/** The labels and answers on one line of a key, as in "1. B  2. Paris" or "1-B, 2-C". */
function entriesIn(text: string): [label: string, answer: string][] {
  const start = LETTERS_BY_NUMBER.test(text)
    ? /(\d+)\s?[.):=-]?/
    : /(?:^|\s)\(?(\d{1,3}|(?<=^\(?)[a-z])(?:\)|[.:](?!\d)|(?<=^\d+)(?:\s[-–=])?\s)/i;
  const [before, ...parts] = text.split(start);
  if (before !== "") return [];
  const entries = parts.flatMap((label, at): [string, string][] =>
    at % 2 === 0 ? [[label, parts[at + 1]!.trim().replace(/[,;]$/, "")]] : []
  );
  const rises = entries.every(([label, answer], at) =>
    answer !== "" && (at === 0 || placeOf(label) > placeOf(entries[at - 1]![0]))
  );
  return rises ? entries : [[parts[0]!, text.replace(start, "").trim()]];
}

/** Settles whether numbers and letters stand before questions or before choices. */
function withRoles(body: readonly Piece[], key: readonly Piece[]): Piece[] {
  const of = (wanted: Piece["kind"]): Piece[] => body.filter(({ kind }) => kind === wanted);
  const asks = ({ text }: Piece): boolean => text.includes("?");
  const [numbers, letters] = [of("number"), of("letter")];
  const numbersAsk = numbers.some(asks) ||
    body.some(({ kind, label }, at) =>
      kind === "number" && label === "1" && !body[at - 1]?.text.endsWith("?")
    ) || numbers.length > 0 && numbers[0]!.label !== "1";
  const isOneRun = letters.filter(({ label }) => placeOf(label) === 0).length === 1;
  const lettersAsk = !numbersAsk && of("question").length === 0 &&
    (key.some(({ kind }) => kind === "letter") ||
      isOneRun && (mostly(letters, asks) || of("answer").length > 1 || body[0] === letters[0]));
  // As in "Q: ..." and "A: ...".
  const aAnswers = letters.every(({ text }) => /^[aj]:/i.test(text));
  return body.map((piece) => {
    const { kind } = piece;
    if (kind === "letter" && aAnswers) return { ...piece, kind: "answer" };
    const isQuestion = kind === "number" && numbersAsk || kind === "letter" && lettersAsk;
    return isQuestion ? { ...piece, kind: "question" } : piece;
  });
}

function gather(pieces: readonly Piece[]): { items: Item[]; leftOut: LeftOut[] } {
  const items: Item[] = [];
  const leftOut: LeftOut[] = [];
  /** Lines with no label, whose part is told by the line that follows them. */
  let waiting: Piece[] = [];
  const take = (from: number, to?: number): string =>
    waiting.splice(from, to ?? Infinity).map(({ text }) => ` ${text}`).join("");
  const leave = (): void => {
    for (const { line, text } of waiting) {
      const why = text.endsWith("?") ? "no-answer" : items.length === 0 ? "title" : "stray";
      leftOut.push({ line, text: tidy(text), why });
    }
    waiting = [];
  };
  const begin = (line: number, label: string, question: string): void => {
    leave();
    items.push({ line, label, question, choices: [], answers: [] });
  };
  const finish = (item: Item | undefined): void => {
    if (!item || item.choices.length + item.answers.length > 0) return;
    const goesOn = (piece: Piece, at: number): boolean =>
      piece.line === item.line + at + 1 && !REMARK.test(piece.text) &&
      (piece.text.includes("?") || !/[.?!_]$/.test(waiting[at - 1]?.text ?? item.question));
    const end = waiting.findIndex((piece, at) => !goesOn(piece, at));
    item.question += take(0, end === -1 ? undefined : end);
  };

  for (const piece of pieces) {
    const { kind, line, label, rest } = piece;
    const item = items.at(-1);
    if (kind === "question") {
      finish(item);
      begin(line, label, rest);
    } else if (BLANK.test(rest)) {
      leftOut.push({ line, text: tidy(piece.text), why: "stray" });
    } else if (kind === "plain") {
      waiting.push(piece);
    } else {
      const isBare = item && item.choices.length + item.answers.length === 0;
      const follows = kind === "answer" ? item?.answers.length === 0 : placeOf(label) > 0;
      if (isBare) item.question += take(0);
      else if (follows && item?.choices.length && kind !== "answer") {
        item.choices.push(item.choices.pop() + take(0));
      } else if (!follows && waiting.length > 0) {
        const from = startOfQuestion(waiting);
        begin(waiting[from]!.line, "", take(from));
      }
      leave();
      const owner = items.at(-1);
      if (!owner) leftOut.push({ line, text: tidy(piece.text), why: "no-question" });
      else if (kind === "answer") owner.answers.push(rest);
      else owner.choices.push(piece.text);
    }
  }
  finish(items.at(-1));
  leave();
  return { items, leftOut };
}

/** A question with no number is the last line, with the sentences that lead up to it. */
function startOfQuestion(lines: readonly Piece[]): number {
  return lines.findLastIndex(({ line, text }, at) => {
    const above = lines[at - 1];
    return above?.line !== line - 1 || REMARK.test(above.text) ||
      !/[.,:]$/.test(above.text) && !/^\p{Ll}/u.test(text);
  });
}

/** Where sections number their questions afresh, the key must do so just as often. */
function applyKey(key: readonly Piece[], items: readonly Item[]): LeftOut[] {
  const leftOut: LeftOut[] = [];
  const entries = key.flatMap(({ line, text }) => {
    const found = entriesIn(text.replace(KEY_HEADING, ""));
    if (found.length === 0) {
      leftOut.push({ line, text: tidy(text), why: KEY_HEADING.test(text) ? "title" : "stray" });
    }
    return found.map(([label, answer]) => ({ line, label, answer }));
  });
  const byNumber = Map.groupBy(items, ({ label }) => label.toLowerCase());
  for (const [number, given] of Map.groupBy(entries, ({ label }) => label.toLowerCase())) {
    const asked = byNumber.get(number) ?? [];
    given.forEach(({ line, label, answer }, at) => {
      if (asked.length === given.length) asked[at]!.answers.push(answer);
      else leftOut.push({ line, text: tidy(`${label}. ${answer}`), why: "no-question" });
    });
  }
  return leftOut;
}

/** Choices that share lines, as in "a) red  c) blue" over "b) green  d) grey", in their order. */
function sideBySide(lines: readonly string[]): string[] | undefined {
  // An initial, as in "Arthur C. Clarke", is on one line only, and has no wide gap before it.
  const narrow = lines.map((text) => text.split(/\s(?=\*?\(?[a-h][.)]\s)/i));
  const split = narrow.every(({ length }) => length > 1)
    ? narrow.flat()
    : lines.flatMap((text) => text.split(/\t(?=\*?\(?[a-h][.)]\s)/i));
  const place = (text: string): number => placeOf(/[a-z\d]/i.exec(text)?.[0] ?? "");
  if (split.length === lines.length || split.length > 26) return undefined;
  const sorted = split.toSorted((a, b) => place(a) - place(b));
  return sorted.every((text, at) => place(text) === at) ? sorted : undefined;
}

function draftOf(item: Item): Draft {
  const answers = [...item.answers];
  const withoutAnswer = (text: string): string => {
    const found = answers.length === 0 ? ANSWER_IN_LINE.exec(text) : null;
    if (!found) return text;
    const answer = text.slice(found.index + found[0].length);
    if (!BLANK.test(answer)) answers.push(found[1] ? answer.replace(/[)\]]$/, "") : answer);
    return text.slice(0, found.index);
  };
  let question = withoutAnswer(item.question);
  let lines = item.choices.map(withoutAnswer);
  const at = lines.length === 0 ? question.search(/\s\*?\(?a[.)]\s/i) : -1;
  if (at > 0 && sideBySide([question.slice(at + 1)])) {
    [question, lines] = [question.slice(0, at), [question.slice(at + 1)]];
  }

  const pieces = (sideBySide(lines) ?? lines).map((text) => pieceOf({ line: item.line, text }));
  const isMarked = ({ text, rest }: Piece): boolean =>
    /^[*✓✔]/.test(text) || !["", rest].includes(rest.replace(MARKED_RIGHT, ""));
  const marks = pieces.every(isMarked) ? [] : pieces.filter(isMarked);
  const textOf = (piece: Piece): string =>
    tidy(marks.includes(piece) ? piece.rest.replace(MARKED_RIGHT, "") : piece.rest);
  const choices = pieces.slice(0, 27).map(textOf);
  // If a letter is missing or comes twice, a key's letter may point at the wrong choice.
  const isInOrder = pieces.every(({ label }, at) => placeOf(label) === at);
  const isNumbered = pieces[0]?.kind === "number";
  const keyed = answers.map(tidy).map((key) => {
    if (choices.length === 0) return [key];
    const isLabel = isInOrder && isNumbered === /^\(?\d/.test(key);
    const labelled = isLabel ? byLabel(key, choices) : [];
    return labelled.length > 0 ? labelled : byText(key, choices);
  });
  const [right, marked] = [keyed.flat(), marks.slice(0, 27).map(textOf)];
  const agree = keyed.every(({ length }) => length > 0) &&
    (marked.length === 0 || right.every((choice) => marked.includes(choice)));
  return {
    line: item.line,
    question,
    right: agree ? [...right, ...marked] : [],
    choices,
  };
}
