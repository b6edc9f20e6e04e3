// The columns in which work is shown, the same on every page, and those of the exports.
import {
  belongsInReport,
  COUNTS,
  pointsTyped,
  type Report,
  type TermReport,
  type Work,
} from "../../game/progress/work.ts";
import { dateAndTime, percent } from "../format.ts";
import type { Value } from "../host/csv.ts";
import type { Language } from "../language.ts";
import { TEXTS, type Texts } from "../texts.ts";

export interface Measure {
  readonly name: keyof Texts["progress"]["measures"];
  readonly count: (work: Work) => number;
  /** With nothing to count from, the cell stays empty. */
  readonly outOf: (work: Work) => number;
  /** It counts mistakes, and is shown by itself. */
  readonly isFault?: true;
  /** The live view has no room for it. */
  readonly onlyAfterwards?: true;
}

export const MEASURES: readonly Measure[] = [
  { name: "positions", count: ({ solved }) => solved, outOf: ({ tried }) => tried },
  { name: "read", count: ({ read }) => read, outOf: pointsTyped },
  { name: "offBoard", count: ({ offBoard }) => offBoard, outOf: pointsTyped, isFault: true },
  { name: "unreadable", count: ({ unreadable }) => unreadable, outOf: pointsTyped, isFault: true },
  { name: "swapped", count: ({ swapped }) => swapped, outOf: pointsTyped, isFault: true },
  { name: "answers", count: ({ right }) => right, outOf: ({ asked }) => asked },
  { name: "wins", count: ({ wins }) => wins, outOf: (work) => work.matches, onlyAfterwards: true },
  { name: "hits", count: ({ hits }) => hits, outOf: ({ shots }) => shots, onlyAfterwards: true },
];

export interface Figure {
  readonly name: Measure["name"];
  readonly text: string;
  /** Empty for a count of mistakes. */
  readonly share: string;
  readonly warns: boolean;
}

export function figureOf({ name, count, outOf, isFault }: Measure, work: Work): Figure {
  const [some, all] = [count(work), outOf(work)];
  if (all === 0) return { name, text: "", share: "", warns: false };
  return isFault
    ? { name, text: String(some), share: "", warns: some > 0 }
    : { name, text: `${some}/${all}`, share: percent(some / all), warns: false };
}

/** Those that have something to show for any of `works`. */
export function measuresUsedIn(works: readonly Work[]): Measure[] {
  return MEASURES.filter(({ outOf }) => works.some((work) => outOf(work) > 0));
}

/** For a spreadsheet: one row for each pupil in each of the lessons. */
export function reportTable(reports: readonly Report[], language: Language): Value[][] {
  const { progress: t, classes: { columns } } = TEXTS[language];
  return [
    [columns.number, columns.name, t.lesson, t.present, ...COUNTS.map((count) => t.counts[count])],
    ...reports.flatMap(({ startedAt, rows }) =>
      rows.map(({ number, name, present, work }) => [
        number || null,
        name,
        dateAndTime(startedAt),
        present === null ? null : Number(present),
        ...COUNTS.map((count) => work[count]),
      ])
    ),
  ];
}

/** Without the lessons that a pupil was not in the class for. */
export function termTable({ lessons }: TermReport, language: Language): Value[][] {
  return reportTable(
    lessons.map((each) => ({ ...each, rows: each.rows.filter(belongsInReport) })),
    language,
  );
}
