import type { Markbook } from "../../../game/classes/markbook.ts";
import type { Lesson, SchoolClass } from "../../../game/classes/school_class.ts";
import type { PlayerId } from "../../../game/player.ts";
import { dateAndTime } from "../../format.ts";
import type { Language } from "../../language.ts";
import type { Page } from "../../site/layout.ts";
import { template } from "../../template.ts";
import { renderResults, type ResultsData } from "../results.ts";
import source from "./lesson.eta" with { type: "text" };
import { hostPage, type Words, wordsIn } from "./pages.ts";

export interface LessonData extends ResultsData {
  readonly lesson: Lesson;
  readonly markbook: Markbook;
  readonly isOn: boolean;
}

const page = template<
  Words & Pick<LessonData, "lesson" | "isOn"> & {
    title: string;
    schoolClass: SchoolClass;
    pupils: { id: PlayerId; name: string; present: boolean }[];
    results: string;
  }
>(source);

/** One lesson, with the ways to put it right. */
export function lessonPage(data: LessonData, language: Language): Page {
  const { lesson, isOn, markbook: { schoolClass, lessons, rows } } = data;
  const words = wordsIn(language);
  const title = words.t.lessonAt({ when: dateAndTime(lesson.startedAt) });
  const column = lessons.findIndex(({ id }) => id === lesson.id);
  const pupils = rows.map(({ id, name, present }) => ({
    id,
    name,
    present: present[column] === true,
  }));
  const results = renderResults(data, language);
  return hostPage(title, page({ ...words, title, lesson, isOn, schoolClass, pupils, results }));
}
