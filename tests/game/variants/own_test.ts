import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { hideWell } from "../../../game/ai/admiral.ts";
import { completeFleet, randomFleet } from "../../../game/deal.ts";
import { allowedStarts, arrange, emptyDock } from "../../../game/dock.ts";
import { checkFleet, parseFleet } from "../../../game/fleet.ts";
import { parseCell } from "../../../game/grid.ts";
import { seededRandom } from "../../../game/random.ts";
import { isRated } from "../../../game/rating.ts";
import { Refusal } from "../../../game/refusal.ts";
import { RULE_SETS } from "../../../game/rules.ts";
import { ownRules } from "../../../game/variants/own.ts";
import { chanceOfLegalDraw, findRoom, vacanciesOf } from "../../../game/variants/room.ts";
import { formatWaters } from "../../../game/waters.ts";
import { played } from "../plays/matches.ts";
import { anyChoices, anyOwnRules } from "./any_rules.ts";

const { sea, classic, quick, salvo } = RULE_SETS;

describe("a small board", () => {
  const FLEET = "A1-D1 A3-C3 A5-B5 F7-G7";

  it("has only its own rows and columns", () => {
    const { waters } = played(quick, "F7, G7", FLEET).position.sides[1];
    assertEquals(formatWaters(waters), [...Array(5).fill("......."), "....---", "....-##"]);
  });

  it("takes no shot and no ship beyond its edge", () => {
    assertEquals(played(quick, "H1", FLEET), new Refusal("bad-cell", "H1"));
    assertEquals(parseFleet(FLEET.replace("F7-G7", "G7-G8"), quick).code, "off-board");
    const touch = { type: "touch", cell: parseCell("E1") };
    assertEquals(arrange(emptyDock(quick), touch, quick).code, "off-board");
    assertEquals(allowedStarts(4, "down", [], quick).length, 4 * 7);
  });
});

describe("own rules", () => {
  it("name each ship by its length, and keep the way of firing", () => {
    const rules = ownRules(salvo, { size: 8, ships: [2, 5, 1, 2] });
    assertEquals([rules.name, rules.size, rules.salvo, rules.touching], ["own", 8, true, true]);
    assertEquals(rules.classes, [
      { kind: "carrier", length: 5, count: 1 },
      { kind: "submarine", length: 2, count: 2 },
      { kind: "destroyer", length: 1, count: 1 },
    ]);
  });

  it("are the named rules when nothing is changed", () => {
    assertEquals(ownRules(quick, { size: 7, ships: [2, 2, 3, 4], touching: false }), quick);
    assertEquals(ownRules(sea, {}), sea);
  });

  it("are unrated", () => {
    const rated = (rules) => {
      const volleys = ["J1 J2 J3 J4 J5", "I1 I2 I3 I4 I5"].flatMap((volley) => [volley, volley]);
      const { setup, position } = played(rules, [...volleys, "resign"].join(", "));
      return isRated(setup, position, 0);
    };
    assertEquals([salvo, ownRules(salvo, { touching: false })].map(rated), [true, false]);
  });

  for (
    const [choices, code, detail] of [
      [{ size: 5 }, "bad-size", "5"],
      [{ size: 11 }, "bad-size", "11"],
      [{ size: 7.5 }, "bad-size", "7.5"],
      [{ ships: [] }, "bad-ship-count", "0"],
      [{ ships: Array(11).fill(1) }, "bad-ship-count", "11"],
      [{ ships: [3, 6] }, "bad-ship-length", "6"],
      [{ ships: [0] }, "bad-ship-length", "0"],
      [{ ships: [NaN] }, "bad-ship-length", "NaN"],
      [{ size: 6 }, "board-too-small", "10"],
      [{ size: 6, ships: [5, 5, 5, 5] }, "board-too-small", "7"],
      [{ size: 6, ships: Array(10).fill(5) }, "fleet-too-large", "5,5,5"],
    ]
  ) {
    it(`refuse ${JSON.stringify(choices)} as ${code}`, () => {
      assertEquals(ownRules(sea, choices), new Refusal(code, detail));
    });
  }

  it("are accepted once the advice of their refusal is taken", () =>
    fc.assert(
      fc.property(anyChoices, (choices) => {
        const { code, detail } = ownRules(sea, choices);
        fc.pre(code !== undefined);
        const change = code === "board-too-small"
          ? { size: Number(detail) }
          : { ships: detail.split(",").map(Number) };
        assertEquals(ownRules(sea, { ...choices, ...change }).code, undefined);
      }),
      { seed: 1, numRuns: 10 },
    ));

  it("are dealt, completed and hidden whenever they are accepted", () =>
    fc.assert(
      fc.property(anyOwnRules, fc.integer(), (rules, seed) => {
        const random = seededRandom(seed);
        const placed = randomFleet(rules, random).filter(() => random() < 0.5);
        const completed = completeFleet(placed, rules, random);
        assert(placed.every((ship) => completed.includes(ship)));
        for (const fleet of [completed, hideWell(rules, random)]) {
          assertEquals(checkFleet(fleet, rules), fleet);
        }
      }),
      { seed: 2, numRuns: 60 },
    ));
});

describe("room on a board", () => {
  it("is measured as the share of draws that are legal", () => {
    assertAlmostEquals(chanceOfLegalDraw(classic), 0.389, 0.02);
    assertAlmostEquals(chanceOfLegalDraw(sea), 2.55e-4, 0.5e-4);
  });

  it("is not searched for without end", () => {
    // At most nine one-cell ships keep apart on 6 x 6, but proving so takes too many steps.
    const rules = { ...sea, size: 6, classes: [{ kind: "destroyer", length: 1, count: 10 }] };
    assertEquals(findRoom(vacanciesOf([], rules, seededRandom(1))), "undecided");
  });
});
