import {
  COLUMNS,
  type Drop,
  isMissed,
  LAST_ROW,
  nextToCatch,
  ROW,
  type Supply,
  TICK_MS,
} from "../../game/arcade/supplies.ts";
import type { Language } from "../language.ts";
import type { Page } from "../site/layout.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import bearingSource from "./bearing.eta" with { type: "text" };
import type { Standings } from "./bests.ts";
import { cabinetPage } from "./cabinet.ts";
import interludeSource from "./interlude.eta" with { type: "text" };
import skySource from "./sky.eta" with { type: "text" };
import stageSource from "./supplies.eta" with { type: "text" };
import figuresSource from "./supplies_figures.eta" with { type: "text" };

export interface DropData {
  readonly drop: Drop;
  readonly isBest: boolean;
  /** Tells a script that the positions are newly measured, even if they are the same. */
  readonly now: number;
}

type Text = Texts["supplies"];
type DropRegions = Record<"figures" | "sky" | "interlude" | "bearing", string>;

/** Enough for the browser to draw a supply between frames. */
interface Falling {
  readonly id: number;
  readonly look: string;
  readonly column: number;
  readonly row: number;
  readonly rowsPerTick: number;
}

/** How many kinds of supply are drawn in supplies.svg. */
const PICTURES = 4;

const CUES: Partial<Record<Drop["phase"], string>> = { waiting: "miss", over: "loss" };

const stage = template<{ t: Text; regions: DropRegions; grid: string }>(stageSource);
const interlude = template<
  { t: Text; phase: Drop["phase"]; cue: string; detail: string; remark: string }
>(interludeSource);
const figures = template<{ t: Text; score: number; lives: number }>(figuresSource);
const sky = template<{ drop: Drop; now: number; supplies: Falling[] }>(skySource);
const bearing = template<{ text: string }>(bearingSource);

export function suppliesPage(data: DropData, standings: Standings, language: Language): Page {
  const regions = suppliesRegions(data, language);
  const grid = `${COLUMNS} ${LAST_ROW} ${TICK_MS}`;
  const contents = { ...regions, stage: stage({ t: TEXTS[language].supplies, regions, grid }) };
  return cabinetPage("supplies", contents, standings, language);
}

export function suppliesRegions(
  { drop, isBest, now }: DropData,
  language: Language,
): DropRegions {
  const t = TEXTS[language].supplies;
  const { phase, score, lives } = drop;
  return {
    figures: figures({ t, score, lives }),
    sky: sky({ drop, now, supplies: drop.supplies.map(falling) }),
    interlude: interlude({
      t,
      phase,
      cue: CUES[phase] ?? "",
      detail: phase === "ready"
        ? t.ready
        : phase === "over"
        ? t.caught({ score })
        : t.livesLeft({ lives }),
      remark: isBest && phase === "over" ? TEXTS[language].arcade.newBest : "",
    }),
    bearing: bearing({ text: bearingOf(drop, t) }),
  };
}

function falling(supply: Supply): Falling {
  const { id, column, depth, pace } = supply;
  const look = isMissed(supply) ? "missed" : `kind${id % PICTURES}`;
  return { id, look, column, row: depth / ROW, rowsPerTick: pace / ROW };
}

/** Tells a screen reader where the next supply will land, whenever the boat is at rest. */
function bearingOf(drop: Drop, t: Text): string {
  const next = nextToCatch(drop);
  if (!next || drop.heading !== 0) return "";
  const offset = next.column - drop.catcher;
  if (Math.abs(offset) <= 1) return t.inLine;
  return offset < 0 ? t.toLeft({ columns: -offset }) : t.toRight({ columns: offset });
}
