import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { newQueue, nextQueue } from "../../../game/questions/deck.ts";
import { seededRandom } from "../../../game/random.ts";

/** Holds `check` to the places that are asked, for any run of right and wrong answers. */
function forAnyRun(fewest, check) {
  const runs = fc.array(fc.boolean(), { maxLength: 60, size: "max" });
  const property = fc.property(fc.integer({ min: fewest, max: 9 }), runs, (size, rights) => {
    const random = seededRandom(size);
    let queue = newQueue(size, random);
    const asked = rights.map((wasRight) => {
      const [place] = queue;
      queue = nextQueue(queue, wasRight, size, random);
      return place;
    });
    check(asked, rights, size);
  });
  return fc.assert(property, { seed: 1, numRuns: 300 });
}

describe("a player's order of questions", () => {
  it("never runs out, even in a set of one", () =>
    forAnyRun(1, (asked, _, size) => assert(asked.every((place) => place >= 0 && place < size))));

  it("brings a missed question back three questions later", () =>
    forAnyRun(3, (asked, rights) => {
      for (let at = 0; at + 3 < asked.length; at++) {
        if (!rights[at]) assertEquals(asked.indexOf(asked[at], at + 1), at + 3);
      }
    }));

  it("repeats no right one until all have been asked", () =>
    forAnyRun(1, (asked, rights, size) => {
      for (const [at, place] of asked.entries()) {
        const again = asked.indexOf(place, at + 1);
        if (rights[at] && again > 0) assertEquals(new Set(asked.slice(0, again)).size, size);
      }
    }));
});
