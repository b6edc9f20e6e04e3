import type { LevelName } from "../game/ai/levels.ts";
import type { Player } from "../game/player.ts";
import { RULES } from "../game/rules.ts";
import type { Terms } from "../game/setup.ts";
import type { Language } from "./language.ts";
import { TEXTS } from "./texts.ts";

/** What the levels are called in every language: names that no player may take. */
export const LEVEL_TITLES = Object.values(TEXTS).flatMap(({ game }) => Object.values(game.levels));

/** A player's name as pages show it: levels are translated, and bots are marked. */
export function nameOf({ kind, name }: Player, language: Language): string {
  const t = TEXTS[language].game;
  if (kind === "computer") return t.levels[name as LevelName];
  return kind === "bot" ? t.bot({ name: name || t.someone }) : name || t.someone;
}

export function describeTerms({ rules, clock }: Terms, language: Language): string {
  const t = TEXTS[language].game;
  const unusual = rules.extraShot !== RULES[rules.name].extraShot;
  const extraShot = rules.extraShot ? t.extraShot : t.noExtraShot;
  return [t.rules[rules.name], ...unusual ? [extraShot] : [], describeClock(clock, language)].join(
    " · ",
  );
}

export function describeClock(seconds: number, language: Language): string {
  const t = TEXTS[language].game;
  return seconds === 0 ? t.noClock : t.clock({ seconds });
}

const decimalSigns: Partial<Record<Language, string>> = {};

export function decimalSign(language: Language): string {
  return decimalSigns[language] ??= new Intl.NumberFormat(language, { numberingSystem: "latn" })
    .formatToParts(0.5).find(({ type }) => type === "decimal")!.value;
}

export function decimal(value: number, language: Language, places = 1): string {
  return String(Number(value.toFixed(places))).replace(".", decimalSign(language));
}

export function signed(value: number, language: Language): string {
  const text = decimal(Math.abs(value), language);
  return text === "0" ? text : `${value > 0 ? "+" : "−"}${text}`;
}

export function percent(share: number): string {
  return Number.isFinite(share) ? `${Math.round(share * 100)}%` : "–";
}

const twoDigits = (value: number): string => String(value).padStart(2, "0");

export function minutesAndSeconds(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`;
}

/** In the server's time zone, which is the room's. */
export function timeOfDay(at: number): string {
  const date = new Date(at);
  return `${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;
}

export function day(at: number): string {
  const date = new Date(at);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map(twoDigits).join("-");
}

export function dateAndTime(at: number): string {
  return `${day(at)} ${timeOfDay(at)}`;
}
