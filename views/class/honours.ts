import type { DealStanding } from "../../game/melee.ts";
import type { Player, PlayerId } from "../../game/player.ts";
import type { TournamentState } from "../../game/tournament.ts";
import type { Award } from "../../game/tournaments/awards.ts";
import { isDecided } from "../../game/tournaments/playoff.ts";
import { podiumOf, STEPS } from "../../game/tournaments/podium.ts";
import { decimal, nameOf } from "../format.ts";
import type { Language } from "../language.ts";
import { template } from "../template.ts";
import { TEXTS } from "../texts.ts";
import awardsSource from "./awards.eta" with { type: "text" };
import podiumSource from "./podium.eta" with { type: "text" };

type PlayerOf = (id: PlayerId) => Player;

const NAMES_PER_STEP = 3;

const podium = template<
  { label: string; steps: { rank: number; players: Player[]; names: string[]; caption: string }[] }
>(podiumSource);
const awardList = template<
  { label: string; awards: { title: string; player: Player; name: string; figure: string }[] }
>(awardsSource);

/** Empty before the bell, and while a play-off has yet to decide it. */
export function renderPodium(
  state: TournamentState,
  playerOf: PlayerOf,
  language: Language,
): string {
  const t = TEXTS[language].standings;
  const { tournament, standings, ties } = state;
  const isOpen = ties.some(({ decision }) => !decision) && !tournament.playoff?.unfinished;
  if (!tournament.ended || isOpen) return "";
  return renderSteps(podiumOf(state), playerOf, language, (rank, first) => {
    if (isDecided(ties)) return rank === 1 ? t.champion : "";
    const { points } = standings.find(({ player }) => player === first)!;
    return t.points({ points: decimal(points, language) });
  });
}

export function renderDealPodium(
  standings: readonly DealStanding[],
  playerOf: PlayerOf,
  language: Language,
): string {
  const best = Map.groupBy(
    standings.filter(({ rank, score }) => rank <= STEPS && score > 0),
    ({ rank }) => rank,
  );
  const steps = new Map(
    [...best].map(([rank, sharers]) => [rank, sharers.map(({ player }) => player)]),
  );
  return renderSteps(steps, playerOf, language, (rank) => String(best.get(rank)![0]!.score));
}

function renderSteps(
  places: ReadonlyMap<number, readonly PlayerId[]>,
  playerOf: PlayerOf,
  language: Language,
  captionOf: (rank: number, first: PlayerId) => string,
): string {
  const t = TEXTS[language].standings;
  const steps = [...places].map(([rank, sharers]) => {
    const players = sharers.slice(0, NAMES_PER_STEP).map(playerOf);
    const names = players.map((player) => nameOf(player, language));
    const others = sharers.length - players.length;
    if (others > 0) names.push(t.more({ count: others }));
    return { rank, players, names, caption: captionOf(rank, sharers[0]!) };
  });
  return steps.length > 0 ? podium({ label: t.podium, steps }) : "";
}

export function renderAwards(
  awards: readonly Award[],
  playerOf: PlayerOf,
  language: Language,
): string {
  const t = TEXTS[language].standings;
  return awards.length === 0 ? "" : awardList({
    label: t.awardsTitle,
    awards: awards.map(({ name, player, figure }) => ({
      title: t.awards[name],
      player: playerOf(player),
      name: nameOf(playerOf(player), language),
      figure: t.awardFigures[name]({
        figure: Math.round(name === "accuracy" ? figure * 100 : figure),
      }),
    })),
  });
}
