import { type Cell, cellsWithin, columnOf, formatCell, rowOf } from "../../game/grid.ts";
import type { Exercise } from "../../game/practice/exercise.ts";
import { formatBerth } from "../../game/ship.ts";
import type { Language } from "../language.ts";
import { template } from "../template.ts";
import { TEXTS } from "../texts.ts";
import source from "./ways.eta" with { type: "text" };

const ways = template<{
  caption: string;
  legend: string;
  size: number;
  closed: string;
  target: string;
  ways: { ships: { name: string; covers: boolean }[]; hull: string; covers: boolean }[];
  shares: [ship: string, ways: string][];
}>(source);

/** A line through the middles of the first and last cell. With round ends, one cell is a dot. */
function stroke(cells: readonly Cell[]): string {
  const middle = (cell: Cell): string => `${columnOf(cell) + 0.5} ${rowOf(cell) + 0.5}`;
  return `M${middle(cells[0]!)}L${middle(cells.at(-1)!)}`;
}

/** Where the best cell's count comes from: every way drawn, or, where they are many, ship by ship. */
export function renderWays(exercise: Exercise, best: Cell, language: Language): string {
  const { waters, rules, count } = exercise;
  const t = TEXTS[language].practice;
  const size = rules.size;
  const facts = { ways: count.ways, cell: formatCell(best) };
  return ways({
    caption: count.listed.length > 0 ? t.everyWay(facts) : t.byShip(facts),
    legend: t.percentages,
    size,
    closed: cellsWithin(size).filter((cell) => waters.marks[cell] === "miss")
      .map((cell) => stroke([cell])).join(""),
    target: stroke([best]),
    ways: count.listed.map((berths) => ({
      ships: berths.map((berth) => ({ name: formatBerth(berth), covers: berth.includes(best) })),
      hull: berths.map(stroke).join(""),
      covers: berths.flat().includes(best),
    })),
    shares: [...count.byLength].map(([length, covering]) => [
      t.shipOf({ length }),
      t.ways({ ways: covering[best]! }),
    ]),
  });
}
