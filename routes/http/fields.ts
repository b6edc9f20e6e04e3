import { type Cell, parseCell } from "../../game/grid.ts";
import { Refusal, type RefusalCode } from "../../game/refusal.ts";

/** A form or a JSON object, as text; a missing field is empty. */
export interface Fields {
  field(name: string): string;
}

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

/** What `read` makes of a field, or nothing if the field was left blank. */
export function optional<Value>(
  fields: Fields,
  name: string,
  read: (fields: Fields, name: string) => Value,
): Value | undefined {
  return fields.field(name).trim() === "" ? undefined : read(fields, name);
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
