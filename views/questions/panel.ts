import type { LiveView } from "../../game/live_view.ts";
import type { Asking } from "../../game/questions/deck.ts";
import { MOST_SHELLS } from "../../game/questions/sets.ts";
import type { Language } from "../language.ts";
import type { Page } from "../site/layout.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import source from "./panel.eta" with { type: "text" };

/** What the player has to do next, if anything. */
type Need = "answer" | "fire" | "";

const panel = template<{
  t: Texts["questions"];
  path: string;
  asking: Asking | undefined;
  need: Need;
  prompt: string;
  most: number;
}>(source);

function needOf({ position, seat }: LiveView, asking: Asking | undefined): Need {
  if (!asking || position.phase !== "battle") return "";
  if (asking.shells === 0) return "answer";
  return position.turn === seat ? "fire" : "";
}

/** Hidden while nothing is being asked. */
export function renderPanel(
  view: LiveView,
  asking: Asking | undefined,
  language: Language,
): string {
  const t = TEXTS[language].questions;
  const shells = asking?.shells ?? 0;
  return panel({
    t,
    path: `/matches/${view.setup.code}`,
    asking,
    need: needOf(view, asking),
    prompt: shells === 0 ? t.loadTheGuns : shells < MOST_SHELLS ? t.loadMore : t.full,
    most: MOST_SHELLS,
  });
}

/** Gives a match's page what its panel needs. */
export function withPanel(page: Page, view: LiveView, asking: Asking | undefined): Page {
  // Without scripts, someone who can only answer is left alone to do so.
  const usual = needOf(view, asking) === "answer" ? undefined : page.refreshSeconds;
  const msLeft = asking?.correction?.msLeft;
  return {
    ...page,
    refreshSeconds: msLeft ? Math.ceil(msLeft / 1000) : usual,
    styles: [...page.styles ?? [], "questions/panel.css"],
    scripts: [...page.scripts ?? [], "questions/panel.js"],
  };
}
