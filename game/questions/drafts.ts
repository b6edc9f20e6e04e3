// What the readers of tables and of worksheets find, and how both understand an answer key.

import type { Row } from "../table.ts";

export type LeftOutReason =
  | "title"
  | "no-question"
  | "no-answer"
  | "too-long"
  | "too-many-choices"
  | "repeated"
  | "stray";

export interface LeftOut {
  readonly line: number;
  readonly text: string;
  readonly why: LeftOutReason;
}

/** A question before its limits are checked. `right` is empty if it cannot be told. */
export interface Draft {
  readonly line: number;
  readonly question: string;
  readonly right: readonly string[];
  /** With or without the right ones. */
  readonly choices: readonly string[];
}

export type Finding = Draft | LeftOut;

export function leaveOut({ line, cells }: Row, why: LeftOutReason): LeftOut {
  return { line, text: cells.filter(Boolean).join(" · "), why };
}

/** From 0, for "1" or "a". */
export function placeOf(label: string): number {
  return /\d/.test(label) ? Number(label) - 1 : label.toLowerCase().charCodeAt(0) - 97;
}

/** The choices that a key such as "B", "1,3" or "(b) The anchor" points at; none if it fails. */
export function byLabel(key: string, choices: readonly string[]): string[] {
  const labels = key.replace(/\b(option|answer|choice|pilihan|opsi|and|or|dan|atau)\b/gi, " ")
    .split(/[\s,;&/.()]+/).filter(Boolean);
  if (/^([a-h](,[a-h])*|[1-8](,[1-8])*)$/i.test(labels.join())) {
    const meant = labels.map((label) => choices[placeOf(label)] ?? "");
    return meant.every(Boolean) ? meant : [];
  }
  const [, label = "", text = ""] = /^\(?([a-h1-8])\b[\s.):\p{Pd}(]+(.+)$/iu.exec(key) ?? [];
  const choice = choices[placeOf(label)] ?? "";
  return byText(text, [choice]).length > 0 ? [choice] : byText(text.replace(/\)$/, ""), [choice]);
}

/** The choice that a key spells out. Letter case counts only where it tells two choices apart. */
export function byText(key: string, choices: readonly string[]): string[] {
  if (key === "") return [];
  if (choices.includes(key)) return [key];
  const plain = (text: string): string => text.toLowerCase().replace(/\.$/, "");
  const meant = choices.filter((choice) => choice !== "" && plain(choice) === plain(key));
  return meant.length === 1 ? meant : [];
}
