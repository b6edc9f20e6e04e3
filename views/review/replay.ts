import { formatCell } from "../../game/grid.ts";
import { NOISE, type Review, type ReviewedShot } from "../../game/review.ts";
import { type BySeat, other, type Seat } from "../../game/seat.ts";
import type { MatchView } from "../../game/view.ts";
import { percent } from "../format.ts";
import type { Language } from "../language.ts";
import { type Board, renderBoard } from "../match/board.ts";
import { seatsInOrder } from "../match/page_data.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import { renderRace } from "./chart.ts";
import source from "./replay.eta" with { type: "text" };

export interface ReviewData {
  readonly view: MatchView;
  readonly names: BySeat<string>;
  /** The shot on show, counted from 1; 0 is the position before any. */
  readonly move: number;
  /** The misses that each fleet costs `captain`, once they have been worked out. */
  readonly hiding?: BySeat<number>;
  readonly language: Language;
}

const replay = template<{
  t: Texts["review"];
  path: string;
  move: number;
  moves: number;
  sides: { label: string; board: string; idle: boolean }[];
  heading: string;
  news: string;
  judgement: string;
  chart: string;
}>(source);

export function renderReplay(data: ReviewData, review: Review): string {
  const { view, names, move, language } = data;
  const t = TEXTS[language].review;
  const shot = review.shots[move - 1];
  const sides = seatsInOrder(view).map((seat) => {
    const board = boardAt(data, review, seat);
    const idle = seat === (shot?.seat ?? 1);
    return { label: board.label, board: renderBoard(board, language), idle };
  });
  return replay({
    t,
    path: `/matches/${view.setup.code}/review`,
    move,
    moves: review.shots.length,
    sides,
    heading: shot ? t.move({ move, moves: review.shots.length }) : t.start,
    news: shot ? news(shot, data) : t.startHint,
    judgement: shot ? judgement(shot, language) : "",
    chart: renderRace(review.shots, view.setup.rules, names, move, t.race),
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
  };
  const shot = review.shots[move - 1];
  if (shot?.seat !== other(seat)) {
    const nextAtIt = review.shots.slice(move).find((later) => later.seat !== seat);
    return { ...board, waters: nextAtIt?.before ?? view.position.sides[seat].waters };
  }
  // Only the cell fired on is filled in: the rest stays as the shooter saw it.
  const marks = shot.before.marks.with(shot.cell, shot.result === "miss" ? "miss" : "hit");
  const { heat, best, cell: last } = shot;
  return { ...board, waters: { ...shot.before, marks }, heat, best, last };
}

function news({ seat, cell, result }: ReviewedShot, { names, language }: ReviewData): string {
  const fired = TEXTS[language].match.fired({ name: names[seat], cell: formatCell(cell) });
  return `${fired} ${TEXTS[language].game.marks[result]}.`;
}

function judgement({ chance, best, bestChance }: ReviewedShot, language: Language): string {
  const t = TEXTS[language].review;
  if (bestChance - chance <= NOISE) return t.wasBest({ chance: percent(chance) });
  return t.wasWorse({
    chance: percent(chance),
    best: formatCell(best),
    bestChance: percent(bestChance),
  });
}
