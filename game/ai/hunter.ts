import { beside, type Cell, columnOf, rowOf } from "../grid.ts";
import { pick, type Random } from "../random.ts";
import type { Rules } from "../rules.ts";
import { cellsMarked, lengthsAfloat, type Waters } from "../waters.ts";
import { candidates } from "./candidates.ts";
import { bestCell } from "./choice.ts";

/** Hunt and target, as a practised person plays: it sees where a ship fits, and counts nothing. */
export function huntAndTarget(waters: Waters, rules: Rules, random: Random): Cell {
  const wounded = waters.marks.includes("hit");
  return wounded ? target(waters, rules, random) : hunt(waters, rules, random);
}

/** Fires beside a hit, along the longest line of hits that a ship could still lie on. */
function target(waters: Waters, rules: Rules, random: Random): Cell {
  const isHit = (cell: Cell): boolean => waters.marks[cell] === "hit";
  const hitsInLine = waters.marks.map(() => 0);
  for (const { cells } of candidates(waters, rules)) {
    const hits = cells.filter(isHit);
    for (const cell of hits.flatMap(beside).filter((near) => cells.includes(near))) {
      hitsInLine[cell] = Math.max(hitsInLine[cell]!, hits.length);
    }
  }
  return bestCell(waters, (cell) => hitsInLine[cell]!, random);
}

/**
 * A ship of length n crosses every n-th diagonal, so those diagonals are enough to find it.
 * One-cell ships give no such saving and are left until last.
 */
function hunt(waters: Waters, rules: Rules, random: Random): Cell {
  const long = lengthsAfloat(waters, rules).filter((length) => length > 1);
  if (long.length === 0) return pick(cellsMarked(waters, "unknown"), random);
  const spacing = Math.min(...long);
  const fits = new Set<Cell>();
  for (const { cells } of candidates(waters, rules)) {
    if (cells.length > 1) { for (const cell of cells) fits.add(cell); }
  }
  const lattices = Array.from(
    { length: spacing },
    (_, offset) => [...fits].filter((cell) => (rowOf(cell) + columnOf(cell)) % spacing === offset),
  );
  return pick(lattices.reduce((best, next) => next.length < best.length ? next : best), random);
}
