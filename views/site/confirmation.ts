import type { Language } from "../language.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import source from "./confirmation.eta" with { type: "text" };
import type { Page } from "./layout.ts";

interface Form {
  readonly action: string;
  readonly fields: readonly [string, string][];
}

const confirmation = template<Form & { t: Texts["frame"]; warning: string; back: string }>(source);

/** Where scripts are off, this asks before `form` is sent again. Nothing for an unknown warning. */
export function confirmationPage(
  name: string,
  form: Form,
  back: string,
  language: Language,
): Page | undefined {
  const { frame: t, warnings } = TEXTS[language];
  const warning = new Map(Object.entries(warnings)).get(name);
  if (!warning) return undefined;
  return { kind: "confirmation", title: t.sure, body: confirmation({ ...form, t, warning, back }) };
}
