import { assert, assertAlmostEquals, assertEquals, assertNotEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { parseFleet } from "../../../game/fleet.ts";
import { CELLS, parseCell } from "../../../game/grid.ts";
import { countWays } from "../../../game/practice/count.ts";
import { dealExercise, parseSet } from "../../../game/practice/exercise.ts";
import { nextUntried, progressOf } from "../../../game/practice/progress.ts";
import { LADDER } from "../../../game/practice/stages.ts";
import { RULE_SETS } from "../../../game/rules.ts";
import { formatBerth } from "../../../game/ship.ts";
import { ownRules } from "../../../game/variants/own.ts";
import { cellsMarked, strike, unchartedWaters } from "../../../game/waters.ts";
import { finish } from "../../support/finish.ts";
import { cells, chancesByListing } from "../ai/boards.ts";

const NUMBERS = LADDER.map((_, index) => index + 1);
const pond = (ships, touching = false) => ownRules(RULE_SETS.sea, { size: 6, ships, touching });

describe("counting the ways", () => {
  for (
    const [ships, touching, ways, corner] of [
      [[3], false, 48, 2],
      [[1, 1], true, 36 * 35 / 2, 35],
      // Less the 110 pairs of cells that share a side or a corner.
      [[1, 1], false, 36 * 35 / 2 - 110, 32],
    ]
  ) {
    it(`finds ${ways} for the ships ${ships} on an empty 6 x 6`, () => {
      const rules = pond(ships, touching);
      const count = finish(countWays(unchartedWaters(rules), rules));
      assertEquals([count.ways, count.covering[0], count.listed], [ways, corner, []]);
    });
  }

  it("lists only the ways that explain the hits and the misses", () => {
    const rules = pond([3]);
    const waters = cells("B2 D2").reduce(
      (before, cell) => strike(before, cell, parseFleet("B1-B3", rules), rules).waters,
      unchartedWaters(rules),
    );
    const { listed, covering } = finish(countWays(waters, rules));
    assertEquals(listed.flat().map(formatBerth), ["A2-C2", "B1-B3", "B2-B4"]);
    assertEquals(covering[parseCell("B3")], 2);
  });
});

describe("a practice set", () => {
  const deal = (set, number) => finish(dealExercise(set, number));
  const exercises = ["7A", "MONDAY"].flatMap((set) => NUMBERS.map((number) => deal(set, number)));

  it("has the counts that a plain listing of the layouts gives", () => {
    for (const { waters, rules, count: { ways, covering } } of exercises) {
      const truth = chancesByListing(waters, rules);
      for (const cell of cellsMarked(waters, "unknown")) {
        assertAlmostEquals(covering[cell] / ways, truth[cell], 1e-12);
      }
    }
  });

  it("has few right cells, none certain, and lists the ways until its last stage", () => {
    for (const { stage, waters, count: { ways, covering, listed }, right } of exercises) {
      const others = cellsMarked(waters, "unknown").filter((cell) => !right.includes(cell));
      assert(right.length >= 1 && right.length <= 5 && covering[right[0]] < ways);
      assert(others.every((cell) => covering[cell] < covering[right.at(-1)]));
      assertEquals(listed.length, stage.name === "real" ? 0 : ways);
      if (listed.length === 0) continue;
      assertEquals(
        covering,
        CELLS.map((cell) => listed.flat(2).filter((at) => at === cell).length),
      );
    }
  });

  it("follows from its name alone", () => {
    assertEquals(deal(parseSet("7-a"), 5), exercises[4]);
    assertNotEquals(deal("7B", 5).waters, exercises[4].waters);
    for (const typed of ["", "é", "A".repeat(17)]) assertEquals(parseSet(typed).code, "bad-field");
  });
});

describe("progress", () => {
  const tries = (solved, missed = []) =>
    [...solved, ...missed].map((number) => ({ number, cell: 0, solved: solved.includes(number) }));

  it("names the hardest stage that was solved, not the hardest that was tried", () => {
    assertEquals(progressOf(tries([1, 9], [20])), { tried: 3, solved: 2, stage: 3 });
    assertEquals(progressOf([]), { tried: 0, solved: 0, stage: null });
  });

  it("goes on to the next position, then back for those passed over", () => {
    assertEquals(nextUntried(tries([1, 5, 6]), 5), 7);
    assertEquals(nextUntried(tries([1, 20]), 20), 2);
    assertEquals(nextUntried(tries(NUMBERS), 20), undefined);
  });
});
