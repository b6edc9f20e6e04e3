import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import {
  cross,
  FEWEST_CROSSINGS,
  handle,
  ITEMS,
  mealsOf,
  outcomeOf,
  START,
  unguardedBank,
} from "../../../game/arcade/river.ts";
import { Refusal } from "../../../game/refusal.ts";

const apply = (river, move) => move === "cross" ? cross(river) : handle(river, move);
const after = (moves) => moves.split(" ").reduce(apply, START);

const WIN = "sheep cross sheep cross tiger cross tiger sheep cross sheep " +
  "vegetables cross vegetables cross sheep cross sheep";

/** The number of crossings in each solution that repeats no state. */
function solutionsFrom(river, seen = []) {
  const key = JSON.stringify([river.places, river.boat]);
  if (seen.includes(key) || outcomeOf(river) === "lost") return [];
  if (outcomeOf(river) === "won") return [river.crossings];
  return [[], ...ITEMS.map((item) => [item])].flatMap((load) => {
    const next = [...load, "cross", ...load]
      .reduce((now, move) => now instanceof Refusal ? now : apply(now, move), river);
    return next instanceof Refusal ? [] : solutionsFrom(next, [...seen, key]);
  });
}

describe("the river crossing", () => {
  it("has exactly two solutions that repeat no state, of 7 crossings each", () => {
    assertEquals(solutionsFrom(START), [7, 7]);
    assertEquals(FEWEST_CROSSINGS, 7);
  });

  it("is won only when the last item is unloaded", () => {
    assertEquals(outcomeOf(after(WIN.replace(/ sheep$/, ""))), null);
    assertEquals(outcomeOf(after(WIN)), "won");
  });

  for (
    const [moves, bank, meals] of [
      ["tiger cross", "red", ["sheep ate vegetables"]],
      ["vegetables cross", "red", ["tiger ate sheep"]],
      ["cross", "red", ["sheep ate vegetables", "tiger ate sheep"]],
      ["sheep cross sheep cross tiger cross tiger cross", "green", ["tiger ate sheep"]],
    ]
  ) {
    it(`is lost on the ${bank} bank after ${moves}`, () => {
      const river = after(moves);
      assertEquals([outcomeOf(river), unguardedBank(river)], ["lost", bank]);
      assertEquals(mealsOf(river).map(({ eater, eaten }) => `${eater} ate ${eaten}`), meals);
    });
  }

  for (
    const [moves, obstacle] of [
      ["sheep tiger", "boat-full"],
      ["sheep cross tiger", "out-of-reach"],
      ["cross cross", "game-over"],
      ["tiger cross tiger", "game-over"],
      [`${WIN} sheep`, "game-over"],
    ]
  ) {
    it(`answers ${obstacle} to the last of ${moves}`, () =>
      assertEquals(after(moves).code, obstacle));
  }

  it("never has two aboard, and never moves an item straight from bank to bank", () => {
    const property = fc.property(fc.array(fc.constantFrom("cross", ...ITEMS)), (moves) => {
      let river = START;
      for (const move of moves) {
        const next = apply(river, move);
        if (next instanceof Refusal) continue;
        assert(ITEMS.filter((item) => next.places[item] === "aboard").length <= 1);
        for (const item of ITEMS) {
          const ends = [river.places[item], next.places[item]];
          assert(ends[0] === ends[1] || ends.includes("aboard") && ends.includes(river.boat));
        }
        river = next;
      }
    });
    return fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
