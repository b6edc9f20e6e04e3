import type { Player, PlayerId } from "../../game/player.ts";
import type { Standing, TournamentState } from "../../game/tournament.ts";
import { decimal, describeTerms, minutesAndSeconds, nameOf, timeOfDay } from "../format.ts";
import type { Language } from "../language.ts";
import type { Page } from "../site/layout.ts";
import { type Regions, template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import bellSource from "./bell.eta" with { type: "text" };
import entrySource from "./entry.eta" with { type: "text" };
import podiumSource from "./podium.eta" with { type: "text" };
import { renderRanking } from "./ranking.ts";
import standingsSource from "./standings.eta" with { type: "text" };
import pageSource from "./tournament.eta" with { type: "text" };

export interface TournamentData {
  readonly state: TournamentState | null;
  readonly now: number;
  readonly me: PlayerId | null;
  readonly mayEnter: boolean;
  readonly playerOf: (id: PlayerId) => Player;
}

type Text = Texts["standings"];

const COLUMNS = ["points", "wins", "draws", "losses", "score", "misses"] as const;
const NAMES_PER_STEP = 3;

const page = template<{ t: Text; regions: Regions }>(pageSource);
const bell = template<{ left: string; caption: string }>(bellSource);
const entry = template<{ t: Text; terms: string; mayEnter: boolean; playing: boolean }>(
  entrySource,
);
const podium = template<
  { label: string; steps: { rank: number; names: string[]; points: string }[] }
>(podiumSource);

export const standingsPanel = template<
  { shown: boolean; podium: string; table: string; empty: string; footnote: string }
>(standingsSource);

export function tournamentPage(data: TournamentData, language: Language): Page {
  const t = TEXTS[language].standings;
  const regions = { ...bellRegion(data, language), ...tournamentRegions(data, language) };
  return {
    kind: "tournament",
    title: t.tournament,
    body: page({ t, regions }),
    live: "/tournament/socket",
    refreshSeconds: 10,
    styles: ["css/class.css"],
  };
}

/** Apart from the rest, because it changes every second. */
export function bellRegion({ state, now }: TournamentData, language: Language): Regions {
  const t = TEXTS[language].standings;
  if (!state) return { bell: bell({ left: "", caption: "" }) };
  const { ended, bellAt } = state.tournament;
  const left = ended ? "" : minutesAndSeconds(bellAt - now);
  return { bell: bell({ left, caption: ended ? t.over : t.bellAt({ time: timeOfDay(bellAt) }) }) };
}

export function tournamentRegions(data: TournamentData, language: Language): Regions {
  const t = TEXTS[language].standings;
  const { state, me, mayEnter } = data;
  const terms = state
    ? `${describeTerms(state.tournament, language)} · ${t.fields[state.tournament.field]}`
    : t.none;
  const playing = state?.tournament.ended === false && state.entries.get(me ?? 0) === "playing";
  return {
    entry: entry({ t, terms, mayEnter, playing }),
    standings: renderStandings(data, Infinity, language),
  };
}

export function renderStandings(
  data: Pick<TournamentData, "state" | "me" | "playerOf">,
  most: number,
  language: Language,
): string {
  const t = TEXTS[language].standings;
  const { standings = [], entries, tournament } = data.state ?? {};
  const rows = standings.slice(0, most).map((standing) => {
    const status = tournament?.ended ? "playing" : entries!.get(standing.player)!;
    const note = status === "playing" ? "" : t.statuses[status];
    return {
      rank: standing.rank,
      player: data.playerOf(standing.player),
      note,
      figures: standing,
    };
  });
  const more = standings.length > most ? `${t.more({ count: standings.length - most })}. ` : "";
  return standingsPanel({
    shown: data.state !== null,
    podium: tournament?.ended ? renderPodium(standings, data, language) : "",
    table: rows.length > 0 ? renderRanking(COLUMNS, rows, data.me, language) : "",
    empty: t.noEntrants,
    footnote: more + t.scoring,
  });
}

function renderPodium(
  standings: readonly Standing[],
  { playerOf }: Pick<TournamentData, "playerOf">,
  language: Language,
): string {
  const t = TEXTS[language].standings;
  const placed = standings.filter(({ rank, points }) => rank <= 3 && points > 0);
  const steps = [...Map.groupBy(placed, ({ rank }) => rank)].map(([rank, sharers]) => {
    const names = sharers.map(({ player }) => nameOf(playerOf(player), language));
    const others = names.splice(NAMES_PER_STEP).length;
    if (others > 0) names.push(t.more({ count: others }));
    return { rank, names, points: t.points({ points: decimal(sharers[0]!.points, language) }) };
  });
  return steps.length > 0 ? podium({ label: t.podium, steps }) : "";
}
