import type { Language } from "../language.ts";
import type { Page } from "../site/layout.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import { hostPage } from "./classes/pages.ts";
import source from "./guide.eta" with { type: "text" };

const guide = template<Pick<Texts, "host" | "guide">>(source);

export function guidePage(language: Language): Page {
  return hostPage(TEXTS[language].host.guide, guide(TEXTS[language]));
}
