import { shipAt } from "../../game/fleet.ts";
import { type Cell, formatCell, rowOf } from "../../game/grid.ts";
import type { Play } from "../../game/plays/play.ts";
import type { Waters } from "../../game/waters.ts";
import type { Language } from "../language.ts";
import { say, TEXTS } from "../texts.ts";

export function listCells(cells: readonly Cell[]): string {
  return cells.map(formatCell).join(", ");
}

/** A turn in words. `waters` are those that it was taken against, then or at any time since. */
export function tellPlay(play: Play, name: string, waters: Waters, language: Language): string {
  const { match: t, game: { ships } } = TEXTS[language];
  const { order, shots } = play;
  const sinkings = shots.filter(({ result }) => result === "sunk")
    .map(({ cell }) => t.sank({ ship: ships[shipAt(waters.sunk, cell)!.kind] }));
  const hits = shots.filter(({ result }) => result !== "miss").map(({ cell }) => cell);
  if (order.type === "shot") {
    const result = sinkings[0] ?? t.results[hits.length > 0 ? "hit" : "miss"];
    return `${t.fired({ name, cell: formatCell(order.cell) })} ${result}`;
  }
  const deed = order.type === "volley"
    ? t.firedVolley({ name, count: shots.length })
    : say(t.used[order.weapon], { name, cell: formatCell(order.cell), row: rowOf(order.cell) + 1 });
  const result = shots.length === 0
    ? t.heard({ count: waters.sounding!.count })
    : t.hitsAt({ count: hits.length, cells: listCells(hits) });
  return [deed, result, ...sinkings].join(" ");
}
