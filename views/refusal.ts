import type { Refusal } from "../game/refusal.ts";
import type { Language } from "./language.ts";
import { say, TEXTS } from "./texts.ts";

const MAX_QUOTED = 80;

export function explain({ code, detail }: Refusal, language: Language): string {
  const quoted = detail.length > MAX_QUOTED ? `${detail.slice(0, MAX_QUOTED)}…` : detail;
  return say(TEXTS[language].refusals[code], { detail: quoted.toWellFormed() });
}
