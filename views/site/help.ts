import { RULE_SETS, type Rules } from "../../game/rules.ts";
import type { Language } from "../language.ts";
import { shipPicture } from "../match/ship.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import source from "./help.eta" with { type: "text" };
import type { Page } from "./layout.ts";

const help = template<{
  t: Texts["help"];
  g: Texts["game"];
  ruleSets: Rules[];
  shipPicture: typeof shipPicture;
  back: string;
}>(source);

export function helpPage(back: string, language: Language): Page {
  const t = TEXTS[language].help;
  const body = help({
    t,
    g: TEXTS[language].game,
    ruleSets: Object.values(RULE_SETS),
    shipPicture,
    back,
  });
  return { kind: "help", title: t.title, body };
}
