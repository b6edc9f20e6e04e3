import type { Layout } from "../fleet.ts";
import { type Cell, cellsWithin, columnOf, rowOf, SIZE } from "../grid.ts";
import { echoOf } from "../plays/sonar.ts";
import type { Berth } from "../ship.ts";
import type { Waters } from "../waters.ts";

/** Where each cell goes when the board is mirrored or turned. */
export type Symmetry = (cell: Cell) => Cell;

/** The eight of a square board. The first leaves it as it is. */
export function symmetriesOf(size: number): Symmetry[] {
  const flips = [(line: number) => line, (line: number) => size - 1 - line];
  return flips.flatMap((across) =>
    flips.flatMap((down): Symmetry[] => [
      (cell) => down(rowOf(cell)) * SIZE + across(columnOf(cell)),
      (cell) => down(columnOf(cell)) * SIZE + across(rowOf(cell)),
    ])
  );
}

export function imageOf(berth: Berth, symmetry: Symmetry): Berth {
  return berth.map(symmetry).sort((a, b) => a - b) as [Cell, ...Cell[]];
}

export function imageOfLayout(layout: Layout, symmetry: Symmetry): Layout {
  return layout.map(({ kind, cells }) => ({ kind, cells: imageOf(cells, symmetry) }));
}

/** Those that change nothing for the ships afloat, to which a miss and a wreck are all one. */
export function symmetriesKeeping(waters: Waters): Symmetry[] {
  const { marks, size } = waters;
  const heard = echoOf(waters)?.cells ?? [];
  const meanings = marks.map((mark, cell) =>
    heard.includes(cell) ? "heard" : mark === "unknown" || mark === "hit" ? mark : "closed"
  );
  const cells = cellsWithin(size);
  return symmetriesOf(size).filter((symmetry) =>
    cells.every((cell) => meanings[symmetry(cell)] === meanings[cell])
  );
}
