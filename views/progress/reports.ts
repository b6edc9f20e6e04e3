// Work after the lesson: one lesson's report, a class's lessons side by side, and a pupil's own.
import { formatCell } from "../../game/grid.ts";
import { choicesIn, type Grid } from "../../game/progress/grid.ts";
import {
  type OwnWork,
  type Report,
  sumOf,
  type TermReport,
  type Work,
} from "../../game/progress/work.ts";
import { dateAndTime } from "../format.ts";
import { hostPage, type Words, wordsIn } from "../host/classes/pages.ts";
import type { Language } from "../language.ts";
import type { Page } from "../site/layout.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import figuresSource from "./figures.eta" with { type: "text" };
import { NUMBERS, renderGrid, renderRow, renderSets } from "./grid.ts";
import { type Figure, figureOf, type Measure, measuresUsedIn } from "./measures.ts";
import ownSource from "./own.eta" with { type: "text" };
import reportSource from "./report.eta" with { type: "text" };
import termSource from "./term.eta" with { type: "text" };

export const PROGRESS_STYLES = ["css/class.css", "css/host.css", "learning/progress.css"];

const CHOICES_NAMED = 3;

type Held = TermReport["lessons"][number];

interface Line {
  readonly label: string;
  readonly path?: string;
  /** One for each lesson that is shown; undefined for one that was missed. */
  readonly works: readonly (Work | undefined)[];
}

const figures = template<{
  t: Texts["progress"];
  corner: string;
  measures: readonly Measure[];
  sides: readonly string[];
  lines: (Line & { cells: (Figure | undefined)[] })[];
}>(figuresSource);
const report = template<{
  t: Texts["progress"];
  id: number;
  sets: string;
  grid: string;
  positions: { summary: string; choices: string }[];
}>(reportSource);
const term = template<
  Words & Pick<TermReport, "schoolClass"> & {
    progress: Texts["progress"];
    options: { id: number; label: string }[];
    chosen: { name: string; label: string; id: number }[];
    lessons: string;
    pupils: string;
  }
>(termSource);
const own = template<{ t: Texts["progress"]; table: string }>(ownSource);

export function renderReport(id: number, { rows }: Report, grid: Grid, language: Language): string {
  const t = TEXTS[language].progress;
  const works = rows.map(({ work }) => work);
  const hasPractice = works.some(({ tried }) => tried > 0);
  const measures = measuresUsedIn(works);
  const columns = { grid: hasPractice ? grid : null, measures, isLive: false };
  const lines = rows.map((row) => renderRow(columns, row, language));
  return report({
    t,
    id,
    sets: hasPractice ? renderSets(grid, `/host/lessons/${id}`, language) : "",
    grid: measures.length > 0 ? renderGrid(columns, lines, language) : "",
    positions: NUMBERS.filter((number) => grid.triesAt(number).length > 0).map((number) => {
      const tries = grid.triesAt(number);
      const solved = tries.filter((each) => each.solved).length;
      return {
        summary: t.position({ number, solved, tried: tries.length }),
        choices: choicesIn(tries).slice(0, CHOICES_NAMED)
          .map(([cell, count]) => t.chose({ count, cell: formatCell(cell) })).join(", "),
      };
    }),
  });
}

/** The class in every lesson, and each pupil in the two that are `compared`. */
export function termPage(
  { schoolClass, lessons }: TermReport,
  compared: readonly Held[],
  language: Language,
): Page {
  const [words, t] = [wordsIn(language), TEXTS[language].progress];
  const labelOf = (held: Held): string =>
    `${lessons.indexOf(held) + 1}. ${dateAndTime(held.startedAt)}`;
  const totalOf = ({ rows }: Held): Work => sumOf(rows.map(({ work }) => work));
  const names = new Map(compared.flatMap(({ rows }) => rows.map(({ id, name }) => [id, name])));
  const pupils = [...names].map(([id, label]): Line => ({
    label,
    path: `/players/${id}`,
    works: compared.map(({ rows }) => rows.find((row) => row.id === id && row.present)?.work),
  }));
  const body = term({
    ...words,
    schoolClass,
    progress: t,
    options: lessons.map((held) => ({ id: held.lesson.id, label: labelOf(held) })),
    chosen: compared.map(({ lesson: { id } }, at) =>
      at === 0 ? { name: "from", label: t.earlier, id } : { name: "to", label: t.later, id }
    ),
    lessons: renderFigures(
      t.lesson,
      [],
      lessons.map((held) => ({
        label: labelOf(held),
        path: `/host/lessons/${held.lesson.id}`,
        works: [totalOf(held)],
      })),
      language,
    ),
    pupils: renderFigures(
      words.t.columns.name,
      compared.map((held) => `${t.lesson} ${lessons.indexOf(held) + 1}`),
      [{ label: t.wholeClass, works: compared.map(totalOf) }, ...pupils],
      language,
    ),
  });
  const title = `${schoolClass.name} · ${t.byLesson}`;
  return { ...hostPage(title, body), kind: "markbook", styles: PROGRESS_STYLES };
}

export function renderOwnWork(lessons: OwnWork, language: Language): string {
  if (lessons.length === 0) return "";
  const t = TEXTS[language].progress;
  const lines = lessons.map(({ startedAt, work }) => ({
    label: dateAndTime(startedAt),
    works: [work],
  }));
  return own({ t, table: renderFigures(t.lesson, [], lines, language) });
}

/** With `sides`, each measure has a column for each of them. */
function renderFigures(
  corner: string,
  sides: readonly string[],
  lines: readonly Line[],
  language: Language,
): string {
  const measures = measuresUsedIn(lines.flatMap(({ works }) => works.filter((work) => !!work)));
  return figures({
    t: TEXTS[language].progress,
    corner,
    measures,
    sides,
    lines: lines.map((line) => ({
      ...line,
      cells: measures.flatMap((measure) =>
        line.works.map((work) => work && figureOf(measure, work))
      ),
    })),
  });
}
