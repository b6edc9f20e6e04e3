import type { GameName } from "../../game/arcade/best.ts";
import type { Language } from "../language.ts";
import type { Page } from "../site/layout.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import { bestsRegion, type Standings } from "./bests.ts";
import source from "./cabinet.eta" with { type: "text" };
import figuresSource from "./figures.eta" with { type: "text" };
import { type Billing, billingOf } from "./games.ts";

interface Contents {
  readonly figures: string;
  readonly stage: string;
}

const cabinet = template<Contents & { t: Texts["arcade"]; game: Billing; bests: string }>(
  source,
);

const figures = template<{ rows: [string, string | number][] }>(figuresSource);

export function renderFigures(...rows: [name: string, value: string | number][]): string {
  return figures({ rows });
}

/** The page round a game: its title, its figures, its help and its bests. */
export function cabinetPage(
  name: GameName,
  contents: Contents,
  standings: Standings,
  language: Language,
): Page {
  const game = billingOf(name, language);
  const bests = Object.values(bestsRegion(name, standings, language)).join("");
  return {
    kind: name,
    title: game.title,
    body: cabinet({ ...contents, t: TEXTS[language].arcade, game, bests }),
    live: `/arcade/${name}/socket`,
    refreshSeconds: 10,
    styles: ["arcade/arcade.css"],
    scripts: [`arcade/${name}.js`],
  };
}
