import { RULE_SETS } from "../../game/rules.ts";
import type { Language } from "../language.ts";
import { termsFields } from "../site/terms.ts";
import { type Regions, template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import source from "./melees.eta" with { type: "text" };

export interface MeleesPanel {
  /** How many of the dealt melees are being played; null if none are on show. */
  readonly running: number | null;
  /** False while a tournament has the room. */
  readonly offered: boolean;
  readonly clock: number;
}

const panel = template<
  MeleesPanel & Pick<Texts, "warnings"> & { t: Texts["host"]; termsFields: string }
>(source);

export function meleesRegion(data: MeleesPanel, language: Language): Regions {
  const { host: t, warnings } = TEXTS[language];
  const terms = { rules: RULE_SETS.quick, clock: data.clock };
  return {
    melees: panel({
      ...data,
      t,
      warnings,
      termsFields: termsFields({ terms, clockRequired: true }, language),
    }),
  };
}
