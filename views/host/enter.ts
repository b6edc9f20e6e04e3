import type { Language } from "../language.ts";
import type { Page } from "../site/layout.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import source from "./enter.eta" with { type: "text" };

const enter = template<{ t: Texts["host"] }>(source);

export function hostCodePage(language: Language): Page {
  const t = TEXTS[language].host;
  return { kind: "host-code", title: t.title, body: enter({ t }) };
}
