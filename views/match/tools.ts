import { allowsCoach } from "../../game/view.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import { firingPath } from "./orders.ts";
import type { PageData } from "./page_data.ts";
import { typingTip } from "./tip.ts";
import source from "./tools.eta" with { type: "text" };

const tools = template<{
  t: Texts["match"];
  warnings: Texts["warnings"];
  path: string;
  firing: boolean;
  firingPath: string;
  /** What a typed cell does. */
  verb: string;
  /** Whether that is the whole turn, and so the page's one Fire button. */
  fires: boolean;
  example: string;
  tip: string;
  typingOnly: boolean;
  /** Empty while there is nothing to claim. */
  claim: string;
  coach: boolean;
  coaching: boolean;
  assisted: boolean;
}>(source);

/** The seated player's controls, apart from the board. */
export function renderTools(data: PageData): string {
  const { setup, position, seat, armed, canClaim, language } = data;
  const t = TEXTS[language].match;
  if (seat === null || position.phase === "over") return "";
  const { coaching, assisted } = position;
  const firing = position.phase === "battle";
  return tools({
    t,
    warnings: TEXTS[language].warnings,
    path: `/matches/${setup.code}`,
    firing,
    firingPath: firingPath(data),
    verb: armed ? t.aim : setup.rules.salvo ? t.mark : t.fire,
    fires: !armed && !setup.rules.salvo,
    example: setup.rules.axes ? "x, y" : "B5",
    tip: typingTip(data),
    typingOnly: setup.rules.typing ?? false,
    claim: canClaim ? (setup.melee ? TEXTS[language].melee : t).claim : "",
    coach: firing && allowsCoach(setup, position),
    coaching,
    assisted,
  });
}
