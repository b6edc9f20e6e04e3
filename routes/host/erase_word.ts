import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import { LANGUAGES } from "../../views/language.ts";
import { TEXTS } from "../../views/texts.ts";
import type { RequestContext } from "../http/context.ts";

/** Before anything is erased the host must type a word, which counts in any language. */
export function checkEraseWord(request: RequestContext): MaybeRefusal {
  const typed = request.field("confirm").trim().toUpperCase();
  if (LANGUAGES.some((language) => TEXTS[language].host.eraseWord === typed)) return undefined;
  return new Refusal("not-confirmed", TEXTS[request.language].host.eraseWord);
}
