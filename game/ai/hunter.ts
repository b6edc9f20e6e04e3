import { beside, type Cell, columnOf, rowOf } from "../grid.ts";
import type { WeaponOrder } from "../plays/play.ts";
import { echoOf } from "../plays/sonar.ts";
import { pick, type Random, shuffled } from "../random.ts";
import type { Rules, Weapon } from "../rules.ts";
import { cellsMarked, lengthsAfloat, type Waters } from "../waters.ts";
import { candidates } from "./candidates.ts";
import { best, bestCell } from "./choice.ts";
import { targetsFor } from "./forecast.ts";

/** Hunt and target, as a practised person plays: it sees where a ship fits, and counts nothing. */
export function huntAndTarget(waters: Waters, rules: Rules, random: Random): Cell {
  if (!waters.marks.includes("hit")) return pick(huntingGround(waters, rules), random);
  const lines = hitsInLine(waters, rules);
  return bestCell(waters, (cell) => lines[cell]!, random);
}

/** The cells beside hits, longest line first, and the rest of the volley on the hunt. */
export function huntInVolleys(waters: Waters, rules: Rules, shots: number, random: Random): Cell[] {
  const lines = hitsInLine(waters, rules);
  const ground = huntingGround(waters, rules);
  const rank = (cell: Cell): number => 2 * lines[cell]! + Number(ground.includes(cell));
  return shuffled(cellsMarked(waters, "unknown"), random)
    .sort((a, b) => rank(b) - rank(a))
    .slice(0, shots);
}

/** Keeps its weapons for the hunt, and uses each where it covers most of the cells to search. */
export function armForTheHunt(
  waters: Waters,
  rules: Rules,
  weapons: readonly Weapon[],
  random: Random,
): WeaponOrder | undefined {
  if (waters.marks.includes("hit") || echoOf(waters)?.count) return undefined;
  const ground = new Set(huntingGround(waters, rules));
  const uses = weapons.flatMap((weapon) =>
    targetsFor(weapon, waters, rules).map(({ cell, reach }) => ({
      order: { type: "weapon", weapon, cell } as const,
      covered: reach.filter((near) => ground.has(near)).length,
    }))
  );
  const { order, covered } = best(uses, (use) => use.covered, random);
  return covered > 1 ? order : undefined;
}

/** For each cell beside a hit, the longest line of hits that a ship there could still lie on. */
function hitsInLine(waters: Waters, rules: Rules): number[] {
  const isHit = (cell: Cell): boolean => waters.marks[cell] === "hit";
  const lines = waters.marks.map(() => 0);
  for (const { cells } of candidates(waters, rules)) {
    const hits = cells.filter(isHit);
    for (const cell of hits.flatMap(beside).filter((near) => cells.includes(near))) {
      lines[cell] = Math.max(lines[cell]!, hits.length);
    }
  }
  return lines;
}

/**
 * Where the sonar heard a ship, if it did. Otherwise, a ship of length n crosses every n-th
 * diagonal, so those are enough to find it. One-cell ships give no such saving and come last.
 */
function huntingGround(waters: Waters, rules: Rules): readonly Cell[] {
  const echo = echoOf(waters);
  if (echo?.count) return echo.cells;
  const long = lengthsAfloat(waters, rules).filter((length) => length > 1);
  if (long.length === 0) {
    return cellsMarked(waters, "unknown").filter((cell) => !echo?.cells.includes(cell));
  }
  const spacing = Math.min(...long);
  const fits = new Set<Cell>();
  for (const { cells } of candidates(waters, rules)) {
    if (cells.length > 1) { for (const cell of cells) fits.add(cell); }
  }
  const lattices = Array.from(
    { length: spacing },
    (_, offset) => [...fits].filter((cell) => (rowOf(cell) + columnOf(cell)) % spacing === offset),
  );
  return lattices.reduce((fewest, next) => next.length < fewest.length ? next : fewest);
}
