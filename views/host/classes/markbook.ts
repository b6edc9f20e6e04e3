import type { Markbook } from "../../../game/classes/markbook.ts";
import { dateAndTime, decimal, percent, timeOfDay } from "../../format.ts";
import type { Language } from "../../language.ts";
import type { Page } from "../../site/layout.ts";
import { template } from "../../template.ts";
import { TEXTS } from "../../texts.ts";
import type { Value } from "../csv.ts";
import source from "./markbook.eta" with { type: "text" };
import { hostPage, type Words, wordsIn } from "./pages.ts";

const markbook = template<
  Words & Markbook & {
    byLesson: string;
    headings: Record<"lessons" | "tournaments" | "deals" | "quizzes", string[]>;
    dateAndTime: typeof dateAndTime;
    percent: typeof percent;
    decimal: (value: number) => string;
  }
>(source);

export function markbookPage(data: Markbook, language: Language): Page {
  const words = wordsIn(language);
  const headingsOf = (label: string, moments: readonly number[]): string[] => {
    const dates = moments.map((at) =>
      label + new Date(at).toLocaleDateString(language, { day: "numeric", month: "short" })
    );
    return numberRepeats(whereRepeated(dates, (at) => timeOfDay(moments[at]!)));
  };
  const body = markbook({
    ...words,
    ...data,
    byLesson: TEXTS[language].progress.byLesson,
    headings: {
      lessons: headingsOf("", data.lessons.map(({ startedAt }) => startedAt)),
      tournaments: headingsOf(`${words.t.points} `, data.tournaments.map(({ bellAt }) => bellAt)),
      deals: headingsOf(`${words.t.melee} `, data.deals.map(({ startedAt }) => startedAt)),
      quizzes: headingsOf(
        `${TEXTS[language].questions.answersTitle} `,
        data.quizzes.map(({ startedAt }) => startedAt),
      ),
    },
    dateAndTime,
    percent,
    decimal: (value) => decimal(value, language),
  });
  return {
    ...hostPage(`${data.schoolClass.name} · ${words.host.markbook}`, body),
    kind: "markbook",
  };
}

/** Adds a detail to the headings that repeat, and leaves the others as they are. */
function whereRepeated(headings: readonly string[], detailAt: (at: number) => string): string[] {
  return headings.map((heading, at) =>
    headings.indexOf(heading) === headings.lastIndexOf(heading)
      ? heading
      : `${heading} ${detailAt(at)}`
  );
}

function numberRepeats(headings: readonly string[]): string[] {
  return whereRepeated(
    headings,
    (at) => `(${headings.slice(0, at + 1).filter((each) => each === headings[at]).length})`,
  );
}

/** For a spreadsheet. The columns that grow through the term come last, so the others stay put. */
export function markbookTable(
  { lessons, tournaments, deals, quizzes, rows }: Markbook,
  language: Language,
): Value[][] {
  const { classes: t, host, questions } = TEXTS[language];
  const ifAnyMoved = (value: Value): Value[] => rows.some(({ moved }) => moved) ? [value] : [];
  const header = [
    ...Object.values(t.columns),
    ...numberRepeats(lessons.map(({ startedAt }) => t.lessonAt({ when: dateAndTime(startedAt) }))),
    ...tournaments.flatMap(({ id, bellAt, playoff }) => [
      t.tournamentAt({ id, when: dateAndTime(bellAt) }),
      ...playoff ? [t.playoffAt({ id })] : [],
    ]),
    ...deals.map(({ id, startedAt }) => t.meleeAt({ id, when: dateAndTime(startedAt) })),
    ...quizzes.map(({ startedAt }) => ({ when: dateAndTime(startedAt) }))
      .flatMap((when) => [questions.askedAt(when), questions.rightAt(when)]),
    ...ifAnyMoved(host.note),
  ];
  return [
    header,
    ...rows.map((row) => [
      row.number || null,
      row.name,
      row.attended,
      row.matches,
      row.wins,
      row.rating,
      row.accuracy === null ? null : Math.round(row.accuracy * 100),
      row.practice.tried,
      row.practice.solved,
      row.practice.stage,
      ...row.present.map((present) => present === null ? null : Number(present)),
      ...tournaments.flatMap((
        { playoff },
        at,
      ) => [row.points[at]!, ...playoff ? [row.places[at]!] : []]),
      ...row.meleeScores,
      ...row.answers.flatMap((score) => [score?.asked ?? null, score?.right ?? null]),
      ...ifAnyMoved(row.moved ? t.moved : null),
    ]),
  ];
}
