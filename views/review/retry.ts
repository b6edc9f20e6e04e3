import { nameCell } from "../../game/axes.ts";
import type { Cell } from "../../game/grid.ts";
import { costlyShots, moveOf, NOISE, type Review } from "../../game/review.ts";
import { cellsMarked } from "../../game/waters.ts";
import { percent } from "../format.ts";
import { questionPage } from "../learning/question.ts";
import { renderVerdict } from "../learning/verdict.ts";
import type { Page } from "../site/layout.ts";
import { template } from "../template.ts";
import { TEXTS } from "../texts.ts";
import { retryPath, reviewPath } from "./paths.ts";
import type { ReviewData } from "./replay.ts";
import source from "./retry.eta" with { type: "text" };

export interface RetryData extends Pick<ReviewData, "view" | "names" | "language"> {
  /** Into the review's shots. */
  readonly index: number;
  readonly chosen?: Cell;
}

const telling = template<{
  hint: string;
  verdict: string;
  legend: string;
  place: string;
  back: { path: string; label: string };
}>(source);

/** The waters as the shooter saw them. The chances stay back until a cell has been chosen. */
export function retryPage(data: RetryData, review: Review): Page {
  const { view: { setup: { code, rules } }, names, index, chosen, language } = data;
  const t = TEXTS[language].review;
  const { before, heat, cell, seat, chance } = review.shots[index]!;
  const open = cellsMarked(before, "unknown").sort((a, b) => heat[b]! - heat[a]!);
  const right = open.filter((each) => heat[open[0]!]! - heat[each]! <= NOISE);
  const move = moveOf(review, index);
  return questionPage({
    title: t.tryAgain,
    waters: before,
    rules,
    form: { path: retryPath(code, index), kept: false },
    answer: chosen === undefined ? undefined : { chosen, right, heat },
    telling: telling({
      hint: t.retry.hint({
        name: names[seat],
        cell: nameCell(cell, rules),
        chance: percent(chance),
      }),
      verdict: chosen === undefined ? "" : verdictOn(chosen, right, data, review),
      legend: t.legend,
      place: t.move({ move, moves: review.plays.length }),
      back: { path: reviewPath(code, move), label: t.retry.inReview },
    }),
  }, language);
}

function verdictOn(chosen: Cell, right: Cell[], data: RetryData, review: Review): string {
  const { view: { setup: { code, rules } }, index, language } = data;
  const { review: { retry: t }, practice } = TEXTS[language];
  const { heat, cell: fired, seat } = review.shots[index]!;
  const facts = (at: Cell): { cell: string; chance: string } => ({
    cell: nameCell(at, rules),
    chance: percent(heat[at]!),
  });
  const isRight = right.includes(chosen);
  const isBetter = heat[chosen]! - heat[fired]! > NOISE;
  const costly = costlyShots(review.shots, seat);
  const next = costly[costly.indexOf(index) + 1];
  return renderVerdict({
    right: isRight,
    headline: isRight ? practice.right : isBetter ? t.better : practice.wrong,
    lines: [
      t.yours(facts(chosen)),
      ...isRight ? [] : [t.best(facts(right[0]!))],
      t.fired(facts(fired)),
    ],
    onward: next === undefined
      ? { path: reviewPath(code, moveOf(review, index)), label: t.done }
      : { path: retryPath(code, next), label: t.next },
  });
}
