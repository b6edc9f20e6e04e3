import type { PlayerId, RatedPlayer } from "../../game/player.ts";
import { MIN_RATED_SHOTS, RATED_PER_PAIR_PER_DAY } from "../../game/rating.ts";
import type { Language } from "../language.ts";
import type { Page } from "../site/layout.ts";
import { template } from "../template.ts";
import { standingsText } from "../text/standings.ts";
import source from "./leaderboard.eta" with { type: "text" };
import { renderRanking } from "./ranking.ts";

const leaderboard = template<
  { t: typeof standingsText.en; people: string; bots: string; ratedWhen: string }
>(source);

/** `players` are in order of rating. */
export function ladder(
  players: readonly RatedPlayer[],
  me: PlayerId | null,
  language: Language,
): string {
  if (players.length === 0) return "";
  const rows = players.map((player) => ({
    rank: players.findIndex(({ rating }) => rating === player.rating) + 1,
    player,
    note: player.signedIn ? "" : standingsText[language].signedOut,
    figures: player,
  }));
  return renderRanking(["rating", "wins", "draws", "losses"], rows, me, language);
}

export function leaderboardPage(
  people: readonly RatedPlayer[],
  bots: readonly RatedPlayer[],
  me: PlayerId | null,
  language: Language,
): Page {
  const t = standingsText[language];
  const body = leaderboard({
    t,
    people: ladder(people, me, language),
    bots: ladder(bots, me, language),
    ratedWhen: t.ratedWhen(MIN_RATED_SHOTS, RATED_PER_PAIR_PER_DAY),
  });
  return { kind: "leaderboard", title: t.leaderboard, body, styles: ["css/class.css"] };
}
