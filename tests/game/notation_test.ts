import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { parseCode, randomCode } from "../../game/code.ts";
import { randomFleet } from "../../game/deal.ts";
import { formatFleet, parseFleet } from "../../game/fleet.ts";
import { CELLS, formatCell, parseCell } from "../../game/grid.ts";
import { seededRandom } from "../../game/random.ts";
import { Refusal } from "../../game/refusal.ts";
import { RULE_SETS } from "../../game/rules.ts";
import { CLASSIC_FLEET, SEA_FLEET } from "../support/client.ts";

const anyText = fc.oneof(fc.string({ unit: "binary" }), fc.stringMatching(/^[A-Ka-k0-9 ,;\n-]*$/));

describe("cells", () => {
  it("read back as they are written", () => {
    assertEquals(CELLS.map(formatCell).map(parseCell), CELLS);
  });

  for (const typed of ["B7", "b7", " B 7 ", "7B", "7 b", "Ｂ７"]) {
    it(`take "${typed}" as B7`, () => assertEquals(parseCell(typed), 61));
  }

  for (const typed of ["", "K1", "A0", "A11", "AA1", "B", "7", "B7x", "B-7", "A1 0"]) {
    it(`refuse "${typed}"`, () => assertEquals(parseCell(typed), undefined));
  }

  it("are on the board or nothing, whatever is typed", () => {
    return fc.assert(
      fc.property(anyText, (text) => [undefined, ...CELLS].includes(parseCell(text))),
      {
        seed: 1,
        numRuns: 2000,
      },
    );
  });
});

describe("fleets", () => {
  it("read back as they are written", () => {
    const random = seededRandom(3);
    for (const rules of Object.values(RULE_SETS)) {
      for (let deal = 0; deal < 30; deal++) {
        const fleet = randomFleet(rules, random);
        assertEquals(parseFleet(formatFleet(fleet), rules), fleet);
      }
    }
  });

  it("may be written in any order, case and direction, with commas or new lines", () => {
    const typed = "j5,h5\r\nf5 d5, b5-a5\ni3 – h3;e3-f3 c3-a3 1f-1h d1-a1\n";
    const ships = (text) => formatFleet(parseFleet(text, RULE_SETS.sea)).split(" ").sort();
    assertEquals(ships(typed), ships(SEA_FLEET));
  });

  const FAULTS = [
    ["a diagonal ship", SEA_FLEET.replace("A1-D1", "A1-D4"), "bad-ship", "A1-D4"],
    ["a word", SEA_FLEET.replace("J5", "ship"), "bad-ship", "ship"],
    ["a ship off the board", SEA_FLEET.replace("F1-H1", "I1-K1"), "off-board", "I1-K1"],
    ["an overlap", SEA_FLEET.replace("J5", "B1"), "overlapping", "B1"],
    ["a touching side", SEA_FLEET.replace("J5", "A6"), "touching", "A6"],
    ["a touching corner", SEA_FLEET.replace("J5", "C6"), "touching", "C6"],
    ["a missing ship", "A1-D1", "wrong-ships", "[4] ≠ [4 3 3 2 2 2 1 1 1 1]"],
    [
      "another rule set's ships",
      CLASSIC_FLEET,
      "wrong-ships",
      "[5 4 3 3 2] ≠ [4 3 3 2 2 2 1 1 1 1]",
    ],
  ];
  for (const [fault, text, code, detail] of FAULTS) {
    it(`are refused for ${fault}`, () => {
      assertEquals(parseFleet(text, RULE_SETS.sea), new Refusal(code, detail));
    });
  }

  it("may touch under the classic rules, where equal lengths fill the classes in order", () => {
    const fleet = parseFleet("A1-E1 A2-D2 A3-C3 A4-C4 A5-B5", RULE_SETS.classic);
    assertEquals(fleet.map(({ kind }) => kind), RULE_SETS.classic.classes.map(({ kind }) => kind));
  });

  it("are whole or refused, whatever is typed", () => {
    return fc.assert(
      fc.property(anyText, (text) => {
        const fleet = parseFleet(SEA_FLEET.replace("J5", text), RULE_SETS.sea);
        return fleet instanceof Refusal || fleet.length === 10;
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

describe("codes", () => {
  it("have no look-alikes, and are read in either case", () => {
    const code = randomCode(500, seededRandom(1));
    assert(!/[01258BGILOSUZ]/.test(code));
    assertEquals(parseCode(` ${code.toLowerCase()} `), code);
  });
});
