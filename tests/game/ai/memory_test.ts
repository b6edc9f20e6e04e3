import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { LEVELS } from "../../../game/ai/levels.ts";
import { memoryOf, recall } from "../../../game/ai/memory/memory.ts";
import { remarkOn } from "../../../game/ai/memory/remark.ts";
import { fits } from "../../../game/ai/memory/repeats.ts";
import { survey } from "../../../game/ai/posterior.ts";
import { imageOfLayout, symmetriesOf } from "../../../game/ai/symmetry.ts";
import { randomFleet } from "../../../game/deal.ts";
import { parseFleet } from "../../../game/fleet.ts";
import { CELLS, parseCell } from "../../../game/grid.ts";
import { sound } from "../../../game/plays/sonar.ts";
import { seededRandom, shuffled } from "../../../game/random.ts";
import { RULE_SETS } from "../../../game/rules.ts";
import { lengthsAfloat, UNCHARTED } from "../../../game/waters.ts";
import { measureStrength } from "../../../tools/ai/measure.ts";
import { STYLES } from "../../../tools/ai/styles.ts";
import { CLASSIC_FLEET, SEA_FLEET, watersAfter } from "./boards.ts";

const { sea, classic } = RULE_SETS;

const several = (count, make) => Array.from({ length: count }, make);
const misses = (fleets, rules, pastOf) =>
  measureStrength(LEVELS.admiral, fleets, rules, seededRandom(1), pastOf).meanMisses;

describe("Admiral's memory", () => {
  for (const rules of Object.values(RULE_SETS)) {
    it(`finds a ${rules.name} fleet that it has seen three times, whichever way up`, () => {
      const fleet = randomFleet(rules, seededRandom(2));
      const images = symmetriesOf(rules.size).map((each) => imageOfLayout(fleet, each));
      assert(misses(images, rules, () => [fleet, fleet, fleet]) <= 12);
    });
  }

  it("gains on a player whose fleets are new, but always in the corners", () => {
    const random = seededRandom(3);
    const deal = () => STYLES.corners.deal(sea, random);
    const fleets = several(8, deal);
    assert(misses(fleets, sea, () => several(3, deal)) < misses(fleets, sea) - 8);
  });

  it("soon gives up an old fleet that is not the one in play", () => {
    const random = seededRandom(4);
    const old = randomFleet(sea, random);
    const fleets = several(12, () => randomFleet(sea, random));
    assert(misses(fleets, sea, () => [old, old, old]) < misses(fleets, sea) + 4);
  });

  const anyWaters = fc.tuple(fc.constantFrom(sea, classic), fc.integer(), fc.nat(60));

  it("believes in just the ships that are afloat, whatever it has seen", async () => {
    await fc.assert(
      fc.property(anyWaters, fc.boolean(), ([rules, seed, shots], repeated) => {
        const random = seededRandom(seed);
        const [fleet, ...others] = several(3, () => randomFleet(rules, random));
        const waters = watersAfter(shuffled(CELLS, random).slice(0, shots), fleet, rules);
        const memory = memoryOf(repeated ? [...others, fleet] : others, rules);
        const beliefs = recall(memory, survey(waters, rules, 300, random), waters, rules);
        const ships = beliefs.reduce((sum, { chance }) => sum + chance, 0);
        assertAlmostEquals(ships, lengthsAfloat(waters, rules).length);
      }),
      { seed: 5, numRuns: 30 },
    );
  });

  it("suspects just those fleets that would have given the same waters", async () => {
    const fleet = parseFleet(CLASSIC_FLEET, classic);
    const nearMisses = ["J9-J10", "J8-J9", "I10-J10", "D8-E8"]
      .map((last) => parseFleet(CLASSIC_FLEET.replace("J9-J10", last), classic));
    await fc.assert(
      fc.property(fc.subarray(CELLS), (shots) => {
        const waters = watersAfter(shots, fleet, classic);
        for (const other of nearMisses) {
          const same = String(watersAfter(shots, other, classic).marks) === String(waters.marks);
          assertEquals(fits(other, waters), same);
        }
      }),
      { seed: 6, numRuns: 200 },
    );
    const heard = sound(UNCHARTED, parseCell("J10"), fleet);
    assertEquals(nearMisses.map((other) => fits(other, heard)), [true, false, true, false]);
  });
});

describe("Admiral's remark", () => {
  const fleet = parseFleet(SEA_FLEET, sea);
  const remarksOn = (style, players) => {
    const random = seededRandom(7);
    const deal = () => STYLES[style].deal(sea, random);
    return several(players, () => remarkOn(deal(), several(3, deal), sea));
  };

  it("tells an old fleet from a turned one, and from one with a ship moved", () => {
    const turned = imageOfLayout(fleet, symmetriesOf(10)[3]);
    const moved = parseFleet(SEA_FLEET.replace("J5", "J9"), sea);
    const remarks = [[], [turned, fleet], [turned], [moved]].map((past) =>
      remarkOn(fleet, past, sea)
    );
    assertEquals(remarks.map(({ kind }) => kind), ["first", "same", "turned", "unmoved"]);
    assertEquals(remarks[3].count, 9);
  });

  for (const [style, kind] of Object.entries({ edge: "border", centre: "centre" })) {
    it(`counts the ships of a player who keeps to the ${kind}`, () => {
      assertEquals(remarksOn(style, 1), [{ kind, fleets: 4, count: 40, ships: 40 }]);
    });
  }

  it("notices a habit that it has no name for", () => {
    assertEquals(remarksOn("corners", 1)[0].kind, "waters");
  });

  it("seldom sees a habit where there is none", () => {
    assert(remarksOn("uniform", 60).filter(({ kind }) => kind !== "nothing").length <= 3);
  });
});
