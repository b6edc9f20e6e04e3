import { allowsCoach } from "../../game/view.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import type { PageData } from "./page_data.ts";
import source from "./tools.eta" with { type: "text" };

const tools = template<{
  t: Texts["match"];
  warnings: Texts["warnings"];
  path: string;
  firing: boolean;
  canClaim: boolean;
  coach: boolean;
  coaching: boolean;
  assisted: boolean;
}>(source);

/** The seated player's controls, apart from the board. */
export function renderTools({ setup, position, seat, canClaim, language }: PageData): string {
  if (seat === null || position.phase === "over") return "";
  const { coaching, assisted } = position;
  const firing = position.phase === "battle";
  return tools({
    t: TEXTS[language].match,
    warnings: TEXTS[language].warnings,
    path: `/matches/${setup.code}`,
    firing,
    canClaim,
    coach: firing && allowsCoach(setup, position),
    coaching,
    assisted,
  });
}
