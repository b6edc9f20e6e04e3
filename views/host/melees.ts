import { MELEE_CLOCK, RULE_SETS, ruleSetOf } from "../../game/rules.ts";
import type { Terms } from "../../game/setup.ts";
import type { Language } from "../language.ts";
import { termsFields } from "../site/terms.ts";
import { type Regions, template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import source from "./melees.eta" with { type: "text" };

type Form = Terms & { readonly teams: boolean };

const FIRST_FORM: Form = { rules: RULE_SETS.quick, clock: MELEE_CLOCK, teams: false };

export interface MeleesPanel {
  /** How many of the dealt melees are being played; null if none are on show. */
  readonly running: number | null;
  /** False while a tournament has the room. */
  readonly offered: boolean;
  /** What the form was last sent with. */
  readonly last: Form | null;
  /** Questions need more time. */
  readonly leastClock: number;
}

const panel = template<
  MeleesPanel & Pick<Texts, "warnings"> & { t: Texts["host"]; termsFields: string; form: Form }
>(source);

export function meleesRegion(data: MeleesPanel, language: Language): Regions {
  const { host: t, warnings } = TEXTS[language];
  // Own rules come only from a script, and the form has no fields to send them again.
  const usual = data.last && ruleSetOf(data.last.rules) ? data.last : FIRST_FORM;
  const form = { ...usual, clock: Math.max(usual.clock, data.leastClock) };
  return {
    melees: panel({
      ...data,
      t,
      warnings,
      form,
      termsFields: termsFields({ terms: form, clockRequired: true }, language),
    }),
  };
}
