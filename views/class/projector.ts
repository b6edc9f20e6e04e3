import { encode } from "uqr";
import type { RatedPlayer } from "../../game/player.ts";
import { scoreOf } from "../../game/position.ts";
import { SEATS } from "../../game/seat.ts";
import type { MatchView } from "../../game/view.ts";
import { nameOf } from "../format.ts";
import type { Language } from "../language.ts";
import { renderBoard } from "../match/board.ts";
import type { Page } from "../site/layout.ts";
import { type Regions, template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import addressSource from "./address.eta" with { type: "text" };
import closestSource from "./closest.eta" with { type: "text" };
import { ladder } from "./leaderboard.ts";
import pageSource from "./projector.eta" with { type: "text" };
import qrSource from "./qr.eta" with { type: "text" };
import { bellRegion, renderStandings, standingsPanel, type TournamentData } from "./tournament.ts";

/** As many as can be read from the back of a room. */
export const PROJECTED_ROWS = 10;
const PROJECTED_MATCHES = 2;

export interface ProjectorData extends TournamentData {
  readonly address: string;
  readonly connected: number;
  readonly live: readonly MatchView[];
  /** Shown when there is no tournament. */
  readonly rated: readonly RatedPlayer[];
}

type Text = Texts["standings"];

const page = template<{ regions: Regions }>(pageSource);
const address = template<{ t: Text; address: string; qr: string; connected: string }>(
  addressSource,
);
const qr = template<{ size: number; data: boolean[][] }>(qrSource);
const closest = template<{
  t: Text;
  matches: { code: string; sides: { name: string; score: number; board: string }[] }[];
}>(closestSource);

export function projectorPage(data: ProjectorData, language: Language): Page {
  return {
    kind: "projector",
    title: TEXTS[language].standings.projector,
    body: page({ regions: projectorRegions(data, language) }),
    live: "/projector/socket",
    refreshSeconds: 5,
    styles: ["css/class.css", "css/projector.css"],
  };
}

export function projectorRegions(data: ProjectorData, language: Language): Regions {
  const t = TEXTS[language].standings;
  const ratings = (): string =>
    standingsPanel({
      shown: true,
      podium: "",
      table: ladder(data.rated, null, language),
      empty: t.nobodyRated,
      footnote: "",
    });
  return {
    address: address({
      t,
      address: data.address,
      qr: qrCode(data.address),
      connected: t.connected({ count: data.connected }),
    }),
    ...bellRegion(data, language),
    standings: data.state ? renderStandings(data, PROJECTED_ROWS, language) : ratings(),
    closest: closest({
      t,
      matches: closestMatches(data.live).map((view) => duel(view, data, language)),
    }),
  };
}

/**
 * The trailing score is high only when a battle is both close and far along. It also changes
 * rarely, so the wall does not flit from match to match.
 */
function closestMatches(live: readonly MatchView[]): MatchView[] {
  const tension = ({ position }: MatchView): number => {
    const [first, second] = [scoreOf(position, 0), scoreOf(position, 1)];
    return Math.min(first, second) - Math.abs(first - second) / 2;
  };
  return live.filter(({ position }) => position.phase === "battle")
    .sort((a, b) => tension(b) - tension(a)).slice(0, PROJECTED_MATCHES);
}

function duel({ setup, position }: MatchView, { playerOf }: ProjectorData, language: Language): {
  code: string;
  sides: { name: string; score: number; board: string }[];
} {
  const sides = SEATS.map((seat) => {
    const { player, waters } = position.sides[seat];
    const name = nameOf(playerOf(player!.id), language);
    const board = renderBoard({
      id: `${setup.code}-${seat}`,
      label: TEXTS[language].match.watersOf({ name }),
      waters,
      ships: waters.sunk,
      slots: waters.sunk.length,
      clickable: false,
    }, language);
    return { name, score: scoreOf(position, seat), board };
  });
  return { code: setup.code, sides };
}

/** The wall is rendered every second, and its address hardly ever changes. */
let lastCode = { text: "", svg: "" };

function qrCode(text: string): string {
  if (text !== lastCode.text) lastCode = { text, svg: qr(encode(text, { border: 3 })) };
  return lastCode.svg;
}
