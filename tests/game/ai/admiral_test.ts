import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { aimAhead, hideWell } from "../../../game/ai/admiral.ts";
import { aimAtLikeliest } from "../../../game/ai/captain.ts";
import { commonHabits, onBorderOf } from "../../../game/ai/habits.ts";
import { netChances } from "../../../game/ai/net.ts";
import { posterior } from "../../../game/ai/posterior.ts";
import { weighTheories } from "../../../game/ai/theory.ts";
import { formatFleet, parseFleet, shipAt } from "../../../game/fleet.ts";
import { CELLS, columnOf, parseCell, rowOf } from "../../../game/grid.ts";
import { seededRandom } from "../../../game/random.ts";
import { RULE_SETS } from "../../../game/rules.ts";
import { allBerths, directionOf, zoneOf } from "../../../game/ship.ts";
import { STYLES } from "../../../tools/ai/styles.ts";
import { cells, meanMisses, SEA_FLEET, watersAfter } from "./boards.ts";

const { sea, classic } = RULE_SETS;

function deal(count, dealer, rules) {
  const random = seededRandom(1);
  return Array.from({ length: count }, () => dealer(rules, random));
}

describe("admiral's aim", () => {
  it("takes a certain hit first", () => {
    const waters = watersAfter(cells("A1 B1"), parseFleet(SEA_FLEET, sea), sea);
    assertEquals(aimAhead(waters, sea, seededRandom(1)), parseCell("C1"));
  });

  it("punishes a fleet that hugs the border", () => {
    const fleets = deal(8, STYLES.edge.deal, sea);
    assert(meanMisses(aimAhead, fleets, sea) < meanMisses(aimAtLikeliest, fleets, sea) - 10);
  });
});

describe("reading habits", () => {
  /** How many more ships are expected to pass `test` than in a uniform fleet, once four are sunk. */
  function extraExpected(text, test) {
    const fleet = parseFleet(text, sea);
    const waters = watersAfter(fleet.slice(0, 4).flatMap((ship) => ship.cells), fleet, sea);
    const uniform = posterior(waters, sea, 300, seededRandom(1));
    const ships = (beliefs) =>
      beliefs.filter(({ berth }) => test(berth.cells)).reduce((sum, { chance }) => sum + chance, 0);
    return ships(weighTheories(commonHabits(sea), uniform, waters, sea).beliefs) - ships(uniform);
  }

  it("expects more ships on the border after four there, and fewer after four inside", () => {
    const touchesBorder = (berth) => berth.some(onBorderOf(10));
    const outside = "A1-D1 J2-J4 F10-H10 A6-A7 D4-E4 D7-E7 G4 G7 F1 J8";
    const inside = "B2-E2 H3-H5 E8-G8 B6-B7 D4-E4 D6-E6 A10 J10 J1 A4";
    assert(extraExpected(outside, touchesBorder) > 0.4);
    assert(extraExpected(inside, touchesBorder) < -0.1);
  });

  it("expects ships to run down after four that do", () => {
    const fleet = "B1-B4 H3-H5 E8-E10 C6-C7 E2-E3 J8-J9 A10 J1 G7 E5";
    assert(extraExpected(fleet, (berth) => directionOf(berth) === "down") > 0.05);
  });
});

describe("a net", () => {
  it("for two-cell berths is the checkerboard colour that the shots so far have begun", () => {
    const fired = cells("C3 F4 H6 E7 B8 H2 I9");
    const open = allBerths(2).filter((berth) => !berth.some((cell) => fired.includes(cell)));
    const chances = netChances(open);
    for (const cell of CELLS.filter((cell) => !fired.includes(cell))) {
      assertEquals(chances[cell] > 0.5, (rowOf(cell) + columnOf(cell)) % 2 === 0);
    }
  });

  it("takes the one cell that crosses both berths", () => {
    const chances = netChances([cells("A1 B1"), cells("B1 C1")]);
    assertEquals(CELLS.filter((cell) => chances[cell] > 0.5), cells("B1"));
  });
});

describe("admiral's hiding", () => {
  it("differs each time", () => {
    for (const rules of [sea, classic]) {
      assertEquals(new Set(deal(50, hideWell, rules).map(formatFleet)).size, 50);
    }
  });

  it("leaves most of the sea open for the one-cell ships", () => {
    for (const fleet of deal(50, hideWell, sea)) {
      const long = fleet.filter((ship) => ship.cells.length > 1);
      assert(new Set(long.flatMap((ship) => zoneOf(ship.cells, sea))).size <= 46);
    }
  });

  it("holds every classic cell about equally often", () => {
    const fleets = deal(2000, hideWell, classic);
    for (const cell of CELLS) {
      assertAlmostEquals(fleets.filter((fleet) => shipAt(fleet, cell)).length / 2000, 0.17, 0.04);
    }
  });
});
