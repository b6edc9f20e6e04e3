import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { pairUp } from "../../game/pairing.ts";
import { ratingGain } from "../../game/rating.ts";
import { standings } from "../../game/tournament.ts";

const result = (player, verdict, more) => {
  const points = { win: 2, draw: 1 }[verdict] ?? 0;
  return { player, verdict, points, counts: true, score: 0, misses: 0, ...more };
};
const free = (id, lastOpponent, waitedMs = 0) => ({ id, lastOpponent, waitedMs });

describe("standings", () => {
  it("add up the results that count", () => {
    const [row] = standings([1], [
      result(1, "win"),
      result(1, "draw"),
      result(1, "loss"),
      result(1, "win", { points: 1 }),
      result(1, "draw", { points: 0.5 }),
      result(1, "win", { score: 90, counts: false }),
    ]);
    assertEquals([row.points, row.wins, row.draws, row.losses, row.score], [4.5, 2, 2, 1, 0]);
  });

  it("break ties by wins, then score, then fewer misses, and otherwise share the rank", () => {
    const table = standings([1, 2, 3, 4, 5, 6], [
      result(1, "draw", { score: 190 }),
      result(1, "draw"),
      result(2, "win", { score: 100, misses: 9 }),
      result(3, "win", { score: 100, misses: 9 }),
      result(4, "win", { score: 100, misses: 8 }),
      result(5, "win", { score: 110, misses: 50 }),
    ]);
    assertEquals(
      table.map(({ player, rank }) => `${rank}:${player}`).join(" "),
      "1:5 2:4 3:2 3:3 5:1 6:6",
    );
  });
});

describe("pairing", () => {
  const CASES = [
    ["joins neighbours", [free(1), free(2), free(3), free(4)], true, [[1, 2], [3, 4]], []],
    ["avoids a repeat", [free(1, 2), free(2, 1), free(3)], true, [[1, 3]], []],
    ["swaps to avoid one", [free(1), free(2), free(3, 4), free(4, 3)], true, [[1, 3], [2, 4]], []],
    ["waits for a third", [free(1, 2, 9000), free(2, 1, 9000)], true, [], []],
    ["but not for long", [free(1, 2, 10_000), free(2, 1, 10_000)], true, [[1, 2]], []],
    ["nor when none can come", [free(1, 2), free(2, 1)], false, [[1, 2]], []],
    [
      "serves the winner of a walkover first",
      [free(1), free(2), { ...free(3), goesFirst: true }],
      true,
      [[3, 1]],
      [],
    ],
    ["leaves the odd one to wait", [free(1, undefined, 19_000)], true, [], []],
    ["and then to the computer", [free(1, undefined, 20_000)], true, [], [1]],
  ];
  for (const [behaviour, players, othersPlaying, pairs, againstComputer] of CASES) {
    it(behaviour, () => assertEquals(pairUp(players, othersPlaying), { pairs, againstComputer }));
  }

  it("pairs all but one, each once and none with their last opponent, among three or more", () => {
    const orders = fc.integer({ min: 3, max: 14 }).chain((count) =>
      fc.shuffledSubarray([...Array(14).keys()], { minLength: count, maxLength: count })
    );
    return fc.assert(
      fc.property(orders, (ids) => {
        const { pairs } = pairUp(ids.map((id) => free(id, id ^ 1)), true);
        assertEquals(new Set(pairs.flat()).size, ids.length - ids.length % 2);
        assert(pairs.every(([a, b]) => (a ^ 1) !== b));
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe("Elo", () => {
  const CASES = [[1200, 1200, 1, 16], [1200, 1600, 1, 29], [1600, 1200, 1, 3], [
    1600,
    1200,
    0.5,
    -13,
  ]];
  for (const [rating, opponent, earned, gain] of CASES) {
    it(`gives ${gain} to ${rating} for ${earned} against ${opponent}`, () => {
      assertEquals(ratingGain(rating, opponent, earned), gain);
    });
  }
});
