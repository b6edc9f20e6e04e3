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

export interface Account {
  readonly player: Player;
  readonly moveCode: ShownCode | null;
  /** Whether a guest has a PIN or password. */
  readonly isKept: boolean;
  readonly shortestPassword: number;
}

const account = template<Account & { t: Texts["account"]; warnings: Texts["warnings"] }>(
  accountSource,
);

export function accountPage(data: Account, language: Language): Page {
  const { account: t, warnings } = TEXTS[language];
  return { kind: "account", title: t.title, body: account({ ...data, t, warnings }) };
}
