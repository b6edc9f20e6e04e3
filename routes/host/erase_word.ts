import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import { LANGUAGES } from "../../views/language.ts";
import { TEXTS, type Texts } from "../../views/texts.ts";
import type { RequestContext } from "../http/context.ts";

/** Before anything is erased or replaced the host must type a word, which counts in any language. */
export function checkWord(
  { language }: RequestContext,
  typed: string,
  wordIn: (texts: Texts) => string,
): MaybeRefusal {
  if (LANGUAGES.some((each) => wordIn(TEXTS[each]) === typed.trim().toUpperCase())) {
    return undefined;
  }
  return new Refusal("not-confirmed", wordIn(TEXTS[language]));
}

export function checkEraseWord(request: RequestContext): MaybeRefusal {
  return checkWord(request, request.field("confirm"), ({ host }) => host.eraseWord);
}
