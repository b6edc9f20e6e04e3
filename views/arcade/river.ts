import {
  type Bank,
  FEWEST_CROSSINGS,
  type Item,
  mealsOf,
  outcomeOf,
  passengerOf,
  type River,
  unguardedBank,
} from "../../game/arcade/river.ts";
import type { Language } from "../language.ts";
import type { Page } from "../site/layout.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import type { Standings } from "./bests.ts";
import { cabinetPage, renderFigures } from "./cabinet.ts";
import source from "./river.eta" with { type: "text" };
import { stopwatch } from "./stopwatch.ts";

export interface RiverData {
  readonly state: River;
  readonly sailing: boolean;
  readonly ms: number;
  readonly isBest: boolean;
}

type Text = Texts["river"];
type Phase = "moored" | "sailing" | "won" | "lost";

const CUES: Record<Phase, string> = { moored: "", sailing: "miss", won: "win", lost: "loss" };

const stage = template<{
  t: Text;
  river: River;
  phase: Phase;
  cue: string;
  farBank: Bank;
  eaters: Item[];
  eaten: Item[];
  headline: string;
  remark: string;
}>(source);

export function riverPage(data: RiverData, standings: Standings, language: Language): Page {
  const page = cabinetPage("river", riverRegions(data, language), standings, language);
  return data.sailing ? { ...page, refreshSeconds: 2 } : page;
}

export function riverRegions(
  { state: river, sailing, ms, isBest }: RiverData,
  language: Language,
): { figures: string; stage: string } {
  const { river: t, arcade: shared } = TEXTS[language];
  // The ferryman has his back turned until he lands.
  const phase = sailing ? "sailing" : outcomeOf(river) ?? "moored";
  const meals = sailing ? [] : mealsOf(river);
  return {
    figures: renderFigures(
      [t.crossings, river.crossings],
      [t.fewest, FEWEST_CROSSINGS],
      [shared.time, stopwatch(ms)],
    ),
    stage: stage({
      t,
      river,
      phase,
      cue: CUES[phase],
      farBank: unguardedBank(river),
      eaters: meals.map(({ eater }) => eater),
      eaten: meals.map(({ eaten }) => eaten),
      headline: headlineOf(river, phase, t),
      remark: isBest ? shared.newBest : "",
    }),
  };
}

function headlineOf(river: River, phase: Phase, t: Text): string {
  const { crossings, boat } = river;
  if (phase === "sailing") return t.sailing;
  if (phase === "won") {
    const fewest = FEWEST_CROSSINGS;
    return crossings === fewest ? t.perfect({ fewest }) : t.won({ crossings, fewest });
  }
  if (phase === "lost") {
    const meals = mealsOf(river).map(({ eaten }) => t.meals[eaten])
      .reduce((first, second) => t.inTurn({ first, second }));
    return t.lost({ where: t.places[unguardedBank(river)], meals });
  }
  const passenger = passengerOf(river);
  if (passenger) return t.loaded({ item: t.items[passenger] });
  return crossings === 0 ? t.start : t.moored({ where: t.places[boat] });
}
