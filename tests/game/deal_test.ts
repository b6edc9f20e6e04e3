import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { completeFleet, randomFleet } from "../../game/deal.ts";
import { checkFleet } from "../../game/fleet.ts";
import { columnOf, parseCell, rowOf } from "../../game/grid.ts";
import { seededRandom } from "../../game/random.ts";
import { RULES } from "../../game/rules.ts";
import { berthAt } from "../../game/ship.ts";

describe("dealing a fleet", () => {
  it("keeps any part of a legal fleet and completes it legally", () => {
    const cases = fc.tuple(fc.constantFrom(RULES.sea, RULES.classic), fc.integer());
    fc.assert(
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

  it("finds no completion when small ships leave no berth for the battleship", () => {
    const ship = (kind, first, length, direction = "across") => ({
      kind,
      cells: berthAt(parseCell(first), length, direction),
    });
    const placed = [
      ship("cruiser", "B2", 3),
      ship("cruiser", "G2", 3),
      ship("submarine", "B5", 2),
      ship("submarine", "H5", 2),
      ship("submarine", "E7", 2, "down"),
      ship("destroyer", "B9", 1),
      ship("destroyer", "I9", 1),
      ship("destroyer", "G10", 1),
      ship("destroyer", "E4", 1),
    ];
    assertEquals(completeFleet(placed, RULES.sea, seededRandom(1)), undefined);
  });

  it("is uniform: the battleship hugs the border more than it would if placed first", () => {
    // Placed first and alone it would lie along the border 28 times in 140.
    const random = seededRandom(7);
    const onBorder = (cell) => [rowOf(cell), columnOf(cell)].some((line) => line % 9 === 0);
    const fleets = Array.from({ length: 1500 }, () => randomFleet(RULES.sea, random));
    const alongBorder = fleets.filter(([battleship]) => battleship.cells.every(onBorder));
    assertAlmostEquals(alongBorder.length / fleets.length, 0.37, 0.04);
  });
});
