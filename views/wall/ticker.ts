import type { Player, PlayerId } from "../../game/player.ts";
import type { Headline, News } from "../../game/tournaments/news.ts";
import { nameOf } from "../format.ts";
import type { Language } from "../language.ts";
import { template } from "../template.ts";
import { TEXTS } from "../texts.ts";
import source from "./ticker.eta" with { type: "text" };

/** Two names and what happened must fit on a line. */
const LONGEST_NAME = 18;
const SHORTEST_STREAK = 3;

const ticker = template<{ lines: { number: number; kind: News["kind"]; text: string }[] }>(source);

export function renderTicker(
  headlines: readonly Headline[],
  playerOf: (id: PlayerId) => Player,
  language: Language,
): string {
  const t = TEXTS[language].wall.news;
  const short = (id: PlayerId): string => shortened(nameOf(playerOf(id), language));
  function textOf(news: News): string {
    const who = { name: short(news.player), opponent: short(news.opponent) };
    if (news.kind === "sinking") {
      return t.sinking({ ...who, ship: TEXTS[language].game.ships[news.ship.kind] });
    }
    if (news.kind === "run") return t.run({ name: who.name, count: news.count });
    return news.count >= SHORTEST_STREAK ? t.streak({ ...who, count: news.count }) : t.win(who);
  }
  return ticker({
    lines: headlines.map(({ number, news }) => ({ number, kind: news.kind, text: textOf(news) })),
  });
}

function shortened(name: string): string {
  const letters = [...new Intl.Segmenter().segment(name)].map(({ segment }) => segment);
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
}
