import { countLeft } from "../../game/fleet.ts";
import { scoreOf } from "../../game/position.ts";
import { fleetSize, type ShipClass } from "../../game/rules.ts";
import { other, type Seat } from "../../game/seat.ts";
import { swap, template } from "../template.ts";
import { TEXTS } from "../texts.ts";
import afloatSource from "./afloat.eta" with { type: "text" };
import { type Board, boardChanges, type Markings, renderBoard } from "./board.ts";
import { nameAt, type PageData } from "./page_data.ts";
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
}>(headSource);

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
  const [before, after] = [old.position.sides, now.position.sides];
  let html = "";
  if (before[seat].waters !== after[seat].waters || old.heat !== now.heat) {
    const { language, setup: { rules } } = now;
    html += boardChanges(markingsOf(old, seat), boardOf(now, seat), language);
    for (const { kind } of after[seat].waters.sunk.slice(before[seat].waters.sunk.length)) {
      const shipClass = rules.classes.find((each) => each.kind === kind)!;
      html += swap(afloatId(seat, shipClass), renderAfloat(now, seat, shipClass));
    }
  }
  const sameHead = before[other(seat)].waters.sunk === after[other(seat)].waters.sunk &&
    old.connected[seat] === now.connected[seat];
  return sameHead ? html : html + swap(`head-${seat}`, renderHead(now, seat));
}

export function renderHead(data: PageData, seat: Seat): string {
  const t = TEXTS[data.language].match;
  const { phase, sides } = data.position;
  const connected = data.connected[seat];
  const watched = phase !== "over" && seat !== data.seat &&
    data.players[seat]?.kind !== "computer";
  return head({
    seat,
    caption: phase === "placing" || data.seat === null ? "" : labelOf(data, seat),
    name: nameAt(data, seat),
    connected,
    presence: !watched ? "" : connected ? t.connected : t.disconnected,
    status: phase !== "placing" ? "" : sides[seat].ready ? t.isReady : t.isPlacing,
    scoreLabel: t.figures.score,
    score: scoreOf(data.position, seat),
  });
}

function labelOf(data: PageData, seat: Seat): string {
  const t = TEXTS[data.language].match;
  if (data.seat === null) return t.watersOf({ name: nameAt(data, seat) });
  return seat === data.seat ? t.yourWaters : t.enemyWaters;
}

function markingsOf({ position, heat, seat: viewer }: PageData, seat: Seat): Markings {
  return {
    waters: position.sides[seat].waters,
    last: position.shots.findLast((shot) => shot.seat !== seat)?.cell,
    heat: seat === viewer ? undefined : heat,
  };
}

export function boardOf(data: PageData, seat: Seat): Board {
  const { waters, last, heat } = markingsOf(data, seat);
  const fleet = data.fleets[seat];
  const [own, enemy] = [seat === data.seat, other(seat) === data.seat];
  const revealed = own || !fleet ? [] : fleet.filter((ship) => !waters.sunk.includes(ship));
  return {
    id: own ? "own" : enemy ? "enemy" : `seat${seat}`,
    label: labelOf(data, seat),
    waters,
    ships: own ? fleet! : waters.sunk.concat(revealed),
    slots: fleetSize(data.setup.rules),
    clickable: enemy,
    last,
    heat,
  };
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
