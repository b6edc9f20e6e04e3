import type { Refusal, RefusalCode } from "../../game/refusal.ts";
import type { Language } from "../language.ts";
import { explain } from "../refusal.ts";
import { botErrorText } from "../text/bot_errors.ts";

const FLEET_FAULTS: readonly RefusalCode[] = [
  "bad-ship",
  "wrong-ships",
  "off-board",
  "overlapping",
  "touching",
];

/** The page's message, then what a program should do about it. */
export function explainToBot(
  refusal: Refusal,
  language: Language,
): { error: string; message: string } {
  const error = FLEET_FAULTS.includes(refusal.code) ? "bad-fleet" : refusal.code;
  const advice = botErrorText[language][error];
  const message = explain(refusal, language);
  return { error, message: advice ? `${message} ${advice}` : message };
}
