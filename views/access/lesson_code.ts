import type { Language } from "../language.ts";
import type { Page } from "../site/layout.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import badgeSource from "./code_badge.eta" with { type: "text" };
import pageSource from "./lesson_code.eta" with { type: "text" };

interface Asking {
  /** Where the visitor was going. */
  readonly next: string;
  readonly once: string;
  readonly usesPins: boolean;
}

const page = template<Asking & { t: Texts["access"]; account: Texts["account"] }>(pageSource);
const badge = template<{ code: string; label: string }>(badgeSource);

/** All that a browser outside the room sees of a lesson. It does not even name the class. */
export function lessonCodePage(asking: Asking, language: Language): Page {
  const { access: t, account } = TEXTS[language];
  return { kind: "welcome", title: "", body: page({ ...asking, t, account }) };
}

/** For the console and the wall. */
export function renderLessonCode(code: string | null, language: Language): string {
  return code ? badge({ code, label: TEXTS[language].access.lessonCode }) : "";
}

/** What a QR code holds, so that whoever scans it types nothing. */
export function joinLink(address: string, code: string | null): string {
  return code ? `${address}/lesson?code=${code}` : address;
}
