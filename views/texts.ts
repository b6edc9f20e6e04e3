import type { GetICUArgs } from "@schummar/icu-type-parser";
import { IntlMessageFormat } from "intl-messageformat";
import { type Language, LANGUAGES, type SOURCE_LANGUAGE } from "./language.ts";
import * as catalogues from "./text/languages.ts";

type Source = typeof catalogues[typeof SOURCE_LANGUAGE];
type ArgumentTypes = { ICUArgument: string | number; ICUNumberArgument: number };

/** The same keys, with any wording. */
type Translated<Part> = Part extends string ? string
  : { readonly [Key in keyof Part]: Translated<Part[Key]> };

/** A message with arguments becomes a function of exactly those; any other stays a string. */
type Compiled<Part> = Part extends `${string}{${string}`
  ? (values: GetICUArgs<Part, ArgumentTypes>) => string
  : Part extends string ? string
  : { readonly [Key in keyof Part]: Compiled<Part[Key]> };

/** Everything that can be said in one language, by subject. */
export type Texts = Compiled<Source>;

type Messages = string | { readonly [key: string]: Messages } | readonly Messages[];
type Values = Record<string, string | number>;

const LARGEST_COUNT_KEPT = 20;

/** Parsed on first use, so that starting costs nothing and unused languages take no memory. */
function compileMessage(message: string, language: Language): (values: Values) => string {
  let format: ((values: Values) => string) | undefined;
  return (values) => {
    for (const name in values) {
      // The library refuses an argument that is absent, but prints nothing for an undefined one.
      const value: unknown = values[name];
      if (typeof value !== "string" && typeof value !== "number") {
        throw new Error(`The argument ${name} of "${message}" is ${value}`);
      }
    }
    return (format ??= formatterOf(message, language))(values);
  };
}

/** Most messages only name their arguments. Each shot prints several, so they skip the library. */
function formatterOf(message: string, language: Language): (values: Values) => string {
  const parsed = new IntlMessageFormat(message, language, undefined, { ignoreTag: true });
  const parts = message.split(/\{(\w+)\}/);
  const isPlain = !/''|'[{}]/.test(message) && parts.every((part) => !/[{}]/.test(part));
  if (!isPlain) return rememberingCounts((values) => parsed.format(values) as string);
  return (values) => {
    let text = parts[0]!;
    for (let at = 1; at < parts.length; at += 2) {
      const value = values[parts[at]!];
      // The library has the words for a missing argument.
      if (value === undefined) return parsed.format(values) as string;
      text += value + parts[at + 1]!;
    }
    return text;
  };
}

/** A plural costs as much as the rest of a shot's words, and most are of one small count. */
function rememberingCounts(format: (values: Values) => string): (values: Values) => string {
  const byCount: string[] = [];
  return (values) => {
    const { count } = values;
    const isSmall = typeof count === "number" && Number.isInteger(count) && count > 0 &&
      count <= LARGEST_COUNT_KEPT;
    if (!isSmall || Object.keys(values).length > 1) return format(values);
    return byCount[count] ??= format(values);
  };
}

function compile(part: Messages, language: Language): unknown {
  if (typeof part === "string") return part.includes("{") ? compileMessage(part, language) : part;
  if (Array.isArray(part)) return part.map((each) => compile(each, language));
  return Object.fromEntries(
    Object.entries(part).map(([key, each]) => [key, compile(each, language)]),
  );
}

function textsIn(language: Language): Texts {
  const catalogue: Translated<Source> = catalogues[language];
  return compile(catalogue, language) as Texts;
}

/** As in `TEXTS[language].match.yourTurn` and `TEXTS[language].match.turnOf({ name })`. */
export const TEXTS = Object.fromEntries(
  LANGUAGES.map((language) => [language, textsIn(language)]),
) as Readonly<Record<Language, Texts>>;

/** For a message picked from a group in which only some take arguments. */
export function say<Given>(
  message: string | ((values: NoInfer<Given>) => string),
  values: Given,
): string {
  return typeof message === "string" ? message : message(values);
}
