import { formatCell } from "../../game/grid.ts";
import { knownAverage } from "../../game/hiding.ts";
import type { PlayerReview, Review } from "../../game/review.ts";
import { hasSpecialTurns } from "../../game/rules.ts";
import { type BySeat, SEATS } from "../../game/seat.ts";
import { decimal, percent, signed } from "../format.ts";
import type { Language } from "../language.ts";
import type { Page } from "../site/layout.ts";
import { type Regions, template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import hidingSource from "./hiding.eta" with { type: "text" };
import meansSource from "./hiding_means.eta" with { type: "text" };
import { renderReplay, type ReviewData } from "./replay.ts";
import source from "./review.eta" with { type: "text" };

interface Verdict {
  readonly measures: [label: string, value: string, meaning: string][];
  readonly hiding: string;
  readonly hidingMeans: string;
  readonly costliest: { move: number; words: string }[];
}

const page = template<{
  t: Texts["review"];
  code: string;
  names: BySeat<string>;
  versus: string;
  assisted: string;
  replay: string;
  verdicts: Verdict[];
}>(source);

const hidingFigure = template<{ seat: number; misses: string; move: number; workOut: string }>(
  hidingSource,
);

const hidingMeans = template<{ seat: number; text: string }>(meansSource);

/** `review` is null for a match that ended before its battle. */
export function reviewPage(data: ReviewData, review: Review | null): Page {
  const { view: { setup, position }, names, language } = data;
  const { review: t, game: g } = TEXTS[language];
  const hiding = hidingRegions(data);
  const body = page({
    t,
    code: setup.code,
    names,
    versus: names[1] && g.versus,
    assisted: position.assisted ? g.assisted : "",
    replay: review ? renderReplay(data, review) : "",
    verdicts: review?.players.map((player, seat) => ({
      ...verdict(player, review, language),
      hiding: hiding[`hiding-${seat}`]!,
      hidingMeans: hiding[`hiding-means-${seat}`]!,
    })) ?? [],
  });
  return {
    kind: "review",
    title: t.title,
    body,
    styles: ["css/review.css", ...hasSpecialTurns(setup.rules) ? ["css/turns.css"] : []],
    scripts: ["js/review.js"],
  };
}

/** Until the figures are known, the first of these asks for both. */
export function hidingRegions({ view, hiding, move, language }: ReviewData): Regions {
  const t = TEXTS[language].review;
  const average = hiding?.average ?? knownAverage(view.setup.rules);
  const text = t.hidingMeans({
    average: average === undefined ? "…" : decimal(average, language, 0),
  });
  return Object.fromEntries(SEATS.flatMap((seat) => {
    const misses = hiding ? decimal(hiding.misses[seat], language, 0) : "";
    return [
      [`hiding-${seat}`, hidingFigure({ seat, misses, move, workOut: t.workOut })],
      [`hiding-means-${seat}`, hidingMeans({ seat, text })],
    ];
  }));
}

function verdict(
  player: PlayerReview,
  { shots, plays }: Review,
  language: Language,
): Pick<Verdict, "measures" | "costliest"> {
  const t = TEXTS[language].review;
  return {
    measures: [
      [t.accuracy, percent(player.accuracy ?? NaN), t.accuracyMeans],
      [t.luck, signed(player.luck, language), t.luckMeans],
    ],
    costliest: player.costliest.map((index) => {
      const { cell, chance, best, bestChance } = shots[index]!;
      const words = t.costly({
        cell: formatCell(cell),
        chance: percent(chance),
        best: formatCell(best),
        bestChance: percent(bestChance),
      });
      return { move: plays.findLastIndex(({ first }) => first <= index) + 1, words };
    }),
  };
}
