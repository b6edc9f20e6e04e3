import type { Refusal, RefusalCode } from "../../game/refusal.ts";
import type { Language } from "../language.ts";
import { explain } from "../refusal.ts";
import { TEXTS } from "../texts.ts";

const FLEET_FAULTS: readonly RefusalCode[] = [
  "bad-ship",
  "wrong-ships",
  "off-board",
  "overlapping",
  "touching",
];

export const EXAMPLE_FLEETS = {
  sea: "A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 D5 F5 H5 J5",
  classic: "A1-E1 A3-D3 A5-C5 A7-C7 A9-B9",
};

function adviceIn(language: Language): Partial<Record<RefusalCode | "bad-fleet", string>> {
  const t = TEXTS[language].botErrors;
  const { sea, classic } = EXAMPLE_FLEETS;
  return {
    ...t,
    "bad-fleet": t["bad-fleet"]({ example: `{"fleet": "${sea}"}`, classic }),
    "bad-cell": t["bad-cell"]({ example: `{"cell": "B7"}` }),
    "bad-volley": t["bad-volley"]({ example: `{"cells": ["B7", "C2"]}` }),
    "bad-opponent": t["bad-opponent"]({ example: `{"opponent": "hunter"}` }),
    "name-empty": t["name-empty"]({ example: `{"name": "Sari-bot"}` }),
  };
}

/** The page's message, then what a program should do about it. */
export function explainToBot(
  refusal: Refusal,
  language: Language,
): { error: string; message: string } {
  const error = FLEET_FAULTS.includes(refusal.code) ? "bad-fleet" : refusal.code;
  const advice = adviceIn(language)[error];
  const message = explain(refusal, language);
  return { error, message: advice ? `${message} ${advice}` : message };
}
