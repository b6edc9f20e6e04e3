import { allowsCoach } from "../../game/view.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import type { PageData } from "./page_data.ts";
import source from "./tools.eta" with { type: "text" };

const tools = template<{
  t: Texts["match"];
  path: string;
  version: number;
  firing: boolean;
  canClaim: boolean;
  coach: boolean;
  coaching: boolean;
  assisted: boolean;
}>(source);

/** The seated player's controls, apart from the board. */
export function renderTools({ setup, position, seat, canClaim, language }: PageData): string {
  if (seat === null || position.phase === "over") return "";
  const { version, coaching, assisted } = position;
  const firing = position.phase === "battle";
  return tools({
    t: TEXTS[language].match,
    path: `/matches/${setup.code}`,
    version,
    firing,
    canClaim,
    coach: firing && allowsCoach(setup, position),
    coaching,
    assisted,
  });
}
