import type { PlayerId, RatedPlayer } from "../../game/player.ts";
import { MIN_RATED_SHOTS, RATED_PER_PAIR_PER_DAY } from "../../game/rating.ts";
import type { Language } from "../language.ts";
import type { Page } from "../site/layout.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import source from "./leaderboard.eta" with { type: "text" };
import { type Ranked, renderRanking } from "./ranking.ts";

const leaderboard = template<
  { t: Texts["standings"]; people: string; bots: string; ratedWhen: string }
>(source);

/** `players` are in order of rating. */
export function ratedRows(
  players: readonly RatedPlayer[],
  language: Language,
): Ranked<"rating" | "wins" | "draws" | "losses">[] {
  return players.map((player) => ({
    rank: players.findIndex(({ rating }) => rating === player.rating) + 1,
    player,
    note: player.signedIn || player.role === "pupil" ? "" : TEXTS[language].standings.signedOut,
    figures: player,
  }));
}

function ladder(players: readonly RatedPlayer[], me: PlayerId | null, language: Language): string {
  if (players.length === 0) return "";
  const rows = ratedRows(players, language);
  return renderRanking(["rating", "wins", "draws", "losses"], rows, me, language);
}

export function leaderboardPage(
  people: readonly RatedPlayer[],
  bots: readonly RatedPlayer[],
  me: PlayerId | null,
  language: Language,
): Page {
  const t = TEXTS[language].standings;
  const body = leaderboard({
    t,
    people: ladder(people, me, language),
    bots: ladder(bots, me, language),
    ratedWhen: t.ratedWhen({ shots: MIN_RATED_SHOTS, perDay: RATED_PER_PAIR_PER_DAY }),
  });
  return { kind: "leaderboard", title: t.leaderboard, body, styles: ["css/class.css"] };
}
