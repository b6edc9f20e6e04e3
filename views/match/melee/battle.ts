// The boards of a melee. A player has a card for each captain, and of the rivals' boards, which are
// all in the page, the style sheet shows the one in front. A watcher has all the boards side by side.
import { formatCell, SIZE } from "../../../game/grid.ts";
import { nextSeat, targetsOf, teamScore, whyNotTarget } from "../../../game/melee.ts";
import { lastPlay, type Play, playsOf } from "../../../game/plays/play.ts";
import { hasBegun, scoreOf } from "../../../game/position.ts";
import { type Seat, seatsOf } from "../../../game/seat.ts";
import type { MatchView } from "../../../game/view.ts";
import type { Mark } from "../../../game/waters.ts";
import { nameAt } from "../../format.ts";
import { template } from "../../template.ts";
import { TEXTS, type Texts } from "../../texts.ts";
import { firingPath } from "../orders.ts";
import { type PageData, seatsInOrder } from "../page_data.ts";
import { faceOf, renderSide, seatClasses, shipsLeft } from "../side.ts";
import barSource from "./bar.eta" with { type: "text" };
import source from "./battle.eta" with { type: "text" };
import changeSource from "./battle_change.eta" with { type: "text" };
import cardSource from "./card.eta" with { type: "text" };
import { deedOf, tagsOf, targetName, teamName } from "./words.ts";

/** What the viewer may do about a board. `lost` is their own, once no ship is left on it. */
type Bar = keyof Texts["melee"]["bars"];

/** The seats to be marked, or nothing. */
type Cues = Record<"turn" | "next" | "hit", Seat | "">;

interface Deed {
  readonly kind: string;
  readonly words: string;
}

interface Square {
  readonly id: string;
  readonly mark: Mark;
}

/** All that a shot can change about a captain, apart from the board. */
interface Standing {
  readonly seat: Seat;
  readonly score: number;
  readonly left: number;
  readonly bar: Bar | null;
}

const battle = template<{
  t: Texts["match"];
  label: string;
  cues: Cues;
  teams: { name: string; score: number }[];
  cards: string[];
  watched: string[];
  own: string;
  rivals: string[];
  firingPath: string;
}>(source);

const card = template<
  Standing & {
    t: Texts["melee"];
    match: Texts["match"];
    classes: string;
    face: string;
    name: string;
    tags: string[];
    deed: Deed;
    size: number;
    /** None for one's own. */
    chart: Square[];
  }
>(cardSource);

const bar = template<{ t: Texts["melee"]; seat: Seat; bar: Bar; own: boolean }>(barSource);

const change = template<{
  t: Texts["melee"];
  hasCards: boolean;
  cues: [string, Cues["turn"]][];
  standings: [old: Standing, now: Standing][];
  teams: [team: number, score: number][];
  deeds: (Deed & { seat: Seat })[];
  squares: Square[];
}>(changeSource.replaceAll("\n", ""));

export function renderMelee(data: PageData): string {
  const { position, seat: viewer, language } = data;
  const { melee: t, match } = TEXTS[language];
  const seats = seatsInOrder(data);
  const sides = seats.map((seat) => {
    const state = barOf(data, seat);
    return renderSide(data, seat, state ? bar({ t, seat, bar: state, own: seat === viewer }) : "");
  });
  const plays = playsOf(position);
  return battle({
    t: match,
    label: t.captains,
    cues: cuesOf(data),
    teams: teamScores(data).map((score, team) => ({
      name: teamName(team as 0 | 1, language),
      score,
    })),
    cards: !hasCards(data)
      ? []
      : seats.map((seat) => renderCard(data, seat, plays.findLast((play) => play.seat === seat))),
    watched: viewer === null ? sides : [],
    own: viewer === null ? "" : sides[0]!,
    rivals: viewer === null ? [] : sides.slice(1),
    firingPath: firingPath(data),
  });
}

/** What changes round the boards. */
export function meleeChanges(old: PageData, now: PageData): string {
  if (old.position === now.position) return "";
  const seats = seatsOf(now.position);
  const [oldCues, oldTeams] = [cuesOf(old), teamScores(old)];
  const plays = hasCards(now) ? playsOf(now.position).slice(playsOf(old.position).length) : [];
  const struck = new Set(plays.map(({ target }) => target).filter((seat) => seat !== now.seat));
  return change({
    t: TEXTS[now.language].melee,
    hasCards: hasCards(now),
    cues: Object.entries(cuesOf(now)).filter(([cue, seat]) => oldCues[cue as keyof Cues] !== seat),
    standings: seats.map((seat) => [standingOf(old, seat), standingOf(now, seat)]),
    teams: [...teamScores(now).entries()].filter(([team, score]) => oldTeams[team] !== score),
    deeds: plays.map((play) => ({ seat: play.seat, ...deedIn(now, play) })),
    squares: [...struck].flatMap((seat) => {
      const before = chartOf(old, seat);
      return chartOf(now, seat).filter(({ mark }, index) => before[index]!.mark !== mark);
    }),
  });
}

/**
 * The rival whose board a page opens with: the one asked for, or else one that can be fired at, and
 * best of all one with a ship on fire.
 */
export function frontOf(view: MatchView, asked: number | undefined): Seat | undefined {
  const { position, seat, markedSeat } = view;
  if (!position.melee || seat === null || !hasBegun(position)) return undefined;
  const targets = targetsOf(position, seat);
  const rivals = seatsInOrder(view).slice(1);
  const open = rivals.filter((rival) => targets.includes(rival));
  const latest = position.shots.findLast((shot) => shot.seat === seat)?.target;
  return rivals.find((rival) => rival === asked) ?? markedSeat ??
    open.find((rival) => rival === latest) ??
    open.find((rival) => position.sides[rival].waters.marks.includes("hit")) ?? open[0];
}

const hasCards = ({ seat, position }: PageData): boolean => seat !== null && !position.outcome;

function renderCard(data: PageData, seat: Seat, latest: Play | undefined): string {
  const { melee: t, match } = TEXTS[data.language];
  return card({
    ...standingOf(data, seat),
    t,
    match,
    classes: seatClasses(data, seat),
    face: faceOf(data, seat),
    name: nameAt(data, seat),
    tags: tagsOf(data, seat),
    deed: latest ? deedIn(data, latest) : { kind: "", words: "" },
    size: data.setup.rules.size,
    chart: seat === data.seat ? [] : chartOf(data, seat),
  });
}

function standingOf(data: PageData, seat: Seat): Standing {
  const score = scoreOf(data.position, seat);
  return { seat, score, left: shipsLeft(data, seat), bar: barOf(data, seat) };
}

function barOf({ position, seat: viewer }: PageData, seat: Seat): Bar | null {
  if (viewer === null) return null;
  if (seat === viewer) return position.sides[seat].afloat ? "self" : "lost";
  const why = whyNotTarget(position, viewer, seat);
  return why === "again" || why === "sunk" || why === "mate" ? why : "open";
}

function cuesOf({ position }: PageData): Cues {
  const { turn } = position;
  if (turn === null) return { turn: "", next: "", hit: "" };
  const play = lastPlay(position);
  const hit = play && deedOf(play) === "hit" ? play.target : "";
  return { turn, next: nextSeat(position, turn), hit };
}

function teamScores({ position }: PageData): number[] {
  return position.melee!.teams ? [teamScore(position, 0), teamScore(position, 1)] : [];
}

function deedIn(data: PageData, play: Play): Deed {
  const kind = deedOf(play);
  const words = TEXTS[data.language].melee.deeds[kind]({ target: targetName(data, play) });
  return { kind, words };
}

function chartOf({ position }: PageData, seat: Seat): Square[] {
  const { marks, size } = position.sides[seat].waters;
  return Array.from({ length: size * size }, (_, index) => {
    const cell = Math.floor(index / size) * SIZE + index % size;
    return { id: `c${seat}${formatCell(cell)}`, mark: marks[cell]! };
  });
}
