import type { Blunder } from "../../game/bots/turn.ts";
import type { Language } from "../language.ts";
import { TEXTS } from "../texts.ts";

const MAX_QUOTED = 40;

export function explainBlunder({ answer, refusal }: Blunder, language: Language): string {
  const t = TEXTS[language].editor;
  const quoted = answer.slice(0, MAX_QUOTED).toWellFormed();
  if (refusal.code === "bad-cell") return t.notACell({ answer: quoted });
  return t.notOpen({ cell: refusal.detail });
}
