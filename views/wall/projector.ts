import { encode } from "uqr";
import type { DealStanding } from "../../game/melee.ts";
import type { Player, PlayerId, RatedPlayer } from "../../game/player.ts";
import type { TournamentState } from "../../game/tournament.ts";
import type { Award } from "../../game/tournaments/awards.ts";
import type { Headline } from "../../game/tournaments/news.ts";
import { isDecided } from "../../game/tournaments/playoff.ts";
import type { MatchView } from "../../game/view.ts";
import { joinLink, renderLessonCode } from "../access/lesson_code.ts";
import { renderBracket } from "../class/bracket.ts";
import { renderAwards, renderDealPodium, renderPodium } from "../class/honours.ts";
import { ratedRows } from "../class/leaderboard.ts";
import { renderRanking } from "../class/ranking.ts";
import { bellRegion, rankedRows } from "../class/tournament.ts";
import { nameOf } from "../format.ts";
import type { Language } from "../language.ts";
import type { Page } from "../site/layout.ts";
import { type Regions, template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import addressSource from "./address.eta" with { type: "text" };
import areaSource from "./area.eta" with { type: "text" };
import arrivalsSource from "./arrivals.eta" with { type: "text" };
import { renderBattle } from "./battle.ts";
import pageSource from "./projector.eta" with { type: "text" };
import qrSource from "./qr.eta" with { type: "text" };
import { renderTicker } from "./ticker.ts";
import unnamedSource from "./unnamed.eta" with { type: "text" };

/** As many as can be read from the back of a room. */
const ROWS = 10;
const MOST_ARRIVALS = 42;

/** Every page of the standings comes up within this time, unless each would be too brief to read. */
const ROUND_MS = 24_000;
const BRIEFEST_PAGE_MS = 3000;
const COUNTDOWN_SECONDS = 10;

export interface ProjectorData {
  readonly state: TournamentState | null;
  /** The bell's time, which stands still in a freeze. */
  readonly now: number;
  readonly playerOf: (id: PlayerId) => Player;
  readonly address: string;
  readonly lastingAddress: string | null;
  /** Only on a wall that the host has opened. */
  readonly lessonCode: string | null;
  readonly connected: number;
  /** Given while the room is filling. A podium stays up beside them. */
  readonly arrived: readonly Player[] | null;
  /** An activity that has the wall to itself. */
  readonly scene: Scene | undefined;
  readonly namesAll: boolean;
  /** Given while a deal of melees is on show. */
  readonly dealt: readonly DealStanding[] | null;
  readonly featured: MatchView | undefined;
  readonly headlines: readonly Headline[];
  readonly awards: readonly Award[];
  /** Shown when there is no tournament. */
  readonly rated: readonly RatedPlayer[];
}

/** What fills one part of the wall, and the class that sizes it. */
export type Area = readonly [kind: string, html: string];

export interface Scene {
  readonly feature: Area;
  readonly aside: Area;
  readonly foot: Area;
}

export const NOTHING: Area = ["", ""];

const page = template<{ regions: Regions }>(pageSource);
const area = template<{ id: string; kind: string; html: string }>(areaSource);
const address = template<
  & Pick<ProjectorData, "address" | "lastingAddress" | "connected">
  & { t: Texts["wall"]; qr: string; code: string }
>(
  addressSource,
);
const arrivals = template<{ title: string; names: { player: Player; name: string }[] }>(
  arrivalsSource,
);
const unnamed = template<{ text: string }>(unnamedSource);
const qr = template<{ label: string; size: number; data: boolean[][] }>(qrSource);

export function projectorPage(data: ProjectorData, language: Language): Page {
  return {
    kind: "projector",
    title: TEXTS[language].wall.projector,
    body: page({ regions: projectorRegions(data, language) }),
    live: "/projector/socket",
    refreshSeconds: 3,
    styles: [
      "css/class.css",
      "css/axes.css",
      "css/projector.css",
      "css/access.css",
      "learning/progress.css",
      "questions/host.css",
    ],
    scripts: ["js/effects.js"],
  };
}

export function projectorRegions(data: ProjectorData, language: Language): Regions {
  const t = TEXTS[language].wall;
  const code = qrCode(joinLink(data.address, data.lessonCode), t.qrCode);
  const region = (id: string, [kind, html]: Area): Regions => ({ [id]: area({ id, kind, html }) });
  const invited = data.scene || data.state || data.dealt ? null : data.arrived;
  const { feature, aside, foot } = data.scene ??
    (invited
      ? { feature: ["invitation", code], aside: arrivalsOf(invited, language), foot: NOTHING }
      : sceneOf(data, language));
  const joining = address({
    ...data,
    t,
    qr: invited ? "" : code,
    code: renderLessonCode(data.lessonCode, language),
  });
  return {
    ...region("address", [invited ? "address large" : "address", joining]),
    ...bellRegion({ ...data, round: data.featured?.setup.round }, language),
    ...region("feature", feature),
    ...region("aside", aside),
    ...region("foot", foot),
    ...region("countdown", countdown(data)),
  };
}

function arrivalsOf(arrived: readonly Player[], language: Language): Area {
  const names = arrived.slice(-MOST_ARRIVALS).map((one) => ({
    player: one,
    name: nameOf(one, language),
  }));
  const title = TEXTS[language].wall.aboard({ count: arrived.length });
  return ["arrivals", arrivals({ title, names })];
}

function sceneOf(data: ProjectorData, language: Language): Scene {
  const { state, featured, playerOf } = data;
  const duel = (): string => renderBattle(featured, playerOf, language);
  const foot: Area = ["ticker", renderTicker(data.headlines, playerOf, language)];
  if (data.dealt && !featured) {
    return {
      feature: ["honours", renderDealPodium(data.dealt, playerOf, language)],
      aside: besidePodium(data, language),
      foot: NOTHING,
    };
  }
  const seats = featured?.position.melee && featured.position.sides.length;
  const kind = seats ? `duel melee${seats}` : "duel";
  if (!state?.tournament.ended) {
    return { feature: [kind, duel()], aside: ["ranks", ranking(data, language)], foot };
  }
  const bracket = renderBracket(state, playerOf, language);
  if (featured?.setup.round === "final") {
    return { feature: ["duel final", duel()], aside: NOTHING, foot };
  }
  if (featured) {
    const aside: Area = bracket ? ["draw", bracket] : ["ranks", ranking(data, language)];
    return { feature: [bracket ? `${kind} beside-draw` : kind, duel()], aside, foot };
  }
  if (bracket && !isDecided(state.ties)) {
    return { feature: ["draw whole", bracket], aside: NOTHING, foot };
  }
  return {
    feature: ["honours", renderPodium(state, playerOf, language)],
    aside: besidePodium(data, language),
    foot: ["prizes", renderAwards(data.awards, playerOf, language)],
  };
}

function besidePodium(data: ProjectorData, language: Language): Area {
  return data.arrived
    ? arrivalsOf(data.arrived, language)
    : ["ranks brief", ranking(data, language)];
}

function ranking(data: ProjectorData, language: Language): string {
  const { state, dealt, rated, playerOf, now, namesAll } = data;
  const ladder = ratedRows(rated, language);
  const ranks = (state?.standings ?? dealt ?? ladder).map(({ rank }) => rank);
  if (!state && ranks.length === 0) return "";
  const named = namesAll ? ranks.length : sizeOfTopHalf(ranks);
  const shown = <Row>(rows: readonly Row[]): Row[] => pageAt(now, rows.slice(0, named));
  const table = state
    ? renderRanking(
      ["points"],
      rankedRows(state, shown(state.standings), playerOf, language),
      null,
      language,
    )
    : dealt
    ? renderRanking(
      ["score"],
      shown(dealt).map((row) => ({
        rank: row.rank,
        player: playerOf(row.player),
        note: "",
        figures: row,
      })),
      null,
      language,
    )
    : renderRanking(["rating"], shown(ladder), null, language);
  const others = ranks.length - named;
  return table +
    (others > 0 ? unnamed({ text: TEXTS[language].host.more({ count: others }) }) : "");
}

/**
 * Nobody should find themselves at the bottom in front of the class. Those who are level across the
 * middle are all left out, unless they lead.
 */
function sizeOfTopHalf(ranks: readonly number[]): number {
  const firstOut = ranks[Math.ceil(ranks.length / 2)] ?? Infinity;
  return ranks.filter((rank) => rank < firstOut || rank === 1).length;
}

/** The pages share the rows evenly, so that the last few are never shown by themselves. */
function pageAt<Row>(now: number, rows: readonly Row[]): Row[] {
  const pages = Math.ceil(rows.length / ROWS) || 1;
  const shown = Math.floor(now / Math.max(BRIEFEST_PAGE_MS, ROUND_MS / pages)) % pages;
  const startOf = (page: number): number => Math.floor(page * rows.length / pages);
  return rows.slice(startOf(shown), startOf(shown + 1));
}

function countdown({ state, now }: ProjectorData): Area {
  const left = state?.tournament.ended === false
    ? Math.ceil((state.tournament.bellAt - now) / 1000)
    : 0;
  return left > 0 && left <= COUNTDOWN_SECONDS ? ["countdown", String(left)] : NOTHING;
}

/** The wall is rendered every second, and its address hardly ever changes. */
let lastCode = { text: "", label: "", svg: "" };

function qrCode(text: string, label: string): string {
  if (text !== lastCode.text || label !== lastCode.label) {
    lastCode = { text, label, svg: qr({ ...encode(text, { border: 3 }), label }) };
  }
  return lastCode.svg;
}
