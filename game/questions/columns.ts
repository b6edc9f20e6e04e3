// Questions in a table: under headings, or in two columns with none.

import { type Line, mostly, type Row, rowsOf, separatorOfHeader, SEPARATORS } from "../table.ts";
import { tidy } from "../text.ts";
import { byLabel, byText, type Finding, leaveOut, placeOf } from "./drafts.ts";

type Heading = "question" | "term" | "choice" | "right" | "wrong";

const HEADINGS: Record<Heading, RegExp> = {
  question: /^(questions?( text)?|prompt|(teks |butir |isi )?(pertanyaan|soal))$/,
  term: /^(terms?|words?|front|istilah|kata)$/,
  choice:
    /^((answer|option|choice|pilihan|opsi|jawaban) ?){0,2}[a-h]$|^((answer|option|choice|pilihan|opsi|jawaban) ?){1,2}\d$/,
  right:
    /^((correct|right|accepted|alternative|also accept(ed)?)( (answer|option|choice)s?)?|answers?( key)?|key|solution|definitions?|meaning|translation|back|kunci( jawaban)?|jawaban(( yang)? (benar|lain))?|benar|definisi|arti(nya)?|terjemahan)( ?\d)?$/,
  wrong:
    /^((incorrect|wrong)( (answer|option|choice)s?)?|distract[oe]rs?|pengecoh|(jawaban( yang)? )?salah)( ?[\da-h])?$/,
};

/** Templates explain a column after its name, as in "Answer 1 - max 75 characters". */
function wordsIn(heading: string): string {
  return heading.slice(0, 80).normalize("NFKC").toLowerCase().replace(/\(.*| \p{Pd} .*/u, "")
    .replace(/[^\p{L}\d#]+/gu, " ").trim();
}

function headingOf(cell: string): Heading | undefined {
  const words = wordsIn(cell);
  return (Object.keys(HEADINGS) as Heading[]).find((heading) => HEADINGS[heading].test(words));
}

function isHeader(cells: readonly string[]): boolean {
  const found = cells.map(headingOf);
  const has = (heading: Heading): boolean => found.includes(heading);
  return has("question") && (has("right") || has("choice")) || has("term") && has("right");
}

/** How templates say that a row's answers are forms to type, and not choices. */
const TYPED = /^(typing|typed|type answer|short answer|fill.in.the.blanks?|isian( singkat)?)$/i;

/** Nothing, unless the text is a table with headings. */
export function underHeadings(lines: readonly Line[]): Finding[] | undefined {
  const separator = separatorOfHeader(lines, isHeader, headingOf);
  const rows = separator ? rowsOf(lines, separator) : [];
  const header = rows.slice(0, 30).find(({ cells }) => isHeader(cells));
  if (!header) return undefined;

  const headings = header.cells.map(headingOf);
  // A key of "B" means the column headed B, wherever that stands.
  const labelAt = (at: number): number =>
    headings[at] === "choice" ? placeOf(wordsIn(header.cells[at]!).at(-1)!) : 0;
  const inOrder = [...headings.keys()].sort((a, b) => labelAt(a) - labelAt(b));
  const columns = Map.groupBy(inOrder, (at) => headings[at]);
  const under = (heading: Heading | undefined, { cells }: Row): string[] =>
    columns.get(heading)?.map((at) => cells[at] ?? "") ?? [];
  const asks = headings.includes("question") ? "question" : "term";
  // In the midst of a list of words, "front" and "back" are two more of them.
  if (
    asks === "term" && rows.some(({ line, cells }) => line < header.line && cells[0] && cells[1])
  ) {
    return undefined;
  }
  const isTitle = (row: Row): boolean =>
    row.line <= header.line || row.cells.join() === header.cells.join() ||
    /^text of the question\b.*\(required\)/i.test(under(asks, row)[0]!);
  const keyOf = (row: Row): Key => {
    const [keys, choices] = [under("right", row).filter(Boolean), under("choice", row)];
    const all = (find: typeof byText): string[] => {
      const found = keys.map((key) => find(key, choices));
      return found.every(({ length }) => length > 0) ? found.flat() : [];
    };
    return { labelled: all(byLabel), spelled: all(byText) };
  };
  const keys = new Map(rows.filter((row) => !isTitle(row)).map((row) => [row, keyOf(row)]));
  const habit = habitOf([...keys.values()], under("right", header)[0] ?? "");

  return rows.map((row): Finding => {
    const key = keys.get(row);
    if (!key) return leaveOut(row, "title");
    const filled = (heading: Heading): string[] => under(heading, row).filter(Boolean);
    const [right, choices, wrong] = [filled("right"), filled("choice"), filled("wrong")];
    const asked = { line: row.line, question: filled(asks)[0] ?? "" };
    if (asked.question === "") return leaveOut(row, "no-question");
    if (right.length + choices.length + wrong.length === 0) return leaveOut(row, "no-answer");
    if (choices.length === 0) return { ...asked, right, choices: wrong };
    const remarks = [...under(undefined, row), ...row.cells.slice(headings.length)];
    if (remarks.some((cell) => TYPED.test(cell))) return { ...asked, right: choices, choices: [] };
    const meant = rightBy(key, habit);
    // A key that is none of the choices may be the one that is missing from them.
    const offered = meant.length > 0 ? [] : right.filter((text) => /\p{L}{2}|\d{2}/u.test(text));
    return { ...asked, right: meant, choices: [...choices, ...wrong, ...offered] };
  });
}

/** A key of "2" may mean the second choice, or the choice that reads "2". */
interface Key {
  readonly labelled: string[];
  readonly spelled: string[];
}

/** Which of the two a table means, if its heading or the rows that are clear can tell. */
function habitOf(keys: readonly Key[], heading: string): keyof Key | undefined {
  if (/#|\(s\)|number|letter|nomor|huruf/i.test(heading)) return "labelled";
  const labels = keys.some(({ labelled, spelled }) => labelled[0] && !spelled[0]);
  const spells = keys.some(({ labelled, spelled }) => spelled[0] && !labelled[0]);
  return labels === spells ? undefined : labels ? "labelled" : "spelled";
}

function rightBy(key: Key, habit: keyof Key | undefined): string[] {
  const { labelled, spelled } = key;
  if (labelled.length === 0 || labelled.join() === spelled.join()) return spelled;
  if (spelled.length === 0) return habit === "spelled" ? [] : labelled;
  return habit ? key[habit] : [];
}

/** The headings of a list of words. */
const LANGUAGE =
  /^(bahasa )?(english|inggris|indonesian?|french|prancis|spanish|german|jerman|arab(ic)?|japanese|jepang|mandarin|jawa|sunda|latin)$/i;

/** Nothing, unless most lines are parted in the same way. */
export function inColumns(lines: readonly Line[]): Finding[] | undefined {
  const separator = SEPARATORS.find((sign) =>
    lines.filter(({ text }) => text.trim().includes(sign)).length * 2 >= lines.length
  );
  // A comma with a space after it is more often part of a sentence than the end of a column.
  const isProse = separator === "," && mostly(lines, ({ text }) => text.includes(", "));
  const pairs = separator && !isProse ? undefined : pairsIn(lines.map(({ text }) => tidy(text)));
  if (!separator && !pairs) return undefined;
  const rows = pairs?.map((cells, at) => ({ line: lines[at]!.line, cells })) ??
    withoutMargin(rowsOf(lines, separator!));
  // Headings with no "Question" among them: that column was left out of the copy.
  const isHeadings = ({ cells }: Row): boolean =>
    cells.some((cell) => headingOf(cell) === "right") && cells.filter(headingOf).length > 2 &&
    cells.every((cell) => !cell.includes("?"));
  if (rows.slice(0, 3).some(isHeadings)) return undefined;
  const isKeyed = mostly(
    rows,
    ({ cells }) => /^[a-f]$/i.test(cells.slice(3).findLast(Boolean) ?? ""),
  );
  const start = rows.findIndex(({ cells }) => cells.slice(1).some(Boolean));

  return rows.map((row, at): Finding => {
    const [question = "", ...rest] = row.cells;
    const answers = rest.filter(Boolean);
    if (question === "") return leaveOut(row, "no-question");
    if (at === start && [question, ...answers].every((cell) => LANGUAGE.test(cell))) {
      return leaveOut(row, "title");
    }
    if (answers.length === 0) {
      return leaveOut(row, at < start && !question.endsWith("?") ? "title" : "no-answer");
    }
    const choices = isKeyed && answers.length > 2 ? answers.slice(0, -1) : answers;
    const right = answers.length === 1 ? answers : isKeyed ? byLabel(answers.at(-1)!, rest) : [];
    return { line: row.line, question, right, choices };
  });
}

/** Without the columns on the left that are empty, or only count the rows. */
function withoutMargin(rows: readonly Row[]): readonly Row[] {
  const counts = ({ cells }: Row): boolean =>
    /^\d+[.)]?$/.test(cells[0] ?? "") && cells.filter(Boolean).length > 2;
  const isMargin = rows.length > 0 &&
    (rows.every(({ cells }) => !cells[0]) || mostly(rows, counts));
  if (!isMargin) return rows;
  const shifted = rows.map(({ line, cells }) => ({
    line,
    cells: cells.slice(1).some(Boolean) ? cells.slice(1) : cells,
  }));
  return rows.some(counts) ? shifted : withoutMargin(shifted);
}

/** What parts a question from its answer within a line. A minus or an equation does not. */
const JOINTS = [
  /\t/,
  /(?<=\?) (?:[=:\p{Pd}→] )?(?=[^?]*[^.?]$)/u,
  / (?:=>|->|→) /,
  / = (?<=^[^\p{L}=]* = |^[^\d=+]*\p{L}{2} = )/u,
  /(?<!\d|\b\p{L}) \p{Pd} /u,
  /: /,
];

/** Not an answer: a question, a blank, the marks that it is worth, or the options. */
const NO_ANSWER =
  /\?$|_{2}|\.{3}|…|^[([]\d+ ?(marks?|points?|pts?|poin)|^\(?(true|benar|yes|ya) ?(\/|or|atau)/i;

/** Each text as question and answer, or whole if it has none. Nothing, unless most have one. */
export function pairsIn(texts: readonly string[]): string[][] | undefined {
  for (const joint of JOINTS) {
    const split = texts.map((text) => {
      const found = joint.exec(text);
      const answer = found ? text.slice(found.index + found[0].length) : "";
      if (!found || NO_ANSWER.test(answer)) return [text];
      return [text.slice(0, found.index), answer.replace(/^\(([^(),]*)\)$/, "$1")];
    });
    const pairs = split.filter(({ length }) => length === 2);
    // The same words on every line are an instruction, as in "Translate: ..." or "...? Explain".
    const varies = (side: number): boolean =>
      pairs.length < 2 || new Set(pairs.map((pair) => pair[side])).size > 1;
    if (pairs.length * 2 > texts.length && varies(0) && varies(1)) return split;
  }
}
