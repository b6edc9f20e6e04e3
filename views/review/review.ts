import { formatCell } from "../../game/grid.ts";
import type { PlayerReview, Review } from "../../game/review.ts";
import type { BySeat } from "../../game/seat.ts";
import { decimal, percent, signed } from "../format.ts";
import type { Language } from "../language.ts";
import type { Page } from "../site/layout.ts";
import { template } from "../template.ts";
import { gameText } from "../text/game.ts";
import { reviewText } from "../text/review.ts";
import { renderReplay, type ReviewScene } from "./replay.ts";
import source from "./review.eta" with { type: "text" };

interface Verdict {
  readonly measures: [label: string, value: string, meaning: string][];
  readonly costliest: { move: number; words: string }[];
}

const page = template<{
  t: typeof reviewText.en;
  code: string;
  names: BySeat<string>;
  versus: string;
  assisted: string;
  replay: string;
  verdicts: Verdict[];
}>(source);

/** `review` is null for a match that ended before its battle. */
export function reviewPage(scene: ReviewScene, review: Review | null): Page {
  const { view: { setup, position }, names, language } = scene;
  const [t, g] = [reviewText[language], gameText[language]];
  const body = page({
    t,
    code: setup.code,
    names,
    versus: names[1] && g.versus,
    assisted: position.assisted ? g.assisted : "",
    replay: review ? renderReplay(scene, review) : "",
    verdicts: review?.players.map((player) => verdict(player, review, language)) ?? [],
  });
  return {
    kind: "review",
    title: t.title,
    body,
    styles: ["css/review.css"],
    scripts: ["js/review.js"],
  };
}

function verdict(player: PlayerReview, { shots }: Review, language: Language): Verdict {
  const t = reviewText[language];
  const { misses, average } = player.hiding;
  return {
    measures: [
      [t.accuracy, percent(player.accuracy ?? NaN), t.accuracyMeans],
      [t.luck, signed(player.luck, language), t.luckMeans],
      [t.hiding, decimal(misses, language, 0), t.hidingMeans(decimal(average, language, 0))],
    ],
    costliest: player.costliest.map((index) => {
      const { cell, chance, best, bestChance } = shots[index]!;
      const words = t.costly(
        formatCell(cell),
        percent(chance),
        formatCell(best),
        percent(bestChance),
      );
      return { move: index + 1, words };
    }),
  };
}
