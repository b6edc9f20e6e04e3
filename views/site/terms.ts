import { CLOCK_CHOICES, RULE_SET_NAMES, type Rules, ruleSetOf } from "../../game/rules.ts";
import type { Terms } from "../../game/setup.ts";
import { OWN_LIMITS } from "../../game/variants/own.ts";
import { describeClock } from "../format.ts";
import type { Language } from "../language.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import ownSource from "./own_fields.eta" with { type: "text" };
import termsSource from "./terms_fields.eta" with { type: "text" };

interface Menu {
  readonly name: string;
  readonly label: string;
  readonly options: readonly (readonly [value: string, label: string])[];
  readonly chosen: string | undefined;
}

interface TermsForm {
  /** The rule set to begin with. */
  readonly chosen?: Rules;
  /** Or all the terms to begin with. */
  readonly terms?: Terms;
  readonly clockRequired?: boolean;
  /** Leaves out the axes and the typing, which make a match a lesson in coordinates. */
  readonly plain?: boolean;
}

const fields = template<{ menus: readonly Menu[] }>(termsSource);
const own = template<
  { t: Texts["lobby"]; sizes: number[]; shipsLabel: string; isPrivate: boolean }
>(ownSource);

/** The fields for a rule set, its extra shot, the clock, and how cells are named. */
export function termsFields(
  { terms, chosen = terms?.rules, clockRequired = false, plain = false }: TermsForm,
  language: Language,
): string {
  const { lobby: t, game: g } = TEXTS[language];
  const onOrOff = (on: boolean | undefined): string => on ? "on" : "off";
  const extraShot = terms && terms.rules.extraShot !== ruleSetOf(terms.rules)?.extraShot
    ? onOrOff(terms.rules.extraShot)
    : "";
  const clocks = [...new Set([...CLOCK_CHOICES, ...terms ? [terms.clock] : []])]
    .filter((seconds) => seconds > 0 || !clockRequired)
    .map((seconds) => [String(seconds), describeClock(seconds, language)] as const);
  const menus: Menu[] = [{
    name: "rules",
    label: t.rules,
    // Own rules have no name to send: a blank keeps them.
    options: [
      ...terms?.rules.name === "own" ? [["", g.rules.own] as const] : [],
      ...RULE_SET_NAMES.map((name) => [name, g.rules[name]] as const),
    ],
    chosen: chosen?.name,
  }, {
    name: "extraShot",
    label: t.extraShot,
    options: [["", t.usual], ["on", t.on], ["off", t.off]],
    chosen: extraShot,
  }, {
    name: "clock",
    label: t.clock,
    options: clockRequired ? clocks : [["", t.usual], ...clocks],
    chosen: terms && String(terms.clock),
  }];
  const forLessons: Menu[] = [
    {
      name: "axes",
      label: t.axes,
      options: Object.entries(t.axesChoices),
      chosen: terms?.rules.axes,
    },
    {
      name: "typing",
      label: t.typing,
      options: [["off", t.clickOrType], ["on", t.typingOnly]],
      chosen: onOrOff(terms?.rules.typing),
    },
  ];
  return fields({ menus: plain ? menus : [...menus, ...forLessons] });
}

/** The fields for a board and a fleet of one's own, and for keeping the match private. */
export function ownFields(language: Language, isPrivate = false): string {
  const t = TEXTS[language].lobby;
  const { minSize, maxSize, maxShips, maxLength } = OWN_LIMITS;
  const sizes = Array.from({ length: maxSize - minSize + 1 }, (_, step) => minSize + step);
  return own({ t, sizes, isPrivate, shipsLabel: t.ships({ maxShips, maxLength }) });
}
