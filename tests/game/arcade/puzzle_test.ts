import { assert, assertEquals, assertFalse } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import {
  deal,
  DIRECTIONS,
  GOAL,
  isGoal,
  isRanked,
  isSolvable,
  shuffle,
  slide,
  stop,
  tileGoing,
  TILES,
  UNTOUCHED,
  withHint,
} from "../../../game/arcade/puzzle.ts";
import { seededRandom } from "../../../game/random.ts";
import { solutionOf, solver } from "./solving.ts";

const boardOf = (text) => [...text.replaceAll(" ", "").replace("_", "0")].map(Number);
const playing = (text) => ({ ...UNTOUCHED, phase: "playing", board: boardOf(text) });

function* arrangements(items) {
  if (items.length === 0) yield [];
  for (const item of items) {
    for (const rest of arrangements(items.filter((other) => other !== item))) yield [item, ...rest];
  }
}

describe("the sliding puzzle", () => {
  for (
    const [board, movable] of [
      ["123 4_5 678", [2, 4, 5, 7]],
      ["_12 345 678", [1, 3]],
      ["12_ 345 678", [2, 5]],
      ["123 _45 678", [1, 4, 6]],
      ["123 456 _78", [4, 7]],
    ]
  ) {
    it(`slides only ${movable.join(", ")} on ${board}`, () => {
      const puzzle = playing(board);
      assertEquals(TILES.filter((tile) => slide(puzzle, tile) !== puzzle), movable);
    });
  }

  it("names the tile that goes each way", () => {
    assertEquals(DIRECTIONS.map((way) => tileGoing(boardOf("123 4_5 678"), way)), [7, 2, 5, 4]);
  });

  it("counts a move, and is won by the one that reaches the goal", () => {
    const nearly = slide(playing("123 456 _78"), 7);
    assertEquals(nearly, { ...playing("123 456 7_8"), moves: 1 });
    assertEquals(slide(nearly, 8), { ...UNTOUCHED, phase: "solved", moves: 2 });
  });

  it("locks the tiles before a shuffle, during it and after a win", () => {
    for (const phase of ["idle", "shuffling", "solved"]) {
      const puzzle = { ...playing("123 456 7_8"), phase };
      assertEquals(slide(puzzle, 8), puzzle);
      assertEquals(withHint(puzzle, 8), puzzle);
    }
  });

  it("deals again when the shuffle comes out as the goal", () => {
    const later = seededRandom(1);
    let draws = 0;
    assertFalse(isGoal(deal(() => draws++ < GOAL.length - 1 ? 0.999 : later())));
  });

  it("deals boards that the hints solve in exactly the fewest moves", () => {
    const property = fc.property(fc.integer(), (seed) => {
      const dealt = shuffle(seededRandom(seed));
      const start = stop(dealt, solver.fewestMoves(dealt.board));
      const end = solutionOf(start.board).reduce(slide, start);
      assertEquals([end.phase, end.moves], ["solved", start.fewest]);
    });
    return fc.assert(property, { seed: 1 });
  });

  it("ranks a run only if it needs 20 moves and never had a hint", () => {
    const hard = { ...playing("123 4_5 678"), fewest: 20 };
    assert(isRanked(hard));
    assertFalse(isRanked({ ...hard, fewest: 19 }));
    assertFalse(isRanked(slide(withHint(hard, 5), 5)));
  });
});

describe("the solver", () => {
  it("reaches the 181,440 boards of even parity, of which the hardest need 31 moves", () => {
    let [solvable, hardest] = [0, 0];
    for (const board of arrangements(GOAL)) {
      const fewest = solver.fewestMoves(board);
      assert(Number.isFinite(fewest) === isSolvable(board));
      if (Number.isFinite(fewest)) [solvable, hardest] = [solvable + 1, Math.max(hardest, fewest)];
    }
    assertEquals([solvable, hardest], [181_440, 31]);
    assertEquals(solver.fewestMoves(boardOf("867 254 3_1")), 31);
  });
});
