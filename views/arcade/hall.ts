import { type GameName, GAMES } from "../../game/arcade/best.ts";
import type { Language } from "../language.ts";
import type { Page } from "../site/layout.ts";
import { type Regions, template } from "../template.ts";
import { arcadeText } from "../text/arcade.ts";
import { type Billing, BILLINGS } from "./games.ts";
import source from "./hall.eta" with { type: "text" };

const hall = template<
  { t: typeof arcadeText.en; games: (Billing & { name: GameName })[]; bests: Regions }
>(source);

/** The arcade's front page. */
export function hallPage(bests: Regions, language: Language): Page {
  const t = arcadeText[language];
  const games = GAMES.map((name) => ({ ...BILLINGS[name][language], name }));
  return {
    kind: "arcade",
    title: t.title,
    body: hall({ t, games, bests }),
    live: "/arcade/socket",
    styles: ["arcade/arcade.css"],
  };
}
