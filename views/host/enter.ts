import type { Language } from "../language.ts";
import type { Page } from "../site/layout.ts";
import { type Regions, template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import enterSource from "./enter.eta" with { type: "text" };
import passwordSource from "./password.eta" with { type: "text" };
import passwordSetSource from "./password_set.eta" with { type: "text" };

export interface PasswordForm {
  /** Whether the host has no password yet. */
  readonly isFirst: boolean;
  readonly shortest: number;
}

type Text = Texts["access"];

const enter = template<{ t: Text; title: string; hasPassword: boolean }>(enterSource);
const password = template<PasswordForm & { t: Text; id: string; shown: boolean }>(passwordSource);
const passwordSet = template<{ t: Text }>(passwordSetSource);

export function hostSignInPage(hasPassword: boolean, language: Language): Page {
  const { access: t, host: { title } } = TEXTS[language];
  return { kind: "host-code", title, body: enter({ t, title, hasPassword }) };
}

export function passwordSetPage(language: Language): Page {
  const t = TEXTS[language].access;
  return { kind: "host-code", title: t.saved, body: passwordSet({ t }) };
}

/** A first password is offered at the top of the console, unless a lesson needs the space. */
export function passwordRegions(
  form: PasswordForm,
  inLesson: boolean,
  language: Language,
): Regions {
  const atTop = form.isFirst && !inLesson;
  const region = (id: string, shown: boolean): Regions => ({
    [id]: password({ ...form, t: TEXTS[language].access, id, shown }),
  });
  return { ...region("first-password", atTop), ...region("password", !atTop) };
}
