import { RULE_SETS, type Rules, type RuleSetName } from "../../game/rules.ts";
import { VERSION } from "../lan/lan.ts";
import type { Language } from "../language.ts";
import { explainMelee } from "../match/melee/words.ts";
import { shipPicture } from "../match/ship.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import source from "./help.eta" with { type: "text" };
import type { Page } from "./layout.ts";

const help = template<{
  /** A rule set with no words of its own must fail the type check, and not the page. */
  t: Texts["help"] & { ruleSets: Record<RuleSetName, string> };
  g: Texts["game"];
  ruleSets: Rules[];
  shipPicture: typeof shipPicture;
  melee: { name: string; rule: string; choosing: string };
  back: string;
  shortcut: string;
  version: string;
}>(source);

export function helpPage(back: string, language: Language): Page {
  const t = TEXTS[language].help;
  const body = help({
    t,
    g: TEXTS[language].game,
    ruleSets: Object.values(RULE_SETS),
    shipPicture,
    melee: { ...TEXTS[language].melee, rule: explainMelee(language) },
    back,
    shortcut: TEXTS[language].lan.shortcut,
    version: VERSION,
  });
  return { kind: "help", title: t.title, body };
}
