import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { decimal } from "../../views/format.ts";
import { LANGUAGES, nextLanguage, preferredLanguage } from "../../views/language.ts";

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

describe("the languages", () => {
  it("are all reached by pressing the masthead's button", () => {
    let language = LANGUAGES[0];
    const reached = LANGUAGES.map(() => language = nextLanguage(language));
    assertEquals(reached.toSorted(), LANGUAGES.toSorted());
  });

  it("write decimals in their own way", () => {
    assertEquals(["en", "id", "de"].map((code) => decimal(1234.5, code)), [
      "1234.5",
      "1234,5",
      "1234,5",
    ]);
  });
});
