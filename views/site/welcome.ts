import type { SchoolClass } from "../../game/classes/school_class.ts";
import guestPasswordSource from "../access/guest_password.eta" with { type: "text" };
import type { Language } from "../language.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import crewSource from "./crew.eta" with { type: "text" };
import type { Page } from "./layout.ts";
import pinSource from "./pin.eta" with { type: "text" };
import welcomeSource from "./welcome.eta" with { type: "text" };

export interface Welcome {
  readonly typed: string;
  /** Where the visitor was going when asked for a name. */
  readonly next: string;
  /** Tells this visitor's forms from another's, so that one sent twice acts once. */
  readonly once: string;
  readonly today: SchoolClass & { readonly names: readonly string[] } | undefined;
}

type Data = Welcome & { t: Texts["account"] };

const welcome = template<Data>(welcomeSource);
const pin = template<Data>(pinSource);
const guestPassword = template<Data>(guestPasswordSource);
const crew = template<Data & { chosen: readonly string[] }>(crewSource);

export function welcomePage(data: Welcome, language: Language): Page {
  return { kind: "welcome", title: "", body: welcome({ ...data, t: TEXTS[language].account }) };
}

/** Asks the pupil named in `typed`. */
export function pinPage(data: Welcome, language: Language): Page {
  const t = TEXTS[language].account;
  return { kind: "welcome", title: t.yourPin, body: pin({ ...data, t }) };
}

/** Asks the guest named in `typed`. Its form is not htmx's, which gives up before a queue of hashes ends. */
export function guestPasswordPage(data: Welcome, language: Language): Page {
  const t = TEXTS[language].account;
  return { kind: "welcome", title: t.yourPassword, body: guestPassword({ ...data, t }) };
}

export function crewPage(data: Welcome, chosen: readonly string[], language: Language): Page {
  const t = TEXTS[language].account;
  return { kind: "welcome", title: t.crewTitle, body: crew({ ...data, t, chosen }) };
}
