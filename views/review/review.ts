import type { Remark } from "../../game/ai/memory/remark.ts";
import { nameCell } from "../../game/axes.ts";
import { knownAverage } from "../../game/hiding.ts";
import { ownTally } from "../../game/melee.ts";
import type { Player } from "../../game/player.ts";
import { moveOf, playsBeforeLeaving, type Review } from "../../game/review.ts";
import { missesToSave } from "../../game/review_lesson.ts";
import { type BySeat, type Seat, seatsOf } from "../../game/seat.ts";
import { decimal, percent, signed } from "../format.ts";
import { seatsInOrder } from "../match/page_data.ts";
import { boardStyles } from "../match/board.ts";
import type { Page } from "../site/layout.ts";
import { type Regions, template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import hidingSource from "./hiding.eta" with { type: "text" };
import meansSource from "./hiding_means.eta" with { type: "text" };
import { retryPath } from "./paths.ts";
import { remarkInWords } from "./remark.ts";
import { renderReplay, type ReviewData } from "./replay.ts";
import source from "./review.eta" with { type: "text" };

interface Verdict {
  readonly lesson: string;
  readonly measures: [label: string, value: string, meaning: string][];
  readonly hiding: string;
  readonly hidingMeans: string;
  readonly costliest: { path: string; label: string }[];
}

const page = template<{
  t: Texts["review"];
  code: string;
  names: BySeat<string>;
  players: readonly (Player | null)[];
  versus: string;
  /** Stands for the names, of which a melee has too many. */
  melee: string;
  assisted: string;
  replay: string;
  /** Why the result no longer counts, if the host has said so. */
  note: string;
  verdicts: Verdict[];
}>(source);

const hidingFigure = template<{ seat: number; misses: string; move: number; workOut: string }>(
  hidingSource,
);

const hidingMeans = template<{ seat: number; text: string }>(meansSource);

/** `review` is null for a match that ended before its battle. */
export function reviewPage(data: ReviewData, review: Review | null, remark?: Remark): Page {
  const { view, names, language } = data;
  const { setup, position } = view;
  const { review: t, game: g } = TEXTS[language];
  const correction = view.aftermath?.results[0]?.correction;
  const body = page({
    t,
    note: correction ? TEXTS[language].match.notes[correction] : "",
    code: setup.code,
    names,
    players: setup.oneScreen ? [view.players[0], null] : view.players,
    versus: names[1] && g.versus,
    melee: setup.melee ? TEXTS[language].melee[setup.melee.teams ? "ofTeams" : "name"] : "",
    assisted: position.assisted ? g.assisted : "",
    replay: review ? renderReplay(data, review) : "",
    verdicts: !review ? [] : seatsInOrder(view).map((seat) => ({
      ...verdictOn(seat, data, review),
      // Shots fired from memory only look poor or lucky, so Admiral says what it knew instead.
      lesson: remark && seat !== view.seat
        ? remarkInWords(remark, language)
        : lessonFor(seat, data, review),
    })),
  });
  return {
    kind: "review",
    title: t.title,
    body,
    styles: [
      "css/review.css",
      ...boardStyles(setup.rules),
      ...setup.melee ? ["melee/replay.css"] : [],
    ],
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
  return Object.fromEntries(
    seatsOf(view.position).flatMap((seat) => {
      const misses = hiding ? decimal(hiding.misses[seat], language, 0) : "";
      return [
        [`hiding-${seat}`, hidingFigure({ seat, misses, move, workOut: t.workOut })],
        [`hiding-means-${seat}`, hidingMeans({ seat, text })],
      ];
    }),
  );
}

function verdictOn(seat: Seat, data: ReviewData, review: Review): Omit<Verdict, "lesson"> {
  const { view: { setup, position }, language } = data;
  const t = TEXTS[language].review;
  const { luck, costliest } = review.players[seat];
  const { hits, shots } = ownTally(position, seat);
  const hiding = hidingRegions(data);
  return {
    measures: [
      [TEXTS[language].match.figures.accuracy, percent(hits / shots), t.hitsIn({ hits, shots })],
      [t.luck, signed(luck, language), t.luckMeans],
    ],
    hiding: hiding[`hiding-${seat}`]!,
    hidingMeans: hiding[`hiding-means-${seat}`]!,
    costliest: costliest.map((index) => ({
      path: retryPath(setup.code, index),
      // A volley is one move of several shots.
      label: `${t.moveNumber({ move: moveOf(review, index) })}: ${
        nameCell(review.shots[index]!.cell, setup.rules)
      }`,
    })),
  };
}

function lessonFor(seat: Seat, { view, names, language }: ReviewData, review: Review): string {
  const t = TEXTS[language].review;
  const name = names[seat];
  if (review.players[seat].accuracy === null) return t.neverFired({ name });
  const plays = playsBeforeLeaving(review.plays, view.position.melee?.leavers ?? [], seat);
  return t.lesson({
    name,
    misses: Math.round(missesToSave({ ...review, plays }, seat, view.setup.rules)),
  });
}
