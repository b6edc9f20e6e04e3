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

type Text = Texts["account"];

const welcome = template<{ t: Text; typed: string; next: string }>(welcomeSource);
const account = template<{ t: Text; player: Player; moveCode: ShownCode | null }>(accountSource);

/** `next` is where the visitor was going when asked for a name. */
export function welcomePage(typed: string, next: string, language: Language): Page {
  return { kind: "welcome", title: "", body: welcome({ t: TEXTS[language].account, typed, next }) };
}

export function accountPage(player: Player, moveCode: ShownCode | null, language: Language): Page {
  const t = TEXTS[language].account;
  return { kind: "account", title: t.title, body: account({ t, player, moveCode }) };
}
