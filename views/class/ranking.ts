import type { Player, PlayerId } from "../../game/player.ts";
import { decimal, nameOf } from "../format.ts";
import type { Language } from "../language.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import source from "./ranking.eta" with { type: "text" };

type Labels = Texts["standings"]["columns"];

export interface Ranked<Column extends string> {
  readonly rank: number;
  readonly player: Player;
  readonly note: string;
  readonly figures: Readonly<Record<Column, number>>;
}

const table = template<{
  labels: Labels;
  columns: readonly string[];
  me: PlayerId | null;
  rows: { player: Player; rank: number; name: string; note: string; values: string[] }[];
}>(source);

/** A table of players. The first column is the one that ranks them; phones drop the fifth on. */
export function renderRanking<Column extends keyof Labels>(
  columns: readonly Column[],
  rows: readonly Ranked<Column>[],
  me: PlayerId | null,
  language: Language,
): string {
  return table({
    labels: TEXTS[language].standings.columns,
    columns,
    me,
    rows: rows.map(({ rank, player, note, figures }) => ({
      player,
      rank,
      name: nameOf(player, language),
      note,
      values: columns.map((column) => decimal(figures[column], language)),
    })),
  });
}
