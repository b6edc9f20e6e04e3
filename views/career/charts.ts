import {
  choiceTrend,
  type Grade,
  GRADES_FOR_A_TREND,
  type Placings,
} from "../../game/career/trends.ts";
import { CELLS, columnOf, isWithin, rowOf } from "../../game/grid.ts";
import type { PlayerId } from "../../game/player.ts";
import { percent } from "../format.ts";
import type { Language } from "../language.ts";
import { reviewPath } from "../review/paths.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import choicesSource from "./choices.eta" with { type: "text" };
import placingsSource from "./placings.eta" with { type: "text" };
import ratingSource from "./rating.eta" with { type: "text" };

/** The part of the rating chart's box that the line may use. */
const PLOT = { left: 38, width: 296, top: 10, height: 108 };
const MOST_POINTS = 100;
/** An unused cell still shows as a cell. */
const FAINTEST = 0.07;

const rating = template<{
  title: string;
  summary: string;
  points: [x: number, y: number][];
  levels: { y: number; rating: number }[];
}>(ratingSource);
const choices = template<{
  t: Texts["career"]["choices"];
  path: string;
  trend: string;
  bars: { path: string; share: number; grade: string }[] | undefined;
}>(choicesSource);
const placings = template<
  { title: string; legend: string; size: number; cells: { x: number; y: number; share: string }[] }
>(placingsSource);

export function renderRating(history: readonly number[], language: Language): string {
  const t = TEXTS[language].career.rating;
  const matches = history.length - 1;
  if (matches === 0) return rating({ title: t.title, summary: t.none, points: [], levels: [] });
  const best = history.reduce((a, b) => Math.max(a, b));
  const worst = history.reduce((a, b) => Math.min(a, b));
  const y = (value: number): number =>
    Math.round(PLOT.top + PLOT.height * (best - value) / (best - worst || 1));
  const steps = Math.min(matches, MOST_POINTS);
  return rating({
    title: t.title,
    summary: t.summary({ first: history[0]!, last: history[matches]!, matches, best }),
    points: Array.from({ length: steps + 1 }, (_, step) => [
      Math.round(PLOT.left + PLOT.width * step / steps),
      y(history[Math.round(matches * step / steps)]!),
    ]),
    levels: [best, worst].map((value) => ({ y: y(value), rating: value })),
  });
}

/** With no `grades`, the page asks for them once it is on show. */
export function renderChoices(
  player: PlayerId,
  grades: readonly Grade[] | undefined,
  language: Language,
): string {
  const t = TEXTS[language].career.choices;
  const trend = choiceTrend(grades ?? []);
  return choices({
    t,
    path: `/players/${player}/choices`,
    trend: trend
      ? t[trend.direction]({ first: percent(trend.first), lately: percent(trend.lately) })
      : t.tooFew({ matches: GRADES_FOR_A_TREND }),
    bars: grades?.map(({ code, accuracy }) => ({
      path: reviewPath(code),
      share: Math.round(accuracy * 100),
      grade: percent(accuracy),
    })),
  });
}

export function renderPlacings({ size, fleets, counts }: Placings, language: Language): string {
  const t = TEXTS[language].career.placings;
  const most = Math.max(...counts);
  return placings({
    title: t.title,
    legend: t.legend({ fleets }),
    size,
    cells: CELLS.filter((cell) => isWithin(cell, size)).map((cell) => ({
      x: columnOf(cell),
      y: rowOf(cell),
      share: Math.max(FAINTEST, counts[cell]! / most).toFixed(2),
    })),
  });
}
