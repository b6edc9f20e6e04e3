import type { Player } from "../../game/player.ts";
import { type Language, nextLanguage } from "../language.ts";
import type { Link } from "../refusal.ts";
import { type Regions, template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import alertSource from "./alert.eta" with { type: "text" };
import errorSource from "./error.eta" with { type: "text" };
import layoutSource from "./layout.eta" with { type: "text" };
import mainSource from "./main.eta" with { type: "text" };

export interface Page {
  /** Names the page for style sheets. */
  readonly kind: string;
  readonly title: string;
  readonly body: string;
  /** Where its updates come from, if it has more than the notices. */
  readonly live?: string;
  /** How often it reloads where scripts are off. */
  readonly refreshSeconds?: number;
  readonly styles?: readonly string[];
  readonly scripts?: readonly string[];
}

/** What surrounds a page for one visitor. */
export interface Frame {
  readonly language: Language;
  readonly player: Player | null;
  /** The address at which this page can be loaded again. */
  readonly path: string;
  /** Whether it must not reload where scripts are off. */
  readonly still: boolean;
  /** For the page to send back: what it was drawn for, and when. */
  readonly pageVersion: string;
  readonly stamp: number;
  readonly hideFleet: boolean;
  readonly regions: Regions;
  /** Whether the host has sent the class to another page. */
  readonly sentAway: boolean;
  readonly alert: string;
}

const HTMX_CONFIG = JSON.stringify({
  history: false,
  // For partials, of which a shot has ten. Forms and links swap nothing else.
  defaultSwap: "outerMorph",
  includeIndicatorCSS: false,
  // As long as it takes to count as cut off. The server refuses a click that arrives after that.
  defaultTimeout: 5000,
  // Set by the browser or by our scripts, and lost in a morph otherwise.
  morphIgnore: ["data-htmx-powered", "data-effect", "tabindex", "open", "style"],
});

/** On these nothing may move, so notices share the masthead with the menu. */
const GAME_PAGES = ["match", "puzzle", "river", "supplies"];

type Text = Texts["frame"];

const layout = template<
  {
    t: Text;
    page: Page;
    frame: Frame;
    main: string;
    refreshing: boolean;
    inGame: boolean;
    framesNotices: boolean;
    alert: string;
    htmxConfig: string;
    otherLanguage: { code: Language; name: string };
  }
>(layoutSource);
const main = template<{ body: string }>(mainSource);
const error = template<{ t: Text; message: string; back: string | null; link?: Link }>(errorSource);

/** The place for a refusal's message; empty clears it. */
export const renderAlert = template<{ message: string; link?: Link }>(alertSource);

export function mainRegion(page: Page): { main: string } {
  return { main: main(page) };
}

export function renderPage(page: Page, frame: Frame): string {
  const code = nextLanguage(frame.language);
  const refreshing = page.refreshSeconds !== undefined && !frame.still;
  return layout({
    t: TEXTS[frame.language].frame,
    page,
    frame,
    ...mainRegion(page),
    refreshing,
    inGame: GAME_PAGES.includes(page.kind),
    framesNotices: !refreshing && frame.player !== null,
    alert: renderAlert({ message: frame.alert }),
    htmxConfig: HTMX_CONFIG,
    otherLanguage: { code, name: TEXTS[code].language.name },
  });
}

export function errorPage(
  message: string,
  back: string | null,
  language: Language,
  link?: Link,
): Page {
  const t = TEXTS[language].frame;
  return { kind: "error", title: t.errorTitle, body: error({ t, message, back, link }) };
}

export function bugPage(language: Language): Page {
  return errorPage(TEXTS[language].frame.bug, null, language);
}
