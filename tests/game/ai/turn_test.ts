import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { onBorderOf } from "../../../game/ai/habits.ts";
import { heatMap } from "../../../game/ai/heat.ts";
import { LEVEL_NAMES, LEVELS } from "../../../game/ai/levels.ts";
import { chooseOrder, chooseTurn } from "../../../game/ai/turn.ts";
import { randomFleet } from "../../../game/deal.ts";
import { parseFleet } from "../../../game/fleet.ts";
import { beside, cellsWithin, parseCell } from "../../../game/grid.ts";
import { sound } from "../../../game/plays/sonar.ts";
import { weaponsLeft } from "../../../game/plays/weapons.ts";
import { pick, seededRandom, shuffled } from "../../../game/random.ts";
import { RULE_SETS } from "../../../game/rules.ts";
import { ownRules } from "../../../game/variants/own.ts";
import { allSunk, strike, UNCHARTED, unchartedWaters } from "../../../game/waters.ts";
import { battleOf } from "../plays/matches.ts";
import { anyOwnRules } from "../variants/any_rules.ts";
import { cells, chancesByListing, CLASSIC_FLEET, watersAfter } from "./boards.ts";

const { quick, salvo, arsenal } = RULE_SETS;
const fleet = parseFleet(CLASSIC_FLEET, arsenal);

function selfPlay(level, rules, random) {
  let match = battleOf(rules, [level.hide(rules, random), level.hide(rules, random)]);
  while (match.position.turn !== null) {
    const event = chooseTurn(level, match.position, match.position.turn, rules, random);
    match = match.after([event]);
    assertEquals(match.code, undefined, JSON.stringify(event));
  }
  return match.position;
}

for (const name of LEVEL_NAMES) {
  const level = LEVELS[name];

  describe(`${name}'s turns`, () => {
    it("finish a match under every named rule set", () => {
      for (const rules of [quick, salvo, arsenal]) {
        assertEquals(selfPlay(level, rules, seededRandom(1)).outcome.reason, "sunk");
      }
    });

    it("finish a match under own rules", () =>
      fc.assert(
        fc.property(anyOwnRules, fc.integer(), (rules, seed) => {
          assertEquals(selfPlay(level, rules, seededRandom(seed)).outcome.reason, "sunk");
        }),
        { seed: 1, numRuns: 10 },
      ));

    it("use every weapon", () => {
      const position = selfPlay(level, arsenal, seededRandom(2));
      const [first, second] = [0, 1].map((seat) => weaponsLeft(position, seat, arsenal));
      assertEquals(first.filter((weapon) => second.includes(weapon)), []);
    });

    if (name === "cadet") return;

    it("fire where the sonar heard a ship", () => {
      const waters = sound(UNCHARTED, parseCell("J10"), fleet);
      assert(waters.sounding.cells.includes(level.aim(waters, arsenal, seededRandom(1))));
    });

    if (LEVEL_NAMES.indexOf(name) < LEVEL_NAMES.indexOf("hunter")) return;

    it("follow a hit with part of a volley", () => {
      const waters = watersAfter(cells("B8"), fleet, salvo);
      const order = chooseOrder(level, waters, { shots: 5, weapons: [] }, salvo, seededRandom(1));
      assert(order.cells.filter((cell) => beside(parseCell("B8")).includes(cell)).length >= 2);
    });

    it("spread an opening volley", () => {
      const volley = level.volley(UNCHARTED, salvo, 5, seededRandom(1));
      assertEquals(volley.flatMap(beside).filter((cell) => volley.includes(cell)), []);
    });

    it("fire where the sonar heard a ship, and waste no weapon on it", () => {
      const waters = sound(UNCHARTED, parseCell("J10"), fleet);
      const means = { shots: 1, weapons: ["torpedo"] };
      const { type, cell } = chooseOrder(level, waters, means, arsenal, seededRandom(1));
      assert(type === "shot" && waters.sounding.cells.includes(cell));
    });
  });
}

describe("admiral's gambles", () => {
  it("put the whole fleet on the border about half of the time, and seldom under classic", () => {
    const share = (rules) => {
      const random = seededRandom(1);
      const fleets = Array.from({ length: 200 }, () => LEVELS.admiral.hide(rules, random));
      return fleets.filter((ships) => ships.every((ship) => ship.cells.some(onBorderOf(10))))
        .length /
        200;
    };
    for (const rules of [salvo, arsenal]) assertAlmostEquals(share(rules), 0.5, 0.12);
    assert(share(RULE_SETS.classic) < 0.1);
  });
});

describe("the heat map after a sonar", () => {
  it("agrees with a plain listing of the layouts, whatever is fired before and after", () =>
    fc.assert(
      fc.property(fc.boolean(), fc.nat(8), fc.integer(), (touching, later, seed) => {
        const rules = ownRules(arsenal, { size: 6, ships: [3, 2, 2], touching });
        const random = seededRandom(seed);
        const ships = randomFleet(rules, random);
        const fire = (waters, cell) => strike(waters, cell, ships, rules).waters ?? waters;
        const order = shuffled(cellsWithin(6), random);
        const before = order.slice(0, 8).reduce(fire, unchartedWaters(rules));
        const waters = order.slice(8, 8 + later).reduce(
          fire,
          sound(before, pick(order, random), ships),
        );
        fc.pre(!allSunk(waters, rules));
        const heat = heatMap(waters, rules);
        chancesByListing(waters, rules).forEach((truth, cell) =>
          assertAlmostEquals(heat[cell], truth, truth === 0 ? 0 : 0.03)
        );
      }),
      { seed: 1, numRuns: 40 },
    ));

  it("holds exactly the count in the cells sounded", () => {
    for (const cell of cells("D4 G4 J10 B7")) {
      const waters = sound(UNCHARTED, cell, fleet);
      const heat = heatMap(waters, arsenal);
      const { cells: sounded, count } = waters.sounding;
      assertAlmostEquals(sounded.reduce((sum, each) => sum + heat[each], 0), count);
    }
  });
});
