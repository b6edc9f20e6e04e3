import type { Board } from "./board_data.ts";
import { countLeft } from "../../game/fleet.ts";
import { lastPlayBy } from "../../game/plays/play.ts";
import { weaponsLeft } from "../../game/plays/weapons.ts";
import { scoreOf } from "../../game/position.ts";
import { fleetSize, hasSpecialTurns, type ShipClass } from "../../game/rules.ts";
import { other, type Seat } from "../../game/seat.ts";
import { seriesScore } from "../../game/series.ts";
import { nameAt, shortNameAt } from "../format.ts";
import { swap, template } from "../template.ts";
import { TEXTS } from "../texts.ts";
import afloatSource from "./afloat.eta" with { type: "text" };
import { boardChanges, renderBoard } from "./board.ts";
import { weaponPicture } from "./orders.ts";
import { type PageData, sameAim } from "./page_data.ts";
import scoreChangeSource from "./score_change.eta" with { type: "text" };
import { shipPicture } from "./ship.ts";
import headSource from "./side_head.eta" with { type: "text" };

const head = template<{
  seat: Seat;
  caption: string;
  name: string;
  connected: boolean;
  presence: string;
  status: string;
  scoreLabel: string;
  score: number;
  series: { label: string; wins: number } | null;
  weapons: string;
}>(headSource);

const scoreChange = template<{ seat: Seat; score: number }>(scoreChangeSource);

const afloat = template<
  { id: string; picture: string; name: string; left: number }
>(afloatSource);

/** One player's half of the battle. */
export interface SideHtml {
  readonly head: string;
  readonly board: string;
  readonly afloat: string;
}

export function renderSide(data: PageData, seat: Seat): SideHtml {
  return {
    head: renderHead(data, seat),
    board: renderBoard(boardOf(data, seat), data.language),
    afloat: data.setup.rules.classes.map((each) => renderAfloat(data, seat, each)).join(""),
  };
}

export function sideChanges(old: PageData, now: PageData, seat: Seat): string {
  const [before, after] = [old.position.sides[seat].waters, now.position.sides[seat].waters];
  const sameOutcome = old.position.outcome === now.position.outcome;
  const sameSights = seat === now.seat || old.heat === now.heat && sameAim(old, now);
  let html = "";
  if (before !== after || !sameOutcome || !sameSights) {
    html += boardChanges(boardOf(old, seat), boardOf(now, seat), now.language);
  }
  const sunk = after.sunk.slice(before.sunk.length);
  for (const ships of sunk.length > 0 ? now.setup.rules.classes : []) {
    if (!sunk.some(({ kind }) => kind === ships.kind)) continue;
    html += swap(afloatId(seat, ships), renderAfloat(now, seat, ships));
  }
  const sameHead = sameOutcome && old.connected[seat] === now.connected[seat] &&
    old.position.specials === now.position.specials;
  if (!sameHead) return html + swap(`head-${seat}`, renderHead(now, seat));
  if (sunk.length === 0) return html;
  return html + scoreChange({ seat, score: scoreOf(now.position, other(seat)) });
}

/** Whose waters these are, and what the other player has scored in them. */
export function renderHead(data: PageData, seat: Seat): string {
  const { setup, position } = data;
  const { match: t, game: g } = TEXTS[data.language];
  const { phase, sides } = position;
  const connected = data.connected[seat];
  const watched = phase !== "over" && seat !== data.seat && !setup.oneScreen &&
    data.players[seat]?.kind !== "computer";
  return head({
    seat,
    caption: phase === "placing" ? "" : data.seat === null ? t.fleetOf : labelOf(data, seat),
    name: nameAt(data, seat),
    connected,
    presence: !watched ? "" : connected ? t.connected : t.disconnected,
    status: phase !== "placing" ? "" : sides[seat].ready ? t.isReady : t.isPlacing,
    scoreLabel: scoreLabel(data, other(seat)),
    score: scoreOf(position, other(seat)),
    series: setup.series ? { label: t.seriesWins, wins: seriesScore(setup, position)[seat] } : null,
    weapons: weaponsLeft(position, seat, setup.rules)
      .map((weapon) => weaponPicture(weapon, t.weaponLeft({ weapon: g.weapons[weapon] }))).join(""),
  });
}

function scoreLabel(data: PageData, scorer: Seat): string {
  const t = TEXTS[data.language].match;
  if (data.seat === null || data.setup.oneScreen) {
    return t.scoreOf({ name: shortNameAt(data, scorer) });
  }
  return scorer === data.seat ? t.yourScore : t.enemyScore;
}

function labelOf(data: PageData, seat: Seat): string {
  const t = TEXTS[data.language].match;
  if (data.seat === null) return t.watersOf({ name: nameAt(data, seat) });
  return seat === data.seat ? t.yourWaters : t.enemyWaters;
}

export function boardOf(data: PageData, seat: Seat): Board {
  const { position, heat, marked, armed } = data;
  const { waters } = position.sides[seat];
  const fleet = data.fleets[seat];
  const [own, enemy] = [seat === data.seat, other(seat) === data.seat];
  const revealed = own || !fleet ? [] : fleet.filter((ship) => !waters.sunk.includes(ship));
  return {
    id: boardId(data, seat),
    label: labelOf(data, seat),
    waters,
    axes: data.setup.rules.axes,
    ships: own && fleet ? fleet : waters.sunk.concat(revealed),
    slots: fleetSize(data.setup.rules),
    clickable: enemy && !data.setup.rules.typing,
    overlaid: hasSpecialTurns(data.setup.rules),
    last: lastPlayBy(position, other(seat)),
    aim: own ? undefined : { marked, armed },
    heat: own ? undefined : heat,
  };
}

/** At one screen the boards change roles. Under the same id, that would play as a hail of shots. */
function boardId({ setup, fleets, seat: viewer }: PageData, seat: Seat): string {
  if (viewer === null) return `seat${seat}`;
  if (seat === viewer && !fleets[seat]) return "covered";
  return `${seat === viewer ? "own" : "enemy"}${setup.oneScreen && viewer === 1 ? "-guest" : ""}`;
}

const afloatId = (seat: Seat, { kind }: ShipClass): string => `afloat-${seat}-${kind}`;

function renderAfloat({ position, language }: PageData, seat: Seat, ships: ShipClass): string {
  return afloat({
    id: afloatId(seat, ships),
    picture: shipPicture(ships.kind, ships.length),
    name: TEXTS[language].game.ships[ships.kind],
    left: countLeft(position.sides[seat].waters.sunk, ships),
  });
}
