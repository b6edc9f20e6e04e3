import type { Player } from "../../game/player.ts";
import type { Language } from "../language.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import accountSource from "./account.eta" with { type: "text" };
import type { Page } from "./layout.ts";

export interface ShownCode {
  readonly code: string;
  readonly minutes: number;
}

type Text = Texts["account"];

const account = template<
  { t: Text; warnings: Texts["warnings"]; player: Player; moveCode: ShownCode | null }
>(accountSource);

export function accountPage(player: Player, moveCode: ShownCode | null, language: Language): Page {
  const { account: t, warnings } = TEXTS[language];
  return { kind: "account", title: t.title, body: account({ t, warnings, player, moveCode }) };
}
