import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { cellOf, nameCell, parsePoints, pointOf, swapped } from "../../game/axes.ts";
import { cellsWithin, parseCell } from "../../game/grid.ts";

const BOARDS = [
  ...[6, 7, 8, 9, 10].map((size) => ({ axes: "xy", size })),
  ...[7, 9].map((size) => ({ axes: "quadrants", size })),
];

describe("axes", () => {
  it("have y upwards, from the corner or from the centre", () => {
    const PLACES = [
      [{ axes: "xy", size: 10 }, "A10", [1, 1]],
      [{ axes: "xy", size: 10 }, "C7", [3, 4]],
      [{ axes: "xy", size: 7 }, "G1", [7, 7]],
      [{ axes: "quadrants", size: 7 }, "D4", [0, 0]],
      [{ axes: "quadrants", size: 7 }, "A1", [-3, 3]],
      [{ axes: "quadrants", size: 9 }, "I9", [4, -4]],
    ];
    for (const [board, name, point] of PLACES) assertEquals(pointOf(parseCell(name), board), point);
  });

  it("read back every cell as they name it, and its twin from (y, x)", () => {
    for (const board of BOARDS) {
      for (const cell of cellsWithin(board.size)) {
        const [[x, y]] = parsePoints(nameCell(cell, board));
        assertEquals([cellOf([x, y], board), cellOf([y, x], board)], [cell, swapped(cell, board)]);
      }
    }
  });

  it("say which number is off the board", () => {
    const FAULTS = [
      [{ axes: "xy", size: 10 }, [0, 5], "x-off-board"],
      [{ axes: "xy", size: 10 }, [10, 11], "y-off-board"],
      [{ axes: "xy", size: 7 }, [8, 1], "x-off-board"],
      [{ axes: "quadrants", size: 7 }, [3, -4], "y-off-board"],
    ];
    for (const [board, point, code] of FAULTS) assertEquals(cellOf(point, board).code, code);
  });
});

describe("typed points", () => {
  const READINGS = [
    [["(3,4)", "3,4", "3;4", " 3 4 ", "[3, 4]", "(3,4", "+3,+4", "（３，４）", "03,04"], [[3, 4]]],
    [["x=3 y=4", "X3Y4", "y = 4, x = 3", "x:3; 4"], [[3, 4]]],
    [["-3,-2", "(−3; –2)", "- 3 , - 2", "-3 -2"], [[-3, -2]]],
    [["-0,0"], [[0, 0]]],
    [["(1,2)(3,4)", "1,2 3,4", "1,2;3,4", "(1;2),\n(3;4)"], [[1, 2], [3, 4]]],
    [["", "()", "34", "3,", "1,2,3", "(1,2,3)(4)", "3-2", "3.5,2", "x=1 x=2"], undefined],
    [["B7", "3,4 please", "--3,4", "123456,1", "1e1,2"], undefined],
  ];
  for (const [texts, points] of READINGS) {
    it(`${texts.slice(0, 3).join(" and ")} are ${JSON.stringify(points) ?? "none"}`, () => {
      for (const text of texts) assertEquals(parsePoints(text), points, text);
    });
  }

  it("are read however they are spaced", () => {
    const gap = fc.string({ unit: fc.constantFrom(" ", "\t", "\u00a0"), maxLength: 3 });
    const number = fc.integer({ min: -10, max: 10 });
    const gaps = fc.array(gap, { minLength: 8, maxLength: 8 });
    const property = fc.property(
      number,
      number,
      fc.constantFrom(",", ";"),
      gaps,
      (x, y, comma, gaps) => {
        const [signX, signY] = [x, y].map((value) => value < 0 ? "-" : "");
        const parts = ["(", signX, Math.abs(x), comma, signY, Math.abs(y), ")", ""];
        assertEquals(parsePoints(parts.map((part, at) => gaps[at] + part).join("")), [[x, y]]);
      },
    );
    return fc.assert(property, { seed: 1 });
  });
});
