import type { Board } from "../match/board_data.ts";
import type { Hiding } from "../../game/hiding.ts";
import type { LiveView } from "../../game/live_view.ts";
import type { ReviewedPlay } from "../../game/plays/grade.ts";
import { reachOf } from "../../game/plays/weapons.ts";
import { costlyShots, moveOf, NOISE, type Review } from "../../game/review.ts";
import { hasSpecialTurns } from "../../game/rules.ts";
import { type BySeat, type Seat } from "../../game/seat.ts";
import type { Waters } from "../../game/waters.ts";
import { decimal, percent } from "../format.ts";
import type { Language } from "../language.ts";
import { renderBoard } from "../match/board.ts";
import { tellMeleePlay } from "../match/melee/words.ts";
import { listCells, tellPlay } from "../match/news.ts";
import { seatsInOrder } from "../match/page_data.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import { renderRace } from "./chart.ts";
import { retryPath, reviewPath } from "./paths.ts";
import source from "./replay.eta" with { type: "text" };

export interface ReviewData {
  readonly view: LiveView;
  readonly names: BySeat<string>;
  /** The turn on show, counted from 1; 0 is the position before any. */
  readonly move: number;
  /** The misses that each fleet costs `captain`, once they have been worked out. */
  readonly hiding?: Hiding;
  readonly language: Language;
}

const replay = template<{
  t: Texts["review"];
  path: string;
  move: number;
  moves: number;
  sides: { label: string; board: string; idle: boolean }[];
  heading: string;
  flag: string;
  news: string;
  judgement: string;
  retryNext: string;
  chart: string;
}>(source);

export function renderReplay(data: ReviewData, review: Review): string {
  const { view, names, move, language } = data;
  const t = TEXTS[language].review;
  const play = review.plays[move - 1];
  const coming = review.plays[move];
  const costly = coming &&
    costlyShots(review.shots, coming.seat).find((index) => moveOf(review, index) === move + 1);
  const worst = play && review.players[play.seat].costliest[0];
  const isCostliest = worst !== undefined && moveOf(review, worst) === move;
  const sides = seatsInOrder(view).map((seat) => {
    const board = boardAt(data, review, seat);
    const idle = seat !== (play?.target ?? 0);
    return { label: board.label, board: renderBoard(board, language), idle };
  });
  return replay({
    t,
    path: reviewPath(view.setup.code),
    move,
    moves: review.plays.length,
    sides,
    heading: play ? t.move({ move, moves: review.plays.length }) : t.start,
    flag: isCostliest ? t.costliest : "",
    news: play ? news(play, data) : t.startHint,
    judgement: play ? judgement(play, data) : "",
    retryNext: costly === undefined ? "" : retryPath(view.setup.code, costly),
    chart: renderRace(review.plays, view.setup.rules, names, move, t.race),
  });
}

function boardAt({ view, names, move, language }: ReviewData, review: Review, seat: Seat): Board {
  const ships = view.fleets[seat]!;
  const board = {
    id: `seat${seat}`,
    label: TEXTS[language].match.watersOf({ name: names[seat] }),
    ships,
    slots: ships.length,
    clickable: false,
    axes: view.setup.rules.axes,
    overlaid: hasSpecialTurns(view.setup.rules),
  };
  const { waters } = view.position.sides[seat];
  const play = review.plays[move - 1];
  if (play?.target !== seat) {
    const nextAtIt = review.plays.slice(move).find((later) => later.target === seat);
    return { ...board, waters: nextAtIt?.before ?? waters };
  }
  return {
    ...board,
    waters: withShots(play),
    heat: play.heat,
    best: play.best,
    last: play,
  };
}

/** Only what the turn itself found is filled in: the rest stays as the shooter saw it. */
function withShots({ before, order, shots, heard }: ReviewedPlay): Waters {
  if (order.type === "weapon" && heard !== undefined) {
    const cells = reachOf("sonar", order.cell, before);
    return { ...before, sounding: { cell: order.cell, cells, count: heard } };
  }
  const marks = [...before.marks];
  for (const { cell, result } of shots) marks[cell] = result === "miss" ? "miss" : "hit";
  return { ...before, marks };
}

function news(play: ReviewedPlay, { view, names, language }: ReviewData): string {
  if (view.setup.melee) return tellMeleePlay({ ...view, language }, play);
  const { waters } = view.position.sides[play.target];
  return tellPlay(play, names[play.seat], waters, language, view.setup.rules.axes);
}

function judgement(play: ReviewedPlay, { view, language }: ReviewData): string {
  const t = TEXTS[language].review;
  const { order, promise, bestPromise } = play;
  const wasBest = bestPromise - promise <= NOISE * play.best.length;
  const best = listCells(play.best, view.setup.rules);
  if (order.type === "shot") {
    const chance = percent(promise);
    return wasBest
      ? t.wasBest({ chance })
      : t.wasWorse({ chance, best, bestChance: percent(bestPromise) });
  }
  const kind = order.type === "weapon" ? order.weapon : order.type;
  const figure = (value: number): string =>
    kind === "torpedo" ? percent(value) : decimal(value, language);
  const verdict = wasBest ? t.noBetter : t.better({ best, figure: figure(bestPromise) });
  return `${t.promised[kind]({ figure: figure(promise) })} ${verdict}`;
}
