import { type Axes, formatNumber, type Labelling, nameCell, pointOf } from "../../game/axes.ts";
import { shipAt } from "../../game/fleet.ts";
import { type Cell, rowOf } from "../../game/grid.ts";
import type { Play } from "../../game/plays/play.ts";
import type { Waters } from "../../game/waters.ts";
import type { Language } from "../language.ts";
import { say, TEXTS } from "../texts.ts";

export function listCells(cells: readonly Cell[], labelling: Labelling): string {
  return cells.map((cell) => nameCell(cell, labelling)).join(", ");
}

/** A turn in words. `waters` are those that it was taken against, then or at any time since. */
export function tellPlay(
  play: Play,
  name: string,
  waters: Waters,
  language: Language,
  axes?: Axes,
): string {
  const { match: t, game: { ships } } = TEXTS[language];
  const { order, shots } = play;
  const labelling = { axes, size: waters.size };
  const sinkings = shots.filter(({ result }) => result === "sunk")
    .map(({ cell }) => t.sank({ ship: ships[shipAt(waters.sunk, cell)!.kind] }));
  const hits = shots.filter(({ result }) => result !== "miss").map(({ cell }) => cell);
  if (order.type === "shot") {
    const result = sinkings[0] ?? t.results[hits.length > 0 ? "hit" : "miss"];
    return `${t.fired({ name, cell: nameCell(order.cell, labelling) })} ${result}`;
  }
  const deed = order.type === "volley"
    ? t.firedVolley({ name, count: shots.length })
    : say(t.used[order.weapon], {
      name,
      cell: nameCell(order.cell, labelling),
      row: nameRow(order.cell, labelling),
    });
  const result = shots.length === 0
    ? t.heard({ count: waters.sounding!.count })
    : t.hitsAt({ count: hits.length, cells: listCells(hits, labelling) });
  return [deed, result, ...sinkings].join(" ");
}

function nameRow(cell: Cell, labelling: Labelling): string {
  if (!labelling.axes) return String(rowOf(cell) + 1);
  return `y = ${formatNumber(pointOf(cell, labelling)[1])}`;
}
