import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { Refusal } from "../../game/refusal.ts";
import { nameKey, parseMessage, parseName } from "../../game/text.ts";

describe("names", () => {
  for (const name of ["Sari", "李明", "محمد", "ณัฐวุฒิ", "Zoë O'Neil", "می\u200cخواهم", "👩‍🚀"]) {
    it(`take ${name} as it is`, () => assertEquals(parseName(name), name));
  }

  const SAME = [
    ["case", "SARI", "sari"],
    ["a sharp s", "STRASSE", "Straße"],
    ["composition", "Zoe\u0308", "Zoë"],
    ["width", "Ｓａｒｉ", "Sari"],
    ["a zero-width space", "Sa\u200bri", "Sari"],
    ["a joiner and a soft hyphen", "S\u200da\u00adri", "Sari"],
    ["spacing", " Sari \u00a0 W ", "Sari W"],
    ["a filler", "Sari\u3164", "Sari"],
  ];
  for (const [difference, one, another] of SAME) {
    it(`are the same despite ${difference}`, () => assertEquals(nameKey(one), nameKey(another)));
  }

  it("differ by an accent", () => assertNotEquals(nameKey("Zoe"), nameKey("Zoë")));

  for (const blank of ["", "  \t", "\u200b\u200d", "\u3164", "\u2800", "\0"]) {
    it(`cannot be ${JSON.stringify(blank)}`, () =>
      assertEquals(parseName(blank).code, "name-empty"));
  }

  it("are measured in letters, not in code units", () => {
    assertEquals(parseName("😀".repeat(24)), "😀".repeat(24));
    assertEquals(parseName("a".repeat(25)), new Refusal("name-too-long", "24"));
    assertEquals(parseName("x" + "\u0321".repeat(300)).code, "name-too-long");
  });

  it("never keep a control character or a broken one, and neither do messages", () => {
    const text = fc.array(fc.nat(0xffff)).map((units) => String.fromCharCode(...units));
    return fc.assert(
      fc.property(text, fc.constantFrom(parseName, parseMessage), (typed, parse) => {
        const kept = parse(`${typed}\u202e\0`);
        if (kept instanceof Refusal) return;
        assert(kept.isWellFormed() && !/[\p{Cc}\p{Bidi_Control}]/u.test(kept));
        assertEquals(parse(kept), kept);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});
