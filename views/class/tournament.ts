import type { Player, PlayerId } from "../../game/player.ts";
import type { Round } from "../../game/setup.ts";
import { type Standing, termsInForce, type TournamentState } from "../../game/tournament.ts";
import type { Award } from "../../game/tournaments/awards.ts";
import type { Tie } from "../../game/tournaments/playoff.ts";
import { describeTerms, minutesAndSeconds, timeOfDay } from "../format.ts";
import type { Language } from "../language.ts";
import type { Page } from "../site/layout.ts";
import { type Regions, template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import bellSource from "./bell.eta" with { type: "text" };
import { renderBracket } from "./bracket.ts";
import entrySource from "./entry.eta" with { type: "text" };
import honoursSource from "./honours.eta" with { type: "text" };
import { renderAwards, renderPodium } from "./honours.ts";
import { type Ranked, renderRanking } from "./ranking.ts";
import standingsSource from "./standings.eta" with { type: "text" };
import pageSource from "./tournament.eta" with { type: "text" };
import watchSource from "./watch.eta" with { type: "text" };

export interface TournamentData {
  readonly state: TournamentState | null;
  readonly now: number;
  readonly me: PlayerId | null;
  readonly mayEnter: boolean;
  readonly resting: boolean;
  readonly awards: readonly Award[];
  /** Whether to list everyone, however many. */
  readonly whole: boolean;
  readonly playerOf: (id: PlayerId) => Player;
}

type Text = Texts["standings"];

const COLUMNS = ["points", "wins", "draws", "losses", "score", "misses"] as const;

/** A whole class. A larger field would cost each viewer more with every result. */
const LISTED = 50;

const page = template<{ t: Text; regions: Regions }>(pageSource);
const bell = template<{ left: string; caption: string; isRound?: true }>(bellSource);
const entry = template<
  { t: Text; terms: string; mayEnter: boolean; playing: boolean; resting: boolean }
>(
  entrySource,
);
const honours = template<{ parts: string[] }>(honoursSource);
const watch = template<{ code: string; label: string }>(watchSource);
const standingsPanel = template<
  { t: Text; shown: boolean; table: string; showAll: string; running: boolean }
>(standingsSource);

export function tournamentPage(data: TournamentData, language: Language): Page {
  const t = TEXTS[language].standings;
  const regions = { ...bellRegion(data, language), ...tournamentRegions(data, language) };
  return {
    kind: "tournament",
    title: t.tournament,
    body: page({ t, regions }),
    ...!data.whole && { live: "/tournament/socket", refreshSeconds: 10 },
    styles: ["css/class.css"],
  };
}

/** Apart from the rest, because it changes every second. */
export function bellRegion(
  { state, now, round }: Pick<TournamentData, "state" | "now"> & { readonly round?: Round },
  language: Language,
): Regions {
  const t = TEXTS[language].standings;
  if (!state) return { bell: bell({ left: "", caption: "" }) };
  const { ended, bellAt } = state.tournament;
  if (round) return { bell: bell({ left: "", caption: t.rounds[round], isRound: true }) };
  const left = ended ? "" : minutesAndSeconds(bellAt - now);
  const afterwards = state.ties.some(({ decision }) => !decision) ? t.playoffOn : t.over;
  return {
    bell: bell({ left, caption: ended ? afterwards : t.bellAt({ time: timeOfDay(bellAt) }) }),
  };
}

export function tournamentRegions(data: TournamentData, language: Language): Regions {
  const t = TEXTS[language].standings;
  const { state, me, mayEnter, playerOf } = data;
  const terms = state
    ? `${describeTerms(termsInForce(state.tournament), language)} · ${
      t.fields[state.tournament.field]
    }`
    : t.none;
  const playing = state?.tournament.ended === false && state.entries.get(me ?? 0) === "playing";
  const resting = playing && data.resting;
  const watchLink = ({ code, decision }: Tie): string =>
    code && !decision ? watch({ code, label: t.watch }) : "";
  const parts = !state ? [] : [
    renderPodium(state, playerOf, language),
    renderBracket(state, playerOf, language, watchLink),
    renderAwards(data.awards, playerOf, language),
  ];
  return {
    entry: entry({ t, terms, mayEnter, playing, resting }),
    honours: honours({ parts: parts.filter(Boolean) }),
    standings: renderStandings(data, language),
  };
}

export function renderStandings(
  { state, me, playerOf, whole }: Pick<TournamentData, "state" | "me" | "playerOf" | "whole">,
  language: Language,
): string {
  const t = TEXTS[language].standings;
  const all = state?.standings ?? [];
  const listed = all.filter(({ player }, index) => whole || index < LISTED || player === me);
  const rows = state ? rankedRows(state, listed, playerOf, language) : [];
  return standingsPanel({
    t,
    shown: state !== null,
    table: rows.length > 0 ? renderRanking(COLUMNS, rows, me, language) : "",
    showAll: listed.length < all.length ? t.showAll({ count: all.length }) : "",
    running: state?.tournament.ended === false,
  });
}

export function rankedRows(
  { tournament, entries }: TournamentState,
  standings: readonly Standing[],
  playerOf: TournamentData["playerOf"],
  language: Language,
): Ranked<typeof COLUMNS[number]>[] {
  return standings.map((standing) => {
    const status = tournament.ended ? "playing" : entries.get(standing.player)!;
    const note = status === "playing" ? "" : TEXTS[language].standings.statuses[status];
    return { rank: standing.rank, player: playerOf(standing.player), note, figures: standing };
  });
}
