import { LEVEL_NAMES } from "../../game/ai/levels.ts";
import type { BotRecord } from "../../game/bots/record.ts";
import type { Player, PlayerId } from "../../game/player.ts";
import type { Language } from "../language.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import source from "./records.eta" with { type: "text" };

export interface RecordsData {
  readonly records: readonly BotRecord[];
  readonly page: number;
  readonly hasMore: boolean;
  readonly me: PlayerId | null;
  readonly playerOf: (id: PlayerId) => Player;
}

const table = template<{
  t: Texts["bots"]["records"];
  columns: Texts["standings"]["columns"];
  levels: string[];
  rows: { bot: Player; note: string; mine: boolean; scores: string[] }[];
  page: number;
  hasMore: boolean;
}>(source);

export function renderRecords(data: RecordsData, language: Language): string {
  const { bots: { records: t }, standings, game } = TEXTS[language];
  const { records, page, hasMore, me, playerOf } = data;
  const rows = records.map(({ bot: id, owner, against }) => {
    const bot = playerOf(id);
    const notes = [
      owner !== null && t.by({ name: playerOf(owner).name }),
      !bot.signedIn && standings.signedOut,
    ];
    return {
      bot,
      note: notes.filter(Boolean).join(" · "),
      mine: owner !== null && owner === me,
      scores: LEVEL_NAMES.map((level) => against[level] ? t.score(against[level]) : "–"),
    };
  });
  const levels = LEVEL_NAMES.map((level) => game.levels[level]);
  return table({ t, columns: standings.columns, levels, rows, page, hasMore });
}
