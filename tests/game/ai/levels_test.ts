import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { LEVEL_NAMES, LEVELS, levelToBeat } from "../../../game/ai/levels.ts";
import { attack } from "../../../game/ai/solo.ts";
import { randomFleet } from "../../../game/deal.ts";
import { checkFleet, parseFleet, shipAt } from "../../../game/fleet.ts";
import { CELLS, columnOf, formatCell, parseCell, rowOf } from "../../../game/grid.ts";
import { seededRandom, shuffled } from "../../../game/random.ts";
import { RULE_SETS } from "../../../game/rules.ts";
import { allSunk, UNCHARTED } from "../../../game/waters.ts";
import { cells, CLASSIC_FLEET, meanMisses, SEA_FLEET, watersAfter } from "./boards.ts";

const { sea, classic } = RULE_SETS;

const ODD_FLEETS = [
  [sea, SEA_FLEET],
  [sea, "A1-A4 A6-A7 A9-A10 C1-C3 C5-C7 C9-C10 E1 E3 E5 E7"],
  [sea, "D1-G1 A4-A6 J4-J6 C10-D10 G10-H10 E5-F5 A1 J1 A10 J10"],
  [classic, "A1-E1 A2-D2 A3-C3 A4-C4 D3-D4"],
  [classic, "A10-E10 F10-I10 J8-J10 J5-J7 J3-J4"],
  [classic, "C5-G5 E1-E4 E6-E8 D2-D4 F6-F7"],
];

for (const name of LEVEL_NAMES) {
  const { aim, hide } = LEVELS[name];

  describe(name, () => {
    it("sinks odd fleets without a refused shot", () => {
      for (const [rules, text] of ODD_FLEETS) {
        const fleet = parseFleet(text, rules);
        const results = [...attack(aim, fleet, rules, seededRandom(1))];
        assertEquals(results.filter((result) => result === "sunk").length, fleet.length);
      }
    });

    it("finds a legal shot in waters that someone else has fired on at random", async () => {
      const cases = fc.tuple(fc.constantFrom(sea, classic), fc.integer(), fc.nat(99));
      await fc.assert(
        fc.property(cases, ([rules, seed, fired]) => {
          const random = seededRandom(seed);
          const shots = shuffled(CELLS, random).slice(0, fired);
          const waters = watersAfter(shots, randomFleet(rules, random), rules);
          fc.pre(!allSunk(waters, rules));
          assertEquals(waters.marks[aim(waters, rules, random)], "unknown");
        }),
        { seed: 1, numRuns: 100 },
      );
    });

    it("plays the same game from the same seed, and opens in more than one way", () => {
      const play = () => [...attack(aim, parseFleet(SEA_FLEET, sea), sea, seededRandom(5))];
      assertEquals(play(), play());
      for (const rules of [sea, classic]) {
        const openings = CELLS.slice(0, 12).map((seed) =>
          aim(UNCHARTED, rules, seededRandom(seed))
        );
        assert(new Set(openings).size > 2);
      }
    });

    it("hides a legal fleet", () => {
      for (const rules of [sea, classic]) {
        const fleet = hide(rules, seededRandom(1));
        assertEquals(checkFleet(fleet, rules), fleet);
      }
    });
  });
}

describe("hunter's method", () => {
  const fleet = parseFleet(CLASSIC_FLEET, classic);
  const choices = (shots) => {
    const waters = watersAfter(cells(shots), fleet, classic);
    return [
      ...new Set(CELLS.map((seed) => LEVELS.hunter.aim(waters, classic, seededRandom(seed)))),
    ];
  };

  it("fires beside a lone hit", () => {
    assertEquals(choices("B8").map(formatCell).sort(), ["A8", "B7", "B9", "C8"]);
  });

  it("follows a line of hits", () => {
    assertEquals(choices("E3 F3").map(formatCell).sort(), ["D3", "G3"]);
  });

  it("keeps to the checkerboard colour that it has begun", () => {
    assert(choices("B1 D1").every((cell) => (rowOf(cell) + columnOf(cell)) % 2 === 1));
  });
});

describe("the beginners' methods", () => {
  const fleet = parseFleet(CLASSIC_FLEET, classic);
  const choices = (level, shots) => {
    const waters = watersAfter(cells(shots), fleet, classic);
    const random = seededRandom(1);
    const aimed = Array.from({ length: 300 }, () => LEVELS[level].aim(waters, classic, random));
    return [...new Set(aimed)].map(formatCell).sort();
  };
  const CASES = [
    ["ensign", "fires beside a fresh hit", "B8", "A8 B7 B9 C8"],
    ["gunner", "tries the corners of a hit too", "B8", "A7 A8 A9 B7 B9 C7 C8 C9"],
    ["gunner", "does not see a line", "E3 F3", "D2 D3 D4 E2 E4 F2 F4 G2 G3 G4"],
    ["navigator", "follows a line", "E3 F3", "D3 G3"],
  ];
  for (const [level, does, shots, expected] of CASES) {
    it(`${level} ${does}`, () => assertEquals(choices(level, shots).join(" "), expected));
  }

  it("ensign forgets a hit after two misses beside it, and gunner does not", () => {
    const misses = ["A8", "C8", "B7", "B9"].filter((cell) => !shipAt(fleet, parseCell(cell)));
    const shots = `B8 ${misses.slice(0, 2).join(" ")}`;
    assert(choices("ensign", shots).length > 50);
    assertEquals(choices("gunner", shots).length, 6);
  });
});

describe("the ladder", () => {
  for (const rules of [sea, RULE_SETS.quick]) {
    it(`rises by small steps from cadet to hunter under ${rules.name}`, () => {
      const random = seededRandom(1);
      const fleets = Array.from({ length: 200 }, () => randomFleet(rules, random));
      const misses = LEVEL_NAMES.slice(0, 5)
        .map((name) => meanMisses(LEVELS[name].aim, fleets, rules));
      const steps = misses.slice(1).map((fewer, below) => misses[below] - fewer);
      assert(steps.every((step) => step > 1.5 && step < 7.5), `${steps}`);
    });
  }

  it("offers the level above the highest one beaten, and the top one for ever", () => {
    const records = [[], ["cadet"], ["cadet", "hunter"], ["admiral"]];
    assertEquals(records.map(levelToBeat), ["cadet", "ensign", "captain", "admiral"]);
  });

  it("has hunter far above cadet, and captain above hunter", () => {
    const random = seededRandom(1);
    const fleets = Array.from({ length: 80 }, () => randomFleet(classic, random));
    const [cadet, hunter, captain] = ["cadet", "hunter", "captain"]
      .map((name) => meanMisses(LEVELS[name].aim, fleets, classic));
    assert(cadet > hunter + 30 && hunter > captain + 1, `${cadet}, ${hunter}, ${captain}`);
  });
});
