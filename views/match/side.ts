// One player's part of the battle: who they are, their waters, and their ships.
import type { Board } from "./board_data.ts";
import { countLeft } from "../../game/fleet.ts";
import { teamOf } from "../../game/melee.ts";
import { lastPlayAt } from "../../game/plays/play.ts";
import { weaponsLeft } from "../../game/plays/weapons.ts";
import { isComputersSeat, scoreOf } from "../../game/position.ts";
import { fleetSize, hasSpecialTurns, type ShipClass, type Weapon } from "../../game/rules.ts";
import { other, type Seat } from "../../game/seat.ts";
import { nameAt } from "../format.ts";
import { rivalChanges, rivalFace, rivalLine } from "../rivals/presence.ts";
import { emblem, swap, template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import { boardChanges, renderBoard } from "./board.ts";
import { tagsOf } from "./melee/words.ts";
import { firingPath, weaponPicture } from "./orders.ts";
import { type PageData, sameAim, seatsInOrder } from "./page_data.ts";
import { shipPicture } from "./ship.ts";
import source from "./side.eta" with { type: "text" };
import changeSource from "./side_change.eta" with { type: "text" };
import headSource from "./side_head.eta" with { type: "text" };

/** A ship in the row under a board. */
interface Listed {
  readonly id: string;
  readonly sunk: boolean;
  readonly label: string;
  readonly picture: string;
}

const side = template<{
  t: Texts["match"];
  id: string;
  classes: string;
  own: boolean;
  left: number;
  head: string;
  /** Empty unless the board needs a form of its own. */
  firingPath: string;
  board: string;
  veil: string;
  fleet: Listed[];
}>(source);

const head = template<{
  t: Texts["match"];
  seat: Seat;
  face: string;
  line: string;
  name: string;
  tags: string[];
  /** There the score also stands on a card, and one amendment changes both. */
  melee: boolean;
  connected: boolean;
  presence: string;
  status: string;
  score: number;
  left: number;
  seriesWins: number | null;
  weapons: string;
}>(headSource);

const sinking = template<{
  id: string;
  seat: Seat;
  sunk: Listed[];
  left: number;
  words: string;
  oldWords: string;
  scored: { seat: Seat; score: number } | null;
}>(changeSource.replaceAll("\n", ""));

/** `veil` lies over the board. */
export function renderSide(data: PageData, seat: Seat, veil = ""): string {
  const { melee } = data.setup;
  const id = sideId(data, seat);
  const role = data.seat === null ? "" : seat === data.seat ? "own" : "enemy";
  return side({
    t: TEXTS[data.language].match,
    id,
    classes: `${id} ${role}${melee ? ` ${seatClasses(data, seat)}` : ""}`,
    own: role === "own",
    veil,
    left: shipsLeft(data, seat),
    head: renderHead(data, seat),
    firingPath: role === "enemy" && !melee ? firingPath(data) : "",
    board: renderBoard(boardOf(data, seat), data.language),
    fleet: data.setup.rules.classes.flatMap((ships) => listShips(data, seat, ships)),
  });
}

export function sideChanges(old: PageData, now: PageData, seat: Seat): string {
  const before = old.position.sides[seat].waters;
  const after = now.position.sides[seat].waters;
  const sameOutcome = old.position.outcome === now.position.outcome;
  const sameSights = seat === now.seat || old.heat === now.heat && sameAimAt(old, now, seat);
  let html = "";
  if (before !== after || !sameOutcome || !sameSights) {
    html += boardChanges(boardOf(old, seat), boardOf(now, seat), now.language);
  }
  if (before.sunk.length !== after.sunk.length) html += sinkingChanges(old, now, seat);
  const sameHead = sameOutcome && old.connected[seat] === now.connected[seat] &&
    old.series?.[seat] === now.series?.[seat] &&
    (old.position.specials === now.position.specials ||
      weaponsShown(old, seat).length === weaponsShown(now, seat).length);
  if (sameHead) return html + rivalChanges(old, now, seat);
  return html + swap(`head-${seat}`, renderHead(now, seat));
}

function sameAimAt(old: PageData, now: PageData, seat: Seat): boolean {
  return sameAim(old, now) ||
    old.armed === now.armed && old.markedSeat !== seat && now.markedSeat !== seat;
}

/** One's own are on their buttons. */
function weaponsShown(data: PageData, seat: Seat): Weapon[] {
  return seat === data.seat ? [] : weaponsLeft(data.position, seat, data.setup.rules);
}

/** What changes round a board when ships sink in it. */
function sinkingChanges(old: PageData, now: PageData, seat: Seat): string {
  const t = TEXTS[now.language].match;
  const [left, scorer] = [shipsLeft(now, seat), other(seat)];
  const sunk: Listed[] = [];
  for (const ships of now.setup.rules.classes) {
    const [before, after] = [leftOf(old, seat, ships), leftOf(now, seat, ships)];
    if (before !== after) sunk.push(...listShips(now, seat, ships).slice(after, before));
  }
  return sinking({
    id: sideId(now, seat),
    seat,
    sunk,
    left,
    words: t.shipsLeft({ count: left }),
    oldWords: t.shipsLeft({ count: shipsLeft(old, seat) }),
    scored: now.setup.melee ? null : { seat: scorer, score: scoreOf(now.position, scorer) },
  });
}

/** A player: their name, what they have scored, and how many ships they have left. */
export function renderHead(data: PageData, seat: Seat): string {
  const { setup, position } = data;
  const { match: t, game: g } = TEXTS[data.language];
  const { phase, sides } = position;
  const connected = data.connected[seat];
  const watched = phase !== "over" && seat !== data.seat && !setup.oneScreen &&
    !isComputersSeat(position, seat);
  return head({
    t,
    seat,
    face: faceOf(data, seat),
    line: rivalLine(data, seat),
    name: nameAt(data, seat),
    tags: tagsOf(data, seat),
    melee: position.melee !== null,
    connected,
    presence: !watched ? "" : connected ? t.connected : t.disconnected,
    status: phase !== "placing" ? "" : sides[seat].ready ? t.isReady : t.isPlacing,
    score: scoreOf(position, seat),
    left: shipsLeft(data, seat),
    seriesWins: data.series?.[seat] ?? null,
    weapons: weaponsShown(data, seat)
      .map((weapon) => weaponPicture(weapon, t.weaponLeft({ weapon: g.weapons[weapon] }))).join(""),
  });
}

export function faceOf(data: PageData, seat: Seat): string {
  const isGuest = data.setup.oneScreen && seat === 1;
  return rivalFace(data, seat) || emblem(isGuest ? null : data.players[seat]);
}

/** How a melee's style sheet knows a captain. */
export function seatClasses({ setup }: PageData, seat: Seat): string {
  return setup.melee?.teams ? `seat${seat} team${teamOf(seat)}` : `seat${seat}`;
}

function sideId(data: PageData, seat: Seat): string {
  if (data.setup.melee && seat !== data.seat) return `side-${seat}`;
  return seat === seatsInOrder(data)[0] ? "near" : "far";
}

export function shipsLeft({ setup, position }: PageData, seat: Seat): number {
  return fleetSize(setup.rules) - position.sides[seat].waters.sunk.length;
}

function labelOf(data: PageData, seat: Seat): string {
  const t = TEXTS[data.language].match;
  if (seat === data.seat) return t.yourWaters;
  const isTheEnemy = data.seat !== null && !data.setup.melee;
  return isTheEnemy ? t.enemyWaters : t.watersOf({ name: nameAt(data, seat) });
}

export function boardOf(data: PageData, seat: Seat): Board {
  const { position, heat, marked, markedSeat, armed } = data;
  const { waters } = position.sides[seat];
  const fleet = data.fleets[seat];
  const own = seat === data.seat;
  return {
    id: boardId(data, seat),
    label: labelOf(data, seat),
    waters,
    axes: data.setup.rules.axes,
    ships: !fleet ? waters.sunk : own ? fleet : [...new Set([...waters.sunk, ...fleet])],
    slots: fleetSize(data.setup.rules),
    clickable: !own && data.seat !== null && !data.setup.rules.typing,
    overlaid: hasSpecialTurns(data.setup.rules),
    scoresHits: position.melee !== null,
    last: lastPlayAt(position, seat),
    aim: own ? undefined : { marked: seat === markedSeat ? marked : [], armed },
    heat: own ? undefined : heat,
  };
}

/** At one screen the boards change roles. Under the same id, that would play as a hail of shots. */
function boardId({ setup, fleets, seat: viewer }: PageData, seat: Seat): string {
  if (viewer === null || setup.melee && seat !== viewer) return `seat${seat}`;
  if (seat === viewer && !fleets[seat]) return "covered";
  return `${seat === viewer ? "own" : "enemy"}${setup.oneScreen && viewer === 1 ? "-guest" : ""}`;
}

function leftOf({ position }: PageData, seat: Seat, ships: ShipClass): number {
  return countLeft(position.sides[seat].waters.sunk, ships);
}

/** The last in the row is the first to go. */
function listShips(data: PageData, seat: Seat, ships: ShipClass): Listed[] {
  const { match: t, game: g } = TEXTS[data.language];
  const left = leftOf(data, seat, ships);
  const [ship, picture] = [g.ships[ships.kind], shipPicture(ships.kind, ships.length)];
  const row = [];
  for (let index = 0; index < ships.count; index++) {
    const sunk = index >= left;
    row.push({
      id: `${ships.kind}-${seat}-${index}`,
      sunk,
      label: sunk ? t.sank({ ship }) : ship,
      picture,
    });
  }
  return row;
}
