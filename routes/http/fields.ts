import { LEVEL_NAMES, type LevelName } from "../../game/ai/levels.ts";
import { type Cell, parseCell } from "../../game/grid.ts";
import { Refusal, type RefusalCode } from "../../game/refusal.ts";
import { DEFAULT_CLOCK, RULE_NAMES, RULES } from "../../game/rules.ts";
import type { Terms } from "../../game/setup.ts";
import type { Command } from "../../live/matches/command.ts";

/** A form or a JSON object, as text; a missing field is empty. */
export interface Fields {
  field(name: string): string;
}

const MAX_CLOCK = 600;

export function readChoice<Choice extends string>(
  fields: Fields,
  name: string,
  choices: readonly Choice[],
  code?: RefusalCode,
): Choice | Refusal {
  const text = fields.field(name);
  return choices.find((choice) => choice === text.trim().toLowerCase()) ??
    (code ? new Refusal(code, text) : badField(name, text, choices));
}

function badField(name: string, text: string, choices: readonly string[]): Refusal {
  return new Refusal("bad-field", `${name}=“${text}” (${choices.join(", ")})`);
}

export function readSwitch(fields: Fields, name: string): boolean | Refusal {
  const choice = readChoice(fields, name, ["on", "off", "true", "false"]);
  return choice instanceof Refusal ? choice : choice === "on" || choice === "true";
}

export function wholeNumber(text: string | undefined): number | undefined {
  return text !== undefined && /^\s*\d{1,9}\s*$/.test(text) ? Number(text) : undefined;
}

export function readCell(fields: Fields, name = "cell"): Cell | Refusal {
  const text = fields.field(name);
  return parseCell(text) ?? new Refusal("bad-cell", text);
}

/** Versions are optional wherever they are taken. */
export function readVersion(text: string | undefined): number | undefined | Refusal {
  return text ? wholeNumber(text) ?? new Refusal("bad-version", text) : undefined;
}

export function readShot(fields: Fields): Command | Refusal {
  const cell = readCell(fields);
  if (cell instanceof Refusal) return cell;
  const aimedAt = readVersion(fields.field("version"));
  return aimedAt instanceof Refusal ? aimedAt : { type: "fire", cell, aimedAt };
}

export function readTerms(fields: Fields, usualClock: number): Terms | Refusal {
  const name = fields.field("rules") ? readChoice(fields, "rules", RULE_NAMES, "bad-rules") : "sea";
  if (name instanceof Refusal) return name;
  const usual = RULES[name];
  const extraShot = fields.field("extraShot") ? readSwitch(fields, "extraShot") : usual.extraShot;
  if (extraShot instanceof Refusal) return extraShot;
  const clockText = fields.field("clock");
  const clock = clockText ? wholeNumber(clockText) : usualClock;
  if (clock === undefined || clock > MAX_CLOCK) return new Refusal("bad-clock", clockText);
  return { rules: { ...usual, extraShot }, clock };
}

export function readNewMatch(
  fields: Fields,
): { opponent: "human" | LevelName; terms: Terms } | Refusal {
  const opponent = readChoice(fields, "opponent", ["human", ...LEVEL_NAMES], "bad-opponent");
  if (opponent instanceof Refusal) return opponent;
  const terms = readTerms(fields, opponent === "human" ? DEFAULT_CLOCK : 0);
  return terms instanceof Refusal ? terms : { opponent, terms };
}
