import { assert, assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { parseFleet } from "../../game/fleet.ts";
import { parseCell } from "../../game/grid.ts";
import { AVERAGE_MISSES, missesToSink } from "../../game/hiding.ts";
import { reviewMatch } from "../../game/review.ts";
import { missesToSave } from "../../game/review_lesson.ts";
import { RULE_SETS } from "../../game/rules.ts";
import { UNCHARTED } from "../../game/waters.ts";
import { CLASSIC_FLEET, SEA_FLEET } from "./ai/boards.ts";

const { sea, classic } = RULE_SETS;

function finish(work) {
  for (let pauses = 0;; pauses++) {
    const { done, value } = work.next();
    if (done) return { value, pauses };
  }
}

function review(rules, fleets, shots) {
  const { value, pauses } = finish(
    reviewMatch(rules, fleets.map((text) => parseFleet(text, rules)), shots),
  );
  return { ...value, pauses };
}

const shot = (seat, cell, result) => ({ seat, target: 1 - seat, cell: parseCell(cell), result });

describe("a review", () => {
  const TARGET = "A1-E1 A3-D3 A5-C5 A7-C7 A9-B9";
  const SHOTS = [
    shot(0, "A1", "hit"),
    shot(1, "E5", "miss"),
    shot(0, "J10", "miss"),
    shot(0, "B1", "hit"),
    shot(0, "J1", "miss"),
    shot(0, "C1", "hit"),
    shot(0, "F6", "miss"),
  ];
  const played = review(classic, [CLASSIC_FLEET, TARGET], SHOTS);
  const { shots, players } = played;

  it("shows each shot with the target's waters as they were before it", () => {
    assertEquals(
      shots.map(({ seat, target, cell, result }) => ({ seat, target, cell, result })),
      SHOTS,
    );
    assertEquals(shots[1].before, UNCHARTED);
    assertEquals(shots[2].before.marks, UNCHARTED.marks.with(0, "hit"));
  });

  it("names the best cell and the chance of the one chosen", () => {
    const { best, bestChance, chance, heat } = shots[4];
    assertEquals(best, parseCell("C1"));
    assertEquals([bestChance, chance], [heat[best], heat[parseCell("J1")]]);
    assertEquals(shots[5].best, shots[5].cell);
  });

  it("tells accuracy from luck", () => {
    // A miss in the middle was a good shot; a hit in the corner was a poor one.
    assert(players[1].accuracy > 0.95 && players[0].accuracy < 0.6);
    assertAlmostEquals(players[1].luck, -shots[1].chance);
    assert(players[0].luck > 1);
  });

  it("lists the three costliest shots, worst first, and none that was as good as the best", () => {
    assertEquals(players[0].costliest, [4, 6, 2]);
    assertEquals(players[1].costliest, []);
  });

  it("counts the chance that was given away as misses to save, up to the misses made", () => {
    const givenAway = shots.filter(({ seat }) => seat === 0)
      .reduce((sum, { chance, bestChance }) => sum + bestChance - chance, 0);
    assertAlmostEquals(missesToSave(played, 0, classic), givenAway);
    assert(givenAway > 2 && missesToSave(played, 1, classic) < 0.01);
    const lucky = review(classic, [CLASSIC_FLEET, TARGET], SHOTS.slice(0, 1));
    assertEquals(missesToSave(lucky, 0, classic), 0);
  });

  it("grades the same whatever the ships that were not hit", () => {
    const moved = review(classic, [CLASSIC_FLEET, "A1-E1 H2-H5 A4-C4 E8-G8 C9-C10"], SHOTS);
    assertEquals(moved.shots, shots);
  });

  it("is the same each time, and pauses after every shot that it weighs", () => {
    assertEquals(review(classic, [CLASSIC_FLEET, TARGET], SHOTS), played);
    assertEquals(played.pauses, SHOTS.length);
  });

  it("has no verdict on a player who never fired", () => {
    const [first] = review(sea, [SEA_FLEET, SEA_FLEET], []).players;
    assertEquals(first, { accuracy: null, luck: 0, costliest: [] });
  });

  it("rates a packed fleet as better hidden than the average, and than a plain one", () => {
    const misses = (text) => finish(missesToSink(parseFleet(text, sea), sea));
    const packed = misses("A1-A4 A6-A7 A9-A10 C1-C3 C5-C7 C9-C10 F2 I4 G7 I9");
    assert(packed.value > AVERAGE_MISSES.sea + 3 && packed.pauses > 500);
    assert(misses(SEA_FLEET).value < packed.value);
  });

  it("throws on shots that could not have been played", () => {
    const twice = [shot(0, "J10", "miss"), shot(0, "J10", "miss")];
    assertThrows(() => review(classic, [CLASSIC_FLEET, TARGET], twice), Error, "J10");
  });
});
