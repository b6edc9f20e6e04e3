import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { IntlMessageFormat } from "intl-messageformat";
import { LANGUAGES, SOURCE_LANGUAGE } from "../../views/language.ts";
import * as catalogues from "../../views/text/languages.ts";
import { TEXTS } from "../../views/texts.ts";

const FOLDER = new URL("../../views/text/", import.meta.url);
const SENTENCE = /\p{L}+ \p{L}+ \p{L}+/u;

function flatten(part, path = []) {
  if (typeof part !== "object") return [[path.join("."), part]];
  return Object.entries(part).flatMap(([key, inner]) => flatten(inner, [...path, key]));
}

const parse = (message, language) =>
  new IntlMessageFormat(message, language, undefined, { ignoreTag: true });

function argumentsOf(parsed) {
  const LITERAL = 0;
  const namesIn = (elements) =>
    elements.flatMap(({ type, value, options = {} }) => [
      ...type !== LITERAL && value ? [value] : [],
      ...Object.values(options).flatMap((option) => namesIn(option.value)),
    ]);
  return [...new Set(namesIn(parsed.getAst()))].sort().join(", ");
}

function faultOf(message, original, language) {
  if (original === undefined) return "is not in the source language";
  if (message === undefined) return "is missing";
  if (typeof message !== "string") return "is not a text";
  let parsed;
  try {
    parsed = parse(message, language);
  } catch (error) {
    return `is not valid ICU (${error.message})`;
  }
  const [used, given] = [parsed, parse(original, SOURCE_LANGUAGE)].map(argumentsOf);
  if (used !== given) return `takes (${used}) but is given (${given})`;
  // A message without arguments is shown as it stands, and never passes through ICU.
  if (!used && parsed.format() !== message) return "needs ICU's quoting but has no argument";
  const copied = language !== SOURCE_LANGUAGE && message === original && SENTENCE.test(message);
  return copied ? "is not translated" : null;
}

function faultsOf(catalogue, source, language) {
  const [messages, originals] = [new Map(flatten(catalogue)), new Map(flatten(source))];
  return [...new Set([...originals.keys(), ...messages.keys()])].flatMap((key) => {
    const fault = faultOf(messages.get(key), originals.get(key), language);
    return fault ? [`${key} ${fault}`] : [];
  });
}

describe("the catalogues", () => {
  it("have a line in languages.ts for each folder", () => {
    const folders = [...Deno.readDirSync(FOLDER)].filter(({ isDirectory }) => isDirectory);
    assertEquals(folders.map(({ name }) => name).sort(), LANGUAGES.toSorted());
  });

  for (const language of LANGUAGES) {
    const catalogue = catalogues[language];

    it(`in ${language}/ have a line in subjects.ts for each file`, async () => {
      for (const { name } of Deno.readDirSync(new URL(`${language}/`, FOLDER))) {
        const subjects = await import(new URL(`${language}/${name}`, FOLDER).href);
        assertEquals(Object.keys(subjects).filter((key) => subjects[key] !== catalogue[key]), []);
      }
    });

    it(`in ${language}/ say everything, in valid ICU with the right arguments`, () => {
      assertEquals(faultsOf(catalogue, catalogues[SOURCE_LANGUAGE], language), []);
    });

    it(`in ${language}/ keep their keys in the order that lists and columns follow`, () => {
      const keys = (texts) => flatten(texts).map(([key]) => key);
      assertEquals(keys(catalogue), keys(catalogues[SOURCE_LANGUAGE]));
    });
  }
});

describe("the check of a translation", () => {
  const CASES = [
    [{ a: "Hi" }, {}, "a is missing"],
    [{}, { a: ["Hai"] }, "a.0 is not in the source language"],
    [{ a: "Hi" }, { a: () => "Hai" }, "a is not a text"],
    [{ a: "{name}" }, { a: "{nama}" }, "a takes (nama) but is given (name)"],
    [{ a: "{name}" }, { a: "l'{name}" }, "a takes () but is given (name)"],
    [{ a: "{n}" }, { a: "{n, plural, other {# {x}}}" }, "a takes (n, x) but is given (n)"],
    [{ a: "{n}" }, { a: "{n, plural, one {#}}" }, "a is not valid ICU (MISSING_OTHER_CLAUSE)"],
    [{ a: "Friday" }, { a: "Jum''at" }, "a needs ICU's quoting but has no argument"],
    [{ a: "Sink them all" }, { a: "Sink them all" }, "a is not translated"],
  ];
  for (const [source, translation, fault] of CASES) {
    it(`finds that ${fault}`, () => assertEquals(faultsOf(translation, source, "id"), [fault]));
  }
});

describe("a message", () => {
  it("is a plain string if it has no arguments", () => {
    assertEquals(TEXTS.id.match.yourTurn, "Giliran Anda!");
  });

  it("follows its language's plurals", () => {
    const figures = ({ puzzle }) => [0, 1, 2].map((count) => puzzle.figure({ count }));
    assertEquals(figures(TEXTS.en), ["Perfect", "+1 move", "+2 moves"]);
    assertEquals(figures(TEXTS.id), ["Sempurna", "+1 langkah", "+2 langkah"]);
  });

  it("is worded anew for the same count with another name", () => {
    const volleys = ["Sari", "Budi"].map((name) => TEXTS.en.match.firedVolley({ name, count: 2 }));
    assertEquals(volleys, ["Sari fired 2 shots:", "Budi fired 2 shots:"]);
  });

  it("takes a player's text as it is", () => {
    assertEquals(TEXTS.en.match.wins({ name: "'{name}' <b> # $&" }), "'{name}' <b> # $& wins!");
  });
});
