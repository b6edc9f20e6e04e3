import type { Best, GameName, Leader } from "../../game/arcade/best.ts";
import type { Language } from "../language.ts";
import { type Regions, template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import source from "./bests.eta" with { type: "text" };
import { stopwatch } from "./stopwatch.ts";

export interface Standings {
  readonly own: Best | undefined;
  readonly leaders: readonly Leader[];
}

const bests = template<
  Standings & { t: Texts["arcade"]; id: string; someone: string; describe: (best: Best) => string }
>(source);

export function bestsRegion(game: GameName, standings: Standings, language: Language): Regions {
  const id = `bests-${game}`;
  const describe = ({ figure, ms }: Best): string =>
    TEXTS[language][game].figure({ count: figure }) +
    (game === "supplies" ? "" : ` · ${stopwatch(ms)}`);
  const { arcade: t, game: { someone } } = TEXTS[language];
  return { [id]: bests({ ...standings, t, id, someone, describe }) };
}
