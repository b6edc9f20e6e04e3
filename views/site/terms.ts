import { CLOCK_CHOICES, RULE_SET_NAMES, type Rules } from "../../game/rules.ts";
import { OWN_LIMITS } from "../../game/variants/own.ts";
import { describeClock } from "../format.ts";
import type { Language } from "../language.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import ownSource from "./own_fields.eta" with { type: "text" };
import termsSource from "./terms_fields.eta" with { type: "text" };

const terms = template<{
  t: Texts["lobby"];
  ruleSets: { name: string; label: string; chosen: boolean }[];
  clocks: { seconds: number; label: string }[];
  clockRequired: boolean;
}>(termsSource);

const own = template<{ t: Texts["lobby"]; sizes: number[]; shipsLabel: string }>(ownSource);

/** The fields for a rule set, its extra shot, the clock, and how cells are named. */
export function termsFields(
  { chosen, clockRequired = false }: { chosen?: Rules; clockRequired?: boolean },
  language: Language,
): string {
  const { lobby: t, game: g } = TEXTS[language];
  return terms({
    t,
    ruleSets: RULE_SET_NAMES.map((name) => ({
      name,
      label: g.rules[name],
      chosen: name === chosen?.name,
    })),
    clocks: CLOCK_CHOICES.filter((seconds) => seconds > 0 || !clockRequired)
      .map((seconds) => ({ seconds, label: describeClock(seconds, language) })),
    clockRequired,
  });
}

/** The fields for a board and a fleet of one's own, and for keeping the match private. */
export function ownFields(language: Language): string {
  const t = TEXTS[language].lobby;
  const { minSize, maxSize, maxShips, maxLength } = OWN_LIMITS;
  const sizes = Array.from({ length: maxSize - minSize + 1 }, (_, step) => minSize + step);
  return own({ t, sizes, shipsLabel: t.ships({ maxShips, maxLength }) });
}
