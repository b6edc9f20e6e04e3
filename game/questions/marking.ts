import { tidy } from "../text.ts";
import type { Question } from "./reader.ts";

/** `accent` is wrong, but only by an accent. */
export type Mark = "right" | "wrong" | "accent";

const DASHES = /[\p{Dash_Punctuation}\u2212]/gu;
const APOSTROPHES = /[‘’‛ʼʻ´`′]/g;
/** Only on letters: the stroke of ≠ is a combining mark too. */
const ACCENTS = /(?<=\p{L})[\u0300-\u036f]+/gu;

const DECIMAL = /^(?=.*\d)(\d*)(?:[.,](\d*))?$/;
const GROUPED = /^([1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d*))?$/;

/** The same for answers that differ only in how they were typed. */
export function plainForm(answer: string): string {
  return tidy(answer).toLowerCase().replace(DASHES, "-").replace(APOSTROPHES, "'")
    .replace(/(?<=[^.]) ?\.$/, "").trim();
}

/** A number has two readings where its comma could mean either. Digits stay text, and so exact. */
function readingsOf(answer: string): string[] {
  const text = plainForm(answer);
  const [, sign, digits = ""] = /^([+-]?) ?(.*)$/s.exec(text)!;
  const numbers = [DECIMAL.exec(digits), GROUPED.exec(digits)].filter((parts) => parts !== null)
    .map(([, whole = "", fraction = ""]) =>
      `${whole.replaceAll(",", "").replace(/^0+/, "")}.${fraction.replace(/(?<!0)0+$/, "")}`
    ).map((size) => `number\t${sign === "-" && size !== "." ? "-" : ""}${size}`);
  return numbers.length > 0 ? numbers : [text];
}

export function isSameAnswer(one: string, other: string): boolean {
  const readings = readingsOf(other);
  return readingsOf(one).some((reading) => readings.includes(reading));
}

const unaccented = (text: string): string => text.normalize("NFD").replace(ACCENTS, "");

export function mark({ right, wrong }: Question, answer: string, ignoresAccents: boolean): Mark {
  // Choices may differ by just what a typed answer is forgiven, as CO and Co do.
  if (right.some((form) => tidy(form) === tidy(answer))) return "right";
  if (wrong.some((choice) => isSameAnswer(choice, answer))) return "wrong";
  if (right.some((form) => isSameAnswer(form, answer))) return "right";
  if (!right.some((form) => isSameAnswer(unaccented(form), unaccented(answer)))) return "wrong";
  return ignoresAccents ? "right" : "accent";
}
