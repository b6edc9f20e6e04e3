import type { Refusal } from "../game/refusal.ts";
import type { Language } from "./language.ts";
import { say, TEXTS } from "./texts.ts";

const MAX_QUOTED = 80;

export function explain({ code, detail }: Refusal, language: Language): string {
  const quoted = detail.length > MAX_QUOTED ? `${detail.slice(0, MAX_QUOTED)}…` : detail;
  return say(TEXTS[language].refusals[code], { detail: quoted.toWellFormed() });
}

export interface Link {
  readonly path: string;
  readonly label: string;
}

/** The way to the match that a refusal sends the player to, if it does. */
export function linkOf({ code, detail }: Refusal, language: Language): Link | undefined {
  const { lobby, frame } = TEXTS[language];
  const path = `/matches/${detail}`;
  if (code === "seat-taken") return { path, label: lobby.watch };
  if (code === "clock-running") return { path, label: frame.goToMatch };
}
