import type { Player, PlayerId } from "../../game/player.ts";
import type { CareerRecord, ResultLine } from "../../game/result.ts";
import { dateAndTime, nameOf, percent, rivalsIn, signed } from "../format.ts";
import type { Language } from "../language.ts";
import type { Page } from "../site/layout.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import source from "./profile.eta" with { type: "text" };

export interface ProfileData {
  readonly player: Player;
  readonly mayRename: boolean;
  readonly record: CareerRecord;
  readonly results: readonly ResultLine[];
  readonly page: number;
  readonly hasOlder: boolean;
  readonly playerOf: (id: PlayerId) => Player;
}

const profile = template<{
  t: Texts["standings"];
  name: string;
  versus: string;
  renaming: { id: PlayerId; t: Texts["host"] } | null;
  tiles: [string, string | number][];
  matches: { code: string; verdict: string; opponent: string; detail: string; tag: string }[];
  page: number;
  hasOlder: boolean;
}>(source);

export function profilePage(data: ProfileData, language: Language): Page {
  const { standings: t, game: g } = TEXTS[language];
  const { player, record, page, hasOlder } = data;
  const name = nameOf(player, language);
  const tagOf = ({ assisted, ratingChange }: ResultLine): string =>
    assisted ? g.assisted : ratingChange === null ? "" : signed(ratingChange, language);
  const body = profile({
    t,
    name,
    versus: g.versus,
    renaming: data.mayRename && player.role !== "crew"
      ? { id: player.id, t: TEXTS[language].host }
      : null,
    tiles: [
      [t.columns.rating, player.rating],
      [t.columns.wins, record.wins],
      [t.columns.draws, record.draws],
      [t.columns.losses, record.losses],
      [t.accuracy, percent(record.hits / record.shots)],
    ],
    matches: data.results.map((line) => ({
      code: line.code,
      verdict: g.verdicts[line.verdict],
      opponent: rivalsIn(line, data.playerOf, language),
      detail: [dateAndTime(line.endedAt), g.rules[line.rules], g.reasons[line.reason]].join(" · "),
      tag: tagOf(line),
    })),
    page,
    hasOlder,
  });
  return { kind: "profile", title: name, body, styles: ["css/class.css"] };
}
