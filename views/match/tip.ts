import { formatNumber, nameCell, rangeOf, swapped } from "../../game/axes.ts";
import { looksSwapped } from "../../game/plays/mix_up.ts";
import { lastPlayAt } from "../../game/plays/play.ts";
import { other } from "../../game/seat.ts";
import { TEXTS } from "../texts.ts";
import type { PageData } from "./page_data.ts";

/** How to name a cell, under axes or typing only; else nothing. A likely mix-up takes its place. */
export function typingTip({ setup: { rules }, position, seat, language }: PageData): string {
  if (!rules.axes && !rules.typing || seat === null || position.phase !== "battle") return "";
  const t = TEXTS[language].match;
  if (!rules.axes) return t.typeLetters;
  const target = position.shots.findLast((shot) => shot.seat === seat)?.target ?? other(seat);
  const play = lastPlayAt(position, target);
  // Where a click fires too, there is no telling that the cell was typed.
  if (rules.typing && play?.seat === seat && looksSwapped(play, position.sides[target].waters)) {
    return t.meant({ cell: nameCell(swapped(play.shots[0]!.cell, rules), rules) });
  }
  const [least, greatest] = rangeOf(rules);
  return t.typePoint({ least: formatNumber(least), greatest });
}
