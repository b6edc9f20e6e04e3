import { countLeft } from "../../game/fleet.ts";
import { scoreOf } from "../../game/position.ts";
import { fleetSize, type ShipClass } from "../../game/rules.ts";
import { other, type Seat } from "../../game/seat.ts";
import { swap, template } from "../template.ts";
import { gameText } from "../text/game.ts";
import { matchText } from "../text/match.ts";
import afloatSource from "./afloat.eta" with { type: "text" };
import { type Board, boardChanges, type Markings, renderBoard } from "./board.ts";
import { type MatchScene, nameAt } from "./scene.ts";
import { shipPicture } from "./ship.ts";
import headSource from "./side_head.eta" with { type: "text" };

const head = template<{
  seat: Seat;
  version: number;
  caption: string;
  name: string;
  connected: boolean;
  presence: string;
  status: string;
  scoreLabel: string;
  score: number;
}>(headSource);

const afloat = template<
  { id: string; version: number; picture: string; name: string; left: number }
>(afloatSource);

/** One player's half of the battle. */
export interface SideHtml {
  readonly head: string;
  readonly board: string;
  readonly afloat: string;
}

export function renderSide(scene: MatchScene, seat: Seat): SideHtml {
  return {
    head: renderHead(scene, seat),
    board: renderBoard(boardOf(scene, seat), scene.language),
    afloat: scene.setup.rules.classes.map((each) => renderAfloat(scene, seat, each)).join(""),
  };
}

export function sideChanges(old: MatchScene, now: MatchScene, seat: Seat): string {
  const [before, after] = [old.position.sides, now.position.sides];
  let html = "";
  if (before[seat].waters !== after[seat].waters || old.heat !== now.heat) {
    const { language, position: { version }, setup: { rules } } = now;
    html += boardChanges(markingsOf(old, seat), boardOf(now, seat), language, version);
    for (const { kind } of after[seat].waters.sunk.slice(before[seat].waters.sunk.length)) {
      const shipClass = rules.classes.find((each) => each.kind === kind)!;
      html += swap(afloatId(seat, shipClass), renderAfloat(now, seat, shipClass));
    }
  }
  const sameHead = before[other(seat)].waters.sunk === after[other(seat)].waters.sunk &&
    old.connected[seat] === now.connected[seat] &&
    old.players[seat]?.name === now.players[seat]?.name;
  return sameHead ? html : html + swap(`head-${seat}`, renderHead(now, seat));
}

export function renderHead(scene: MatchScene, seat: Seat): string {
  const t = matchText[scene.language];
  const { phase, sides, version } = scene.position;
  const connected = scene.connected[seat];
  const watched = phase !== "over" && seat !== scene.seat &&
    scene.players[seat]?.kind !== "computer";
  return head({
    seat,
    version,
    caption: phase === "placing" || scene.seat === null ? "" : labelOf(scene, seat),
    name: nameAt(scene, seat),
    connected,
    presence: !watched ? "" : connected ? t.connected : t.disconnected,
    status: phase !== "placing" ? "" : sides[seat].ready ? t.isReady : t.isPlacing,
    scoreLabel: t.figures.score,
    score: scoreOf(scene.position, seat),
  });
}

function labelOf(scene: MatchScene, seat: Seat): string {
  const t = matchText[scene.language];
  if (scene.seat === null) return t.watersOf(nameAt(scene, seat));
  return seat === scene.seat ? t.yourWaters : t.enemyWaters;
}

function markingsOf({ position, heat, seat: viewer }: MatchScene, seat: Seat): Markings {
  return {
    waters: position.sides[seat].waters,
    last: position.shots.findLast((shot) => shot.seat !== seat)?.cell,
    heat: seat === viewer ? undefined : heat,
  };
}

export function boardOf(scene: MatchScene, seat: Seat): Board {
  const { waters, last, heat } = markingsOf(scene, seat);
  const fleet = scene.fleets[seat];
  const [own, enemy] = [seat === scene.seat, other(seat) === scene.seat];
  const revealed = own || !fleet ? [] : fleet.filter((ship) => !waters.sunk.includes(ship));
  return {
    id: own ? "own" : enemy ? "enemy" : `seat${seat}`,
    label: labelOf(scene, seat),
    waters,
    ships: own ? fleet! : waters.sunk.concat(revealed),
    slots: fleetSize(scene.setup.rules),
    clickable: enemy,
    last,
    heat,
  };
}

const afloatId = (seat: Seat, { kind }: ShipClass): string => `afloat-${seat}-${kind}`;

function renderAfloat({ position, language }: MatchScene, seat: Seat, ships: ShipClass): string {
  return afloat({
    id: afloatId(seat, ships),
    version: position.version,
    picture: shipPicture(ships.kind, ships.length),
    name: gameText[language].ships[ships.kind],
    left: countLeft(position.sides[seat].waters.sunk, ships),
  });
}
