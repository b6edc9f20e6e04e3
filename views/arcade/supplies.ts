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
import { arcadeText } from "../text/arcade.ts";
import { suppliesText } from "../text/arcade_supplies.ts";
import type { Standings } from "./bests.ts";
import { cabinetPage } from "./cabinet.ts";
import interludeSource from "./interlude.eta" with { type: "text" };
import stageSource from "./supplies.eta" with { type: "text" };

export interface DropData {
  readonly drop: Drop;
  readonly isBest: boolean;
  /** The versions of the phase and of the motion. */
  readonly phaseAt: number;
  readonly now: number;
}

type Text = typeof suppliesText.en;
type DropRegions = Record<"figures" | "sky" | "interlude" | "bearing", string>;

/** How many kinds of supply are drawn in supplies.svg. */
const PICTURES = 4;

const CUES: Partial<Record<Drop["phase"], string>> = { waiting: "miss", over: "loss" };

const stage = template<{ t: Text; regions: DropRegions; grid: string }>(stageSource);
const interlude = template<
  { t: Text; phase: Drop["phase"]; version: number; cue: string; detail: string; remark: string }
>(interludeSource);
const figures = template<{ t: Text; score: number; lives: number }>(
  `<dl id="figures" data-score="<%= it.score %>">` +
    `<div><dt><%= it.t.score %></dt><dd><%= it.score %></dd></div><div><dt><%= it.t.lives %></dt>` +
    `<dd data-lives="<%= it.lives %>"><span class="unseen"><%= it.lives %></span></dd></div></dl>`,
);
const sky = template<{ drop: Drop; now: number; supplies: string }>(
  `<div id="sky" data-version="<%= it.now %>" ` +
    `data-catcher="<%= it.drop.catcher %> <%= it.drop.heading %>"><%~ it.supplies %></div>`,
);
const bearing = template<{ text: string }>(
  `<p id="bearing" class="unseen" role="status"><%= it.text %></p>`,
);

export function suppliesPage(data: DropData, standings: Standings, language: Language): Page {
  const regions = suppliesRegions(data, language);
  const grid = `${COLUMNS} ${LAST_ROW} ${TICK_MS}`;
  const contents = { ...regions, stage: stage({ t: suppliesText[language], regions, grid }) };
  return cabinetPage("supplies", contents, standings, language);
}

export function suppliesRegions(
  { drop, isBest, phaseAt, now }: DropData,
  language: Language,
): DropRegions {
  const t = suppliesText[language];
  const { phase, score, lives } = drop;
  return {
    figures: figures({ t, score, lives }),
    sky: sky({ drop, now, supplies: drop.supplies.map(renderSupply).join("") }),
    interlude: interlude({
      t,
      phase,
      version: phaseAt,
      cue: CUES[phase] ?? "",
      detail: phase === "ready" ? t.ready : phase === "over" ? t.caught(score) : t.livesLeft(lives),
      remark: isBest && phase === "over" ? arcadeText[language].newBest : "",
    }),
    bearing: bearing({ text: bearingOf(drop, t) }),
  };
}

/** Its column, its row and the rows that it falls each tick: enough to draw it between frames. */
function renderSupply(supply: Supply): string {
  const { id, column, depth, pace } = supply;
  const look = isMissed(supply) ? "missed" : `kind${id % PICTURES}`;
  return `<i id="s${id}" class="${look}" data-fall="${column} ${depth / ROW} ${pace / ROW}"></i>`;
}

/** Tells a screen reader where the next supply will land, whenever the boat is at rest. */
function bearingOf(drop: Drop, t: Text): string {
  const next = nextToCatch(drop);
  if (!next || drop.heading !== 0) return "";
  const offset = next.column - drop.catcher;
  if (Math.abs(offset) <= 1) return t.inLine;
  return offset < 0 ? t.toLeft(-offset) : t.toRight(offset);
}
