// The live view of today's lesson.
import type { SchoolClass } from "../../game/classes/school_class.ts";
import type { Player, PlayerId } from "../../game/player.ts";
import type { Grid } from "../../game/progress/grid.ts";
import type { Report } from "../../game/progress/work.ts";
import type { Language } from "../language.ts";
import { tellApart } from "../short_names.ts";
import type { Page } from "../site/layout.ts";
import { partsOf, type Regions, template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import chosenSetSource from "./chosen_set.eta" with { type: "text" };
import type { Doing } from "./doing.ts";
import { NUMBERS, renderGrid, renderRow, renderSets } from "./grid.ts";
import pageSource from "./live.eta" with { type: "text" };
import { MEASURES } from "./measures.ts";
import positionSource from "./position.eta" with { type: "text" };
import positionsSource from "./positions.eta" with { type: "text" };
import pupilsSource from "./pupils.eta" with { type: "text" };

/** More are set in two halves, side by side. */
const ROWS_IN_ONE = 20;
/** A whole class list, and its guests. */
const MOST_LISTED = 250;

export interface LiveData {
  readonly today: SchoolClass | undefined;
  readonly report: Report;
  readonly grid: Grid;
  readonly roll: ReadonlyMap<PlayerId, Doing & { readonly player: Player }>;
  readonly onWall: { readonly set: string; readonly number: number } | null;
  /** The regions that stand between the positions and the pupils. */
  readonly panels: Regions;
}

type Words = { t: Texts["progress"] };
const page = template<
  Words & Pick<Texts, "host"> & Pick<LiveData, "today" | "report"> & { regions: string[] }
>(pageSource);
const positions = template<Words & { set: string; sets: string; buttons: string[] }>(
  positionsSource,
);
const position = template<
  Words & { number: number; solved: number; tried: number; isOnWall: boolean }
>(positionSource);
const chosenSet = template<{ set: string }>(chosenSetSource);
const pupils = template<Words & { halves: string[]; more: string }>(pupilsSource);

export function progressPage(data: LiveData, live: string, language: Language): Page {
  const { progress: t, host } = TEXTS[language];
  const regions = Object.entries(liveRegions(data, language))
    .flatMap(([id, html]) => id.includes("/") ? [] : [html]);
  return {
    kind: "progress",
    title: t.live,
    body: page({ ...data, t, host, regions }),
    live,
    refreshSeconds: 10,
    styles: ["css/host.css", "learning/progress.css", "questions/host.css"],
  };
}

export function liveRegions(data: LiveData, language: Language): Regions {
  return { ...positionRegions(data, language), ...data.panels, ...pupilRegions(data, language) };
}

function positionRegions({ grid, onWall }: LiveData, language: Language): Regions {
  const t = TEXTS[language].progress;
  const buttons = Object.fromEntries(NUMBERS.map((number) => {
    const tries = grid.triesAt(number);
    const solved = tries.filter((each) => each.solved).length;
    const isOnWall = onWall?.set === grid.set && onWall.number === number;
    return [`position-${number}`, position({ t, number, solved, tried: tries.length, isOnWall })];
  }));
  const sets = renderSets(grid, "/host/progress", language);
  const set = chosenSet({ set: grid.set });
  return {
    positions: positions({ t, set, sets, buttons: Object.values(buttons) }),
    ...partsOf("positions", { sets, "wall-set": set, ...buttons }),
  };
}

function pupilRegions({ report, grid, roll }: LiveData, language: Language): Regions {
  const { progress: t, host } = TEXTS[language];
  const measures = MEASURES.filter(({ onlyAfterwards }) => !onlyAfterwards);
  const columns = { grid, measures, isLive: true };
  const shortened = tellApart([...roll.values()].map(({ player }) => player));
  const rows = Object.fromEntries(
    report.rows.slice(0, MOST_LISTED).map((row) => {
      const doing = roll.get(row.id)!;
      const shortName = shortened(doing.player).name;
      return [`pupil-${row.id}`, renderRow(columns, { ...row, shortName, doing }, language)];
    }),
  );
  const all = Object.values(rows);
  const half = all.length > ROWS_IN_ONE ? Math.ceil(all.length / 2) : all.length;
  const halves = [all.slice(0, half), all.slice(half)].filter(({ length }) => length > 0)
    .map((each) => renderGrid(columns, each, language));
  const others = report.rows.length - all.length;
  return {
    pupils: pupils({ t, halves, more: others > 0 ? host.more({ count: others }) : "" }),
    ...partsOf("pupils", rows),
  };
}
