import type { Player } from "../../game/player.ts";
import type { Language } from "../language.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import accountSource from "./account.eta" with { type: "text" };
import type { Page } from "./layout.ts";
import welcomeSource from "./welcome.eta" with { type: "text" };

export interface ShownCode {
  readonly code: string;
  readonly minutes: number;
}

export interface Welcome {
  readonly typed: string;
  /** Where the visitor was going when asked for a name. */
  readonly next: string;
  /** Tells this visitor's forms from another's, so that one sent twice acts once. */
  readonly once: string;
}

type Text = Texts["account"];

const welcome = template<Welcome & { t: Text }>(welcomeSource);
const account = template<
  { t: Text; warnings: Texts["warnings"]; player: Player; moveCode: ShownCode | null }
>(accountSource);

export function welcomePage(data: Welcome, language: Language): Page {
  return { kind: "welcome", title: "", body: welcome({ ...data, t: TEXTS[language].account }) };
}

export function accountPage(player: Player, moveCode: ShownCode | null, language: Language): Page {
  const { account: t, warnings } = TEXTS[language];
  return { kind: "account", title: t.title, body: account({ t, warnings, player, moveCode }) };
}
