import { type Language, preferredLanguage } from "../views/language.ts";
import { TEXTS } from "../views/texts.ts";

/** The system's own: from `LANG` and its kin, or on Windows from the user's settings. */
export const TERMINAL_LANGUAGE: Language = preferredLanguage(navigator.language);

export const words = TEXTS[TERMINAL_LANGUAGE].terminal;
