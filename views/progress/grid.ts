// Pupils by positions, with their other work beside it: live, and in a lesson's report.
import { LADDER } from "../../game/practice/stages.ts";
import type { Grid } from "../../game/progress/grid.ts";
import type { ReportRow } from "../../game/progress/work.ts";
import type { Language } from "../language.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import { type Doing, renderDoing } from "./doing.ts";
import gridSource from "./grid.eta" with { type: "text" };
import { type Figure, figureOf, type Measure } from "./measures.ts";
import rowSource from "./row.eta" with { type: "text" };
import setsSource from "./sets.eta" with { type: "text" };

/** As many as fit on a line. */
const MOST_SETS = 6;

export const NUMBERS = LADDER.map((_, index) => index + 1);

export interface Columns {
  /** Null leaves the positions out. */
  readonly grid: Grid | null;
  readonly measures: readonly Measure[];
  readonly isLive: boolean;
}

const table = template<{
  t: Texts["progress"];
  nameLabel: string;
  isLive: boolean;
  numbers: readonly number[];
  measures: readonly Measure[];
  rows: readonly string[];
}>(gridSource);
const row = template<
  Pick<ReportRow, "id" | "name"> & {
    shortName: string;
    classes: string;
    doing: string;
    marks: (boolean | undefined)[];
    figures: Figure[];
  }
>(rowSource);
const sets = template<{ t: Texts["progress"]; path: string; shown: string; sets: string[] }>(
  setsSource,
);

export function renderGrid(columns: Columns, rows: readonly string[], language: Language): string {
  const { progress: t, classes } = TEXTS[language];
  const numbers = columns.grid ? NUMBERS : [];
  return table({ ...columns, t, nameLabel: classes.columns.name, numbers, rows });
}

export function renderRow(
  { grid, measures }: Columns,
  pupil: ReportRow & { readonly shortName?: string; readonly doing?: Doing },
  language: Language,
): string {
  const { id, name, shortName = name, doing, work, present } = pupil;
  const tries = grid?.rowOf(pupil.playedAs) ?? [];
  const ofOtherSet = tries.some(({ set }) => set !== grid?.set);
  return row({
    id,
    name,
    shortName,
    classes: [doing?.pulse?.alert, ofOtherSet && "other-set", !present && "away"]
      .filter(Boolean).join(" "),
    doing: doing ? renderDoing(doing, [], language) : "",
    marks: grid ? NUMBERS.map((at) => tries.find(({ number }) => number === at)?.solved) : [],
    figures: measures.map((measure) => figureOf(measure, work)),
  });
}

/** Names the grid's set, with links at `path` to the others that were shared. */
export function renderSets({ set, sharedSets }: Grid, path: string, language: Language): string {
  const listed = [...new Set([...sharedSets.slice(-MOST_SETS), set])];
  return sets({ t: TEXTS[language].progress, path, shown: set, sets: listed });
}
