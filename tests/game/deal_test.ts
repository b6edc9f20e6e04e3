import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { completeFleet, randomFleet } from "../../game/deal.ts";
import { checkFleet, formatFleet } from "../../game/fleet.ts";
import { CELLS, columnOf, formatCell, parseCell, rowOf } from "../../game/grid.ts";
import { seededRandom } from "../../game/random.ts";
import { RULE_SETS } from "../../game/rules.ts";

describe("dealing a fleet", () => {
  it("keeps any part of a legal fleet and completes it legally", () => {
    const cases = fc.tuple(fc.constantFrom(RULE_SETS.sea, RULE_SETS.classic), fc.integer());
    return fc.assert(
      fc.property(cases, ([rules, seed]) => {
        const random = seededRandom(seed);
        const placed = randomFleet(rules, random).filter(() => random() < 0.5);
        const fleet = completeFleet(placed, rules, random);
        assertEquals(checkFleet(fleet, rules), fleet);
        assert(placed.every((ship) => fleet.includes(ship)));
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  it("finds no completion when the small ships leave no berth for the battleship", () => {
    const destroyer = (name) => ({ kind: "destroyer", cells: [parseCell(name)] });
    const diagonals = CELLS.filter((cell) => (columnOf(cell) + rowOf(cell)) % 4 === 3);
    const crowded = {
      ...RULE_SETS.classic,
      classes: [
        { kind: "battleship", length: 4, count: 1 },
        { kind: "destroyer", length: 1, count: diagonals.length },
      ],
    };
    const placed = diagonals.map(formatCell).map(destroyer);
    assertEquals(completeFleet(placed, crowded, seededRandom(1)), undefined);
    assert(completeFleet(placed.slice(3), crowded, seededRandom(1)));
  });

  it("gives each legal layout the same chance", () => {
    // Five ships as long as the board that may not touch: six ways across and six down.
    const rules = { ...RULE_SETS.sea, classes: [{ kind: "carrier", length: 10, count: 5 }] };
    const random = seededRandom(7);
    const deals = Array.from({ length: 1800 }, () => randomFleet(rules, random));
    const byLayout = Map.groupBy(deals, (fleet) => formatFleet(fleet).split(" ").sort().join());
    assertEquals(byLayout.size, 12);
    for (const same of byLayout.values()) assertAlmostEquals(same.length, 150, 35);
  });
});
