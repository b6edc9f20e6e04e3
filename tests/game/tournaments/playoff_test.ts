import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { isDecided, placesIn, reopened, tiesOf } from "../../../game/tournaments/playoff.ts";
import { podiumOf } from "../../../game/tournaments/podium.ts";

const seedsUpTo = (size) => Array.from({ length: size }, (_, index) => index + 1);

/** Plays every tie. `verdictOf` gives the verdict of its first player. */
function playedOut(size, verdictOf) {
  const [playoff, results] = [{ seeds: seedsUpTo(size), matches: {} }, []];
  for (let tie; (tie = tiesOf(playoff, results).find(({ decision }) => !decision));) {
    const code = playoff.matches[tie.number] = `M${tie.number}`;
    const verdict = verdictOf(tie);
    const verdicts = [verdict, { win: "loss", loss: "win" }[verdict] ?? verdict];
    results.push(
      ...tie.players.map((player, at) => ({
        code,
        player,
        verdict: verdicts[at],
        score: 0,
        endedAt: 0,
      })),
    );
  }
  return tiesOf(playoff, results);
}

describe("a play-off", () => {
  for (const [size, pairs] of [[2, "1,2"], [4, "1,4 2,3"], [8, "1,8 4,5 2,7 3,6"]]) {
    it(`of ${size} begins with ${pairs}`, () => {
      const ready = tiesOf({ seeds: seedsUpTo(size), matches: {} }, []).filter(({ players }) =>
        players[0]
      );
      assertEquals(ready.map(({ players }) => players).join(" "), pairs);
    });
  }

  for (const verdict of ["draw", "void"]) {
    it(`gives a ${verdict} to the higher seed, wherever in the bracket they stand`, () => {
      const ties = playedOut(4, ({ number }) => number === 2 ? "loss" : verdict);
      assertEquals(ties.map(({ decision }) => [decision.winner, decision.by === "seed"]), [[
        4,
        false,
      ], [
        2,
        true,
      ], [2, true]]);
    });
  }

  it("places everyone once, whatever the results", () =>
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom("win", "loss", "draw", "void"), { minLength: 8 }),
        (verdicts) => {
          const ties = playedOut(8, ({ number }) => verdicts[number]);
          assert(isDecided(ties));
          assertEquals([...placesIn(ties).values()], [1, 2, 3, 3, 5, 5, 5, 5]);
        },
      ),
      { seed: 17 },
    ));

  it("plays again all that followed from a reopened tie", () => {
    const playoff = { matches: { 7: "A", 6: "B", 3: "C", 2: "D" }, byes: { 1: 4 } };
    assertEquals(reopened(playoff, 7), { matches: { 6: "B", 2: "D" }, byes: {} });
  });

  it("decides the podium, and a lone final leaves third place to the standings", () => {
    const standings = seedsUpTo(5).map((player) => ({ player, rank: player, points: 9 - player }));
    const podium = (
      ties,
      removed,
    ) => [...podiumOf({ standings, ties, entries: new Map([[removed, "removed"]]) })];
    assertEquals(podium([], 1), [[1, [2]], [2, [3]], [3, [4]]]);
    assertEquals(podium(playedOut(2, () => "loss"), 2), [[1, [1]], [2, [3]]]);
    assertEquals(podium([]), [[1, [1]], [2, [2]], [3, [3]]]);
    assertEquals(podium(playedOut(2, () => "loss")), [[1, [2]], [2, [1]], [3, [3]]]);
    assertEquals(podium(playedOut(4, () => "loss")), [[1, [3]], [2, [4]], [3, [2, 1]]]);
  });
});
