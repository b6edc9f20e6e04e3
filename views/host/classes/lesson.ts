import type { Lesson, SchoolClass } from "../../../game/classes/school_class.ts";
import type { Grid } from "../../../game/progress/grid.ts";
import type { Report } from "../../../game/progress/work.ts";
import { dateAndTime } from "../../format.ts";
import type { Language } from "../../language.ts";
import { PROGRESS_STYLES, renderReport } from "../../progress/reports.ts";
import { type AnswersData, renderHardest } from "../../questions/answers.ts";
import type { Page } from "../../site/layout.ts";
import { template } from "../../template.ts";
import { TEXTS } from "../../texts.ts";
import { renderResults, type ResultsData } from "../results.ts";
import source from "./lesson.eta" with { type: "text" };
import { type Words, wordsIn } from "./pages.ts";

export interface LessonData extends ResultsData {
  readonly lesson: Lesson;
  readonly schoolClass: SchoolClass;
  readonly report: Report;
  readonly grid: Grid;
  readonly answers: AnswersData;
  readonly isOn: boolean;
}

const page = template<
  Words & LessonData & {
    title: string;
    byLesson: string;
    sections: string[];
    results: string;
  }
>(source);

/** One lesson's report, with the ways to put it right. */
export function lessonPage(data: LessonData, language: Language): Page {
  const { lesson, report, grid } = data;
  const words = wordsIn(language);
  const title = words.t.lessonAt({ when: dateAndTime(lesson.startedAt) });
  const body = page({
    ...words,
    ...data,
    title,
    byLesson: TEXTS[language].progress.byLesson,
    sections: [
      renderReport(lesson.id, report, grid, language),
      renderHardest(data.answers, language),
    ],
    results: renderResults(data, language),
  });
  return { kind: "report", title, body, styles: [...PROGRESS_STYLES, "questions/host.css"] };
}
