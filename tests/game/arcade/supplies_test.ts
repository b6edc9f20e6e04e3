import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import {
  CENTRE,
  COLUMNS,
  isMissed,
  nextToCatch,
  pause,
  READY,
  resume,
  ROW,
  steer,
  tick,
} from "../../../game/arcade/supplies.ts";
import { seededRandom } from "../../../game/random.ts";

const supply = (column, row, pace = ROW) => ({ id: 0, column, depth: row * ROW, pace });

/** A game with these supplies in the air and no more to come. */
const falling = (...supplies) => ({ ...resume(READY), supplies, nextReleaseAt: Infinity });

function ticked(drop, ticks = 1, random = seededRandom(1)) {
  for (let count = 0; count < ticks; count++) drop = tick(drop, random);
  return drop;
}

describe("the supply drop", () => {
  for (
    const [offset, row, caught] of [
      [0, 68, false],
      [0, 69, true],
      [-1, 69, true],
      [1, 70, true],
      [2, 69, false],
      [-2, 70, false],
      [0, 71, false],
    ]
  ) {
    it(`${caught ? "catches" : "leaves"} a supply ${offset} columns off on row ${row}`, () => {
      const { score, supplies } = ticked(falling(supply(CENTRE + offset, row - 1)));
      assertEquals([score, supplies.length], caught ? [1, 0] : [0, 1]);
    });
  }

  it("turns a supply red from row 71", () => {
    assertEquals([70.99, 71].map((row) => isMissed(supply(0, row))), [false, true]);
  });

  it("skips no row at any speed", () => {
    const property = fc.property(fc.integer({ min: 20, max: 9000 }), (pace) => {
      const { score, lives } = ticked(falling(supply(CENTRE, 0, pace)), 400);
      assertEquals([score, lives], [1, 3]);
    });
    return fc.assert(property, { seed: 1 });
  });

  it("takes one life at row 80 however many arrive, clears the sky and waits", () => {
    const before = ticked({ ...falling(supply(0, 78), supply(1, 78), supply(5, 9)), catcher: 14 });
    assertEquals(before.lives, 3);
    const { phase, lives, supplies, catcher } = ticked(before, 50);
    assertEquals([phase, lives, supplies, catcher], ["waiting", 2, [], CENTRE]);
  });

  it("is over for good with the last life", () => {
    const over = ticked({ ...falling(supply(0, 79)), lives: 1 });
    assertEquals([resume(over).phase, over.lives], ["over", 0]);
  });

  it("stands still while paused", () => {
    const paused = pause(steer(falling(supply(0, 10)), 1));
    assertEquals(ticked(steer(paused, -1), 5), paused);
    assertEquals(ticked(resume(paused)).catcher, CENTRE);
  });

  it("moves the catcher a column a tick as far as the edges", () => {
    assertEquals(ticked(steer(falling(), 1), 3).catcher, CENTRE + 3);
    assertEquals(ticked(steer(falling(), 1), 30).catcher, COLUMNS - 1);
    assertEquals(ticked(steer(falling(), -1), 30).catcher, 0);
  });

  it("moves the catcher once for a tap that falls between two ticks", () => {
    assertEquals(ticked(steer(steer(falling(), -1), 0), 3).catcher, CENTRE - 1);
  });

  it("drops faster as the score rises", () => {
    const paceAt = (score) => ticked({ ...resume(READY), score }).supplies[0].pace;
    assert(paceAt(0) < paceAt(10) && paceAt(10) < paceAt(50));
  });

  it("lets a player who heads for each supply in turn catch them all", () => {
    const property = fc.property(fc.integer(), (seed) => {
      const random = seededRandom(seed);
      let drop = resume(READY);
      for (let count = 0; count < 4000; count++) {
        const target = nextToCatch(drop)?.column ?? drop.catcher;
        drop = tick(steer(drop, Math.sign(target - drop.catcher)), random);
      }
      assertEquals(drop.lives, 3);
      assert(drop.score > 200);
    });
    return fc.assert(property, { seed: 1, numRuns: 40 });
  });
});
