import type { Remark } from "../../game/ai/memory/remark.ts";
import type { Language } from "../language.ts";
import { template } from "../template.ts";
import { say, TEXTS } from "../texts.ts";
import source from "./remark.eta" with { type: "text" };

const remarkLine = template<{ words: string }>(source);

export function remarkInWords(remark: Remark, language: Language): string {
  const { review: t, game: { levels } } = TEXTS[language];
  return t.says({ name: levels.admiral, words: say(t.remarks[remark.kind], remark) });
}

/** What the result of a match fetches, once it is on show. */
export function renderRemark(remark: Remark, language: Language): string {
  return remarkLine({ words: remarkInWords(remark, language) });
}
