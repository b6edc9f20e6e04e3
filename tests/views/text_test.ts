import { assert, assertEquals, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { preferredLanguage } from "../../views/language.ts";
import { template } from "../../views/template.ts";
import { refusalText } from "../../views/text/refusals.ts";

const FOLDER = new URL("../../views/text/", import.meta.url);

/** Every text under its path, with functions called on stand-in arguments. */
function flatten(value, path = "") {
  if (typeof value === "function") return [[path, value(["X"], ["Y"], ["Z"], ["W"])]];
  if (typeof value !== "object") return [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) => flatten(inner, `${path}.${key}`));
}

describe("the catalogues", () => {
  for (const { name } of Deno.readDirSync(FOLDER)) {
    it(`in ${name} say everything in both languages`, async () => {
      const exported = Object.values(await import(new URL(name, FOLDER).href));
      const catalogues = exported.filter((value) => value.en);
      assert(catalogues.length > 0);
      for (const { en, id } of catalogues) {
        const [english, indonesian] = [new Map(flatten(en)), new Map(flatten(id))];
        assertEquals([...indonesian.keys()], [...english.keys()]);
        const sentences = [...english].filter(([, text]) => /\p{L}+ \p{L}+ \p{L}+/u.test(text));
        assertEquals(sentences.filter(([path, text]) => indonesian.get(path) === text), []);
      }
    });
  }

  it("quote the bad value in both languages or in neither", () => {
    const quoting = (texts) => Object.keys(texts).filter((code) => texts[code].includes("{}"));
    assertEquals(quoting(refusalText.id), quoting(refusalText.en));
  });
});

describe("the browser's language", () => {
  const CASES = [
    ["", "en"],
    ["id-ID,id;q=0.9,en;q=0.8", "id"],
    ["en-GB,id;q=0.5", "en"],
    ["jv,en;q=0.3,ID;q=0.7", "id"],
    ["in-ID", "id"],
    ["id;q=0", "en"],
    ["fr,;;q=,*", "en"],
  ];
  for (const [header, language] of CASES) {
    it(`is ${language} for "${header}"`, () => assertEquals(preferredLanguage(header), language));
  }
});

describe("a template", () => {
  it("escapes what it prints", () => {
    assertEquals(
      template("<%= it.name %>")({ name: `<a b="'&">` }),
      "&lt;a b=&quot;&#39;&amp;&quot;&gt;",
    );
  });

  it("fails on a misspelt field, escaped or not", () => {
    for (const source of ["<%= it.nmae %>", "<%~ it.nmae %>"]) {
      assertThrows(() => template(source)({ name: "Sari" }), Error, "undefined");
    }
  });
});
