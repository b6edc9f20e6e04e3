import { type GameName, GAMES } from "../../game/arcade/best.ts";
import type { Language } from "../language.ts";
import type { Page } from "../site/layout.ts";
import { type Regions, template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import { type Billing, billingOf } from "./games.ts";
import source from "./hall.eta" with { type: "text" };

const hall = template<
  { t: Texts["arcade"]; games: (Billing & { name: GameName })[]; bests: Regions }
>(source);

/** The arcade's front page. */
export function hallPage(bests: Regions, language: Language): Page {
  const t = TEXTS[language].arcade;
  const games = GAMES.map((name) => ({ ...billingOf(name, language), name }));
  return {
    kind: "arcade",
    title: t.title,
    body: hall({ t, games, bests }),
    live: "/arcade/socket",
    refreshSeconds: 10,
    styles: ["arcade/arcade.css"],
  };
}
