import type { LiveView } from "../../game/live_view.ts";
import type { Player, PlayerId } from "../../game/player.ts";
import { scoreOf } from "../../game/position.ts";
import type { ResultLine } from "../../game/result.ts";
import { other } from "../../game/seat.ts";
import { nameOf, rivalsIn } from "../format.ts";
import type { Language } from "../language.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import source from "./entry.eta" with { type: "text" };

/** How an entered bot is getting on. */
export interface EntryData {
  readonly bot: Player;
  readonly view: LiveView | undefined;
  readonly last: ResultLine | undefined;
  readonly inTournament: boolean;
  readonly playerOf: (id: PlayerId) => Player;
}

const entry = template<
  { t: Texts["editor"]; heading: string; status: string; code: string; last: string }
>(source);

export function renderEntry(data: EntryData, language: Language): string {
  const { editor: t, game } = TEXTS[language];
  const { bot: { name, rating }, view, last, playerOf } = data;
  const lastResult = last && t.lastResult({
    verdict: game.verdicts[last.verdict],
    name: rivalsIn(last, playerOf, language),
    rating,
  });
  return entry({
    t,
    heading: data.inTournament ? t.inTournament({ name }) : t.entered({ name }),
    status: view ? describeMatch(view, language) : t.waiting,
    code: view?.setup.code ?? "",
    last: lastResult ?? "",
  });
}

function describeMatch({ seat, players, position }: LiveView, language: Language): string {
  const rival = other(seat!);
  return TEXTS[language].editor.playing({
    name: nameOf(players[rival]!, language),
    own: scoreOf(position, seat!),
    theirs: scoreOf(position, rival),
  });
}
