import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { heatMap } from "../../../game/ai/heat.ts";
import { parseFleet } from "../../../game/fleet.ts";
import { AVERAGE_MISSES, averageMisses, missesToSink } from "../../../game/hiding.ts";
import { reviewMatch } from "../../../game/review.ts";
import { RULE_SETS } from "../../../game/rules.ts";
import { ownRules } from "../../../game/variants/own.ts";
import { UNCHARTED } from "../../../game/waters.ts";
import { finished, names, played, ROWS } from "./matches.ts";

const { salvo, arsenal, quick } = RULE_SETS;

function review(rules, script, fleet = ROWS) {
  const { shots, specials } = played(rules, script, fleet).position;
  const fleets = [fleet, fleet].map((text) => parseFleet(text, rules));
  return finished(reviewMatch(rules, fleets, shots, specials));
}

describe("the review of a volley", () => {
  const { shots, plays, players } = review(salvo, "A1 B1 E5 F6 J10, E5 F5 E6 F6 E4");

  it("grades every shot on what was known before the volley", () => {
    const heat = heatMap(UNCHARTED, salvo);
    assertEquals(shots.map(({ before }) => before), Array(10).fill(UNCHARTED));
    assertEquals(shots.map(({ chance }) => chance), shots.map(({ cell }) => heat[cell]));
  });

  it("sets it against the five likeliest cells, each named once", () => {
    const top = plays[0].heat.toSorted((a, b) => b - a).slice(0, 5);
    assertAlmostEquals(plays[0].bestPromise, top.reduce((sum, chance) => sum + chance));
    assertEquals(new Set(plays[0].best).size, 5);
    assertEquals(players[0].costliest.toSorted(), [0, 1, 4]);
    assert(players[0].accuracy < 0.7 && players[1].accuracy > 0.95);
  });
});

describe("the review of a weapon", () => {
  for (const weapon of arsenal.weapons) {
    it(`prefers a ${weapon} in the middle to one in the corner`, () => {
      const [corner, middle] = review(arsenal, `${weapon} J10, ${weapon} E5`).plays;
      assert(corner.promise < 0.85 * corner.bestPromise);
      assert(middle.promise > 0.95 * middle.bestPromise);
      assertEquals(corner.bestPromise, middle.bestPromise);
    });
  }

  it("expects one hit at most of a torpedo, however far it ran", () => {
    const { plays: [{ promise }], players: [{ luck, costliest }] } = review(arsenal, "torpedo A2");
    assert(promise > 0.5 && promise < 1);
    assertEquals([luck, costliest], [-promise, []]);
  });

  it("knows afterwards what a sonar heard, and counts it in neither accuracy nor luck", () => {
    const { plays, players } = review(arsenal, "sonar A10, sonar J10, A9");
    assertEquals(names(plays[2].before.sounding.cells), "A10 A9 B10 B9");
    assert(plays[2].promise > 0.4);
    assertEquals(players[1], { accuracy: null, luck: 0, costliest: [] });
  });
});

describe("the hiding figure", () => {
  it("has an average that is known for a named rule set, and measured for own rules", () => {
    assertEquals(averageMisses(salvo).next(), { done: true, value: AVERAGE_MISSES.classic });
    const measured = finished(averageMisses({ ...quick, name: "own" }));
    assertAlmostEquals(measured, finished(averageMisses(quick)), 1.5);
  });

  it("is half of the other cells for a lone one-cell ship", () => {
    const rules = ownRules(salvo, { size: 6, ships: [1] });
    assertAlmostEquals(finished(missesToSink(parseFleet("F6", rules), rules)), 17.5, 6);
  });
});
