import type { Best, GameName } from "../../game/arcade/best.ts";
import type { Language } from "../language.ts";
import { type Regions, template } from "../template.ts";
import { arcadeText } from "../text/arcade.ts";
import source from "./bests.eta" with { type: "text" };
import { BILLINGS } from "./games.ts";
import { stopwatch } from "./stopwatch.ts";

export interface Standings {
  readonly own: Best | undefined;
  readonly leaders: readonly Best[];
}

const bests = template<
  Standings & { t: typeof arcadeText.en; id: string; describe: (best: Best) => string }
>(source);

export function bestsRegion(game: GameName, standings: Standings, language: Language): Regions {
  const id = `bests-${game}`;
  const describe = ({ figure, ms }: Best): string =>
    BILLINGS[game][language].figure(figure) +
    (game === "supplies" ? "" : ` · ${stopwatch(ms)}`);
  return { [id]: bests({ ...standings, t: arcadeText[language], id, describe }) };
}
