import type { Player } from "../../game/player.ts";
import type { Language } from "../language.ts";
import { type Regions, template } from "../template.ts";
import { frameText } from "../text/frame.ts";
import errorSource from "./error.eta" with { type: "text" };
import layoutSource from "./layout.eta" with { type: "text" };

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
  readonly hideFleet: boolean;
  readonly regions: Regions;
  readonly alert: string;
}

const HTMX_CONFIG = JSON.stringify({
  history: false,
  includeIndicatorCSS: false,
  // A click that the server has not taken by then must not arrive long afterwards.
  defaultTimeout: 8000,
  // Set by the browser or by our scripts, and lost in a morph otherwise.
  morphIgnore: ["data-htmx-powered", "data-effect", "tabindex", "open", "style"],
});

type Text = typeof frameText.en;

const layout = template<
  { t: Text; page: Page; frame: Frame; live: string; alert: string; htmxConfig: string }
>(layoutSource);
const error = template<{ t: Text; message: string; back: string | null }>(errorSource);

/** The place for a refusal's message; empty clears it. */
export const renderAlert = template<{ message: string }>(
  `<div id="alert" role="alert"><% if (it.message) { %><p><%= it.message %></p><% } %></div>`,
);

export function renderPage(page: Page, frame: Frame): string {
  return layout({
    t: frameText[frame.language],
    page,
    frame,
    live: page.live ?? (frame.player ? "/socket" : ""),
    alert: renderAlert({ message: frame.alert }),
    htmxConfig: HTMX_CONFIG,
  });
}

export function errorPage(message: string, back: string | null, language: Language): Page {
  const t = frameText[language];
  return { kind: "error", title: t.errorTitle, body: error({ t, message, back }) };
}

export function bugPage(language: Language): Page {
  return errorPage(frameText[language].bug, null, language);
}
