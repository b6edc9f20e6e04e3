import type { Refusal } from "../game/refusal.ts";
import type { Language } from "./language.ts";
import { refusalText } from "./text/refusals.ts";

const MAX_QUOTED = 80;

export function explain({ code, detail }: Refusal, language: Language): string {
  const quoted = detail.length > MAX_QUOTED ? `${detail.slice(0, MAX_QUOTED)}…` : detail;
  return refusalText[language][code].replace("{}", () => quoted.toWellFormed());
}
