// Choosing a rival: the next one in the lobby, and all seven on a page of their own.
import { LEVEL_NAMES, type LevelName, levelToBeat } from "../../game/ai/levels.ts";
import { RULE_SET_NAMES, type Rules } from "../../game/rules.ts";
import type { Language } from "../language.ts";
import type { Page } from "../site/layout.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import gallerySource from "./gallery.eta" with { type: "text" };
import nextSource from "./next.eta" with { type: "text" };
import { portrait } from "./portrait.ts";

/** What only the player's own doings change. */
export interface Choices {
  readonly chosen: Rules;
  readonly beaten: readonly LevelName[];
}

interface Card {
  readonly level: LevelName;
  readonly name: string;
  readonly portrait: string;
}

type Wording = { t: Texts["rivals"]; progress: string };

const next = template<Wording & Card & { heading: string; rules: string }>(nextSource);
const gallery = template<
  Wording & {
    rulesLabel: string;
    ruleSets: { name: string; label: string; chosen: boolean }[];
    rivals: (Card & { beaten: boolean; isNext: boolean })[];
  }
>(gallerySource);

export function renderNextRival({ chosen, beaten }: Choices, language: Language): string {
  const { rivals: t, lobby, game } = TEXTS[language];
  const level = levelToBeat(beaten);
  return next({
    t,
    heading: lobby.computer,
    rules: chosen.name,
    level,
    name: game.levels[level],
    portrait: portrait(level),
    progress: beaten.length > 0 ? progressOf(beaten, language) : "",
  });
}

export function rivalsPage({ chosen, beaten }: Choices, language: Language): Page {
  const { rivals: t, lobby, game } = TEXTS[language];
  const body = gallery({
    t,
    progress: progressOf(beaten, language),
    rulesLabel: lobby.rules,
    ruleSets: RULE_SET_NAMES.map((name) => ({
      name,
      label: game.rules[name],
      chosen: name === chosen.name,
    })),
    rivals: LEVEL_NAMES.map((level) => ({
      level,
      name: game.levels[level],
      portrait: portrait(level, beaten.includes(level) ? "happy" : "calm"),
      beaten: beaten.includes(level),
      isNext: level === levelToBeat(beaten),
    })),
  });
  return { kind: "rivals", title: t.title, body, styles: ["rivals/rivals.css"] };
}

function progressOf(beaten: readonly LevelName[], language: Language): string {
  return TEXTS[language].rivals.progress({ beaten: beaten.length, all: LEVEL_NAMES.length });
}
