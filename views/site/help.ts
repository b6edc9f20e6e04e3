import { RULES, type Rules } from "../../game/rules.ts";
import type { Language } from "../language.ts";
import { shipPicture } from "../match/ship.ts";
import { template } from "../template.ts";
import { gameText } from "../text/game.ts";
import { helpText } from "../text/help.ts";
import source from "./help.eta" with { type: "text" };
import type { Page } from "./layout.ts";

const help = template<{
  t: typeof helpText.en;
  g: typeof gameText.en;
  ruleSets: Rules[];
  shipPicture: typeof shipPicture;
  back: string;
}>(source);

export function helpPage(back: string, language: Language): Page {
  const t = helpText[language];
  const body = help({
    t,
    g: gameText[language],
    ruleSets: Object.values(RULES),
    shipPicture,
    back,
  });
  return { kind: "help", title: t.title, body };
}
