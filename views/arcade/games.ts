import type { GameName } from "../../game/arcade/best.ts";
import { RANKED_FROM } from "../../game/arcade/puzzle.ts";
import { LIVES } from "../../game/arcade/supplies.ts";
import type { Language } from "../language.ts";
import { say, TEXTS } from "../texts.ts";

/** What the pages round a game say about it. */
export interface Billing {
  readonly title: string;
  readonly teaser: string;
  readonly help: readonly string[];
}

export function billingOf(game: GameName, language: Language): Billing {
  const { title, teaser, help } = TEXTS[language][game];
  const figures = { least: RANKED_FROM, lives: LIVES };
  return { title, teaser, help: help.map((line) => say(line, figures)) };
}
