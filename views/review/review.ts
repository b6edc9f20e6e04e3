import { formatCell } from "../../game/grid.ts";
import { AVERAGE_MISSES } from "../../game/hiding.ts";
import type { PlayerReview, Review } from "../../game/review.ts";
import { type BySeat, SEATS } from "../../game/seat.ts";
import { decimal, percent, signed } from "../format.ts";
import type { Language } from "../language.ts";
import type { Page } from "../site/layout.ts";
import { type Regions, template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import hidingSource from "./hiding.eta" with { type: "text" };
import { renderReplay, type ReviewData } from "./replay.ts";
import source from "./review.eta" with { type: "text" };

interface Verdict {
  readonly measures: [label: string, value: string, meaning: string][];
  readonly hiding: string;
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
  hidingMeans: string;
}>(source);

const hidingFigure = template<{ seat: number; misses: string; move: number; workOut: string }>(
  hidingSource,
);

/** `review` is null for a match that ended before its battle. */
export function reviewPage(data: ReviewData, review: Review | null): Page {
  const { view: { setup, position }, names, language } = data;
  const { review: t, game: g } = TEXTS[language];
  const hiding = hidingRegions(data);
  const body = page({
    hidingMeans: t.hidingMeans({ average: decimal(AVERAGE_MISSES[setup.rules.name], language, 0) }),
    t,
    code: setup.code,
    names,
    versus: names[1] && g.versus,
    assisted: position.assisted ? g.assisted : "",
    replay: review ? renderReplay(data, review) : "",
    verdicts: review?.players.map((player, seat) =>
      verdict(player, review, hiding[`hiding-${seat}`]!, language)
    ) ?? [],
  });
  return {
    kind: "review",
    title: t.title,
    body,
    styles: ["css/review.css"],
    scripts: ["js/review.js"],
  };
}

/** Until the figures are known, the first of these asks for both. */
export function hidingRegions({ hiding, move, language }: ReviewData): Regions {
  const { workOut } = TEXTS[language].review;
  return Object.fromEntries(SEATS.map((seat) => {
    const misses = hiding ? decimal(hiding[seat], language, 0) : "";
    return [`hiding-${seat}`, hidingFigure({ seat, misses, move, workOut })];
  }));
}

function verdict(
  player: PlayerReview,
  { shots }: Review,
  hiding: string,
  language: Language,
): Verdict {
  const t = TEXTS[language].review;
  return {
    measures: [
      [t.accuracy, percent(player.accuracy ?? NaN), t.accuracyMeans],
      [t.luck, signed(player.luck, language), t.luckMeans],
    ],
    hiding,
    costliest: player.costliest.map((index) => {
      const { cell, chance, best, bestChance } = shots[index]!;
      const words = t.costly({
        cell: formatCell(cell),
        chance: percent(chance),
        best: formatCell(best),
        bestChance: percent(bestChance),
      });
      return { move: index + 1, words };
    }),
  };
}
