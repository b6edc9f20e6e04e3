// Reads cells as they were clicked or typed, and names them in refusals as the page does.
import { cellOf, type Labelling, nameCell, parsePoints, swapped } from "../../game/axes.ts";
import { type Cell, isWithin, parseCell, SIZE, splitCells } from "../../game/grid.ts";
import { Refusal, type RefusalCode } from "../../game/refusal.ts";
import { other } from "../../game/seat.ts";
import type { MatchView } from "../../game/view.ts";

const ABOUT_CELLS: readonly RefusalCode[] = [
  "off-board",
  "overlapping",
  "touching",
  "no-ship-there",
  "already-fired",
  "known-water",
  "nothing-in-reach",
];

/** A click sends `B7` whatever the axes, so that is always understood. */
export function cellsIn(text: string, labelling: Labelling): Cell[] | Refusal {
  const points = labelling.axes && parsePoints(text);
  const cells = points?.map((point) => cellOf(point, labelling)) ??
    splitCells(text).map((word) => lettered(word, labelling, text));
  return cells.find((cell) => cell instanceof Refusal) ?? cells as Cell[];
}

export function cellIn(text: string, labelling: Labelling): Cell | Refusal {
  const points = labelling.axes && parsePoints(text);
  return points?.length === 1 ? cellOf(points[0]!, labelling) : lettered(text, labelling, text);
}

function lettered(word: string, { axes, size = SIZE }: Labelling, whole: string): Cell | Refusal {
  const cell = parseCell(word);
  if (cell !== undefined && isWithin(cell, size)) return cell;
  return axes ? new Refusal("bad-point", whole) : new Refusal("bad-cell", word);
}

/** A refusal in the words of a match with axes. `typed` is the cell or cells that were sent. */
export function onAxes(refusal: Refusal, view: MatchView, typed: string): Refusal {
  const { rules } = view.setup;
  if (!rules.axes || !ABOUT_CELLS.includes(refusal.code)) return refusal;
  const detail = refusal.detail.replaceAll("-", " – ")
    .replace(/\b[A-J](?:10|[1-9])\b/g, (name) => nameCell(parseCell(name)!, rules));
  const mayBeSwapped = parsePoints(typed) !== undefined && hasOpenTwin(refusal, view);
  return new Refusal(mayBeSwapped ? "swapped-point" : refusal.code, detail);
}

function hasOpenTwin({ code, detail }: Refusal, { setup, position, seat }: MatchView): boolean {
  if (code !== "already-fired" && code !== "known-water") return false;
  const { marks } = position.sides[other(seat!)].waters;
  return marks[swapped(parseCell(detail)!, setup.rules)] === "unknown";
}
