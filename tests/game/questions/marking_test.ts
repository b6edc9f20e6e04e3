import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { mark } from "../../../game/questions/marking.ts";
import { BUILT_IN_SETS } from "../../../game/questions/sets.ts";

const typed = (right) => ({ question: "?", right: [right], wrong: [] });

describe("a typed answer", () => {
  const CASES = [
    ["New York", "  new   YORK. ", "right"],
    ["etc.", "etc", "right"],
    ["New York", "NewYork", "wrong"],
    ["well-known", "well–known", "right"],
    ["l'eau", "l’eau", "right"],
    ["−3", "-3", "right"],
    ["−3", "- 3", "right"],
    ["−3", "3", "wrong"],
    ["0", "-0,0", "right"],
    ["0.5", "0,50", "right"],
    ["0.5", ".5", "right"],
    ["0.5", "1/2", "wrong"],
    ["0.5", "0.05", "wrong"],
    ["5", "5.", "right"],
    ["5", "50", "wrong"],
    ["1500", "1,500", "right"],
    ["1.5", "1,500", "right"],
    ["1,500", "1500", "right"],
    ["1,500", "1.5", "right"],
    ["1500", "1.500", "wrong"],
    ["500", "0,500", "wrong"],
    ["1234567.5", "1,234,567.50", "right"],
    ["12345678901234567890", "12345678901234567891", "wrong"],
    ["0", ".", "wrong"],
    ["0", "-", "wrong"],
    ["2³", "23", "wrong"],
    ["café", "cafe\u0301", "right"],
    ["café", "CAFE", "accent"],
    ["café", "cafè", "accent"],
    ["a ≠ b", "a = b", "wrong"],
  ];
  for (const [right, given, expected] of CASES) {
    it(`“${given}” for “${right}” is marked ${expected}`, () => {
      assertEquals(mark(typed(right), given, false), expected);
    });
  }

  it("may do without its accents where the set says so", () => {
    assertEquals(["cafe", "cave"].map((given) => mark(typed("café"), given, true)), [
      "right",
      "wrong",
    ]);
  });
});

describe("a choice", () => {
  it("is told from one that differs only in case, accent or zeros", () => {
    for (const [right, wrong] of [["Co", "CO"], ["où", "ou"], ["2.50", "2.5"]]) {
      const question = { question: "?", right: [right], wrong: [wrong] };
      assertEquals([right, wrong].map((given) => mark(question, given, true)), ["right", "wrong"]);
    }
  });
});

describe("the built-in sets", () => {
  it("have their sums right, and none twice", () => {
    const SIGNS = { "+": (a, b) => a + b, "-": (a, b) => a - b, "×": (a, b) => a * b };
    for (const { questions } of BUILT_IN_SETS) {
      assertEquals(new Set(questions.map(({ question }) => question)).size, questions.length);
      for (const each of questions) {
        const [a, sign, b] = each.question.replaceAll("−", "-").replace(/[()]/g, "").split(" ");
        assertEquals(mark(each, String(SIGNS[sign](Number(a), Number(b))), false), "right");
      }
    }
  });
});
