import type { LevelName } from "../game/ai/levels.ts";
import type { LiveView } from "../game/live_view.ts";
import type { Player, PlayerId } from "../game/player.ts";
import type { ResultLine } from "../game/result.ts";
import { fleetSize, type Rules, ruleSetOf, shipLengths } from "../game/rules.ts";
import { bySeat, type Seat, seatsOf } from "../game/seat.ts";
import type { Setup, Terms } from "../game/setup.ts";
import type { MatchView } from "../game/view.ts";
import type { Language } from "./language.ts";
import { TEXTS } from "./texts.ts";

/** The longest name that a player can choose, and the mark of a bot. */
const SHORT_NAME = 30;
const GRAPHEMES = new Intl.Segmenter();

/** What the levels are called in every language: names that no player may take. */
export const LEVEL_TITLES = Object.values(TEXTS).flatMap(({ game }) => Object.values(game.levels));

/** A player's name as pages show it: levels are translated, and bots are marked. */
export function nameOf({ kind, name }: Player, language: Language): string {
  const t = TEXTS[language].game;
  if (kind === "computer") return t.levels[name as LevelName];
  return kind === "bot" ? t.bot({ name: name || t.someone }) : name || t.someone;
}

/** The name in a seat; empty while it is free. */
export function nameAt(
  { setup, players, language }: Pick<LiveView, "setup" | "players"> & { language: Language },
  seat: Seat,
): string {
  if (setup.oneScreen && seat === 1) return TEXTS[language].game.guest;
  const player = players[seat];
  if (!player) return "";
  // In a melee one level can sit in several seats.
  const isTwin = (each: Player | null): boolean => each?.id === player.id;
  const name = nameOf(player, language);
  if (!setup.melee || players.filter(isTwin).length === 1) return name;
  return `${name} ${players.slice(0, seat + 1).filter(isTwin).length}`;
}

/** For a sentence with little room, whose end must not be pushed out by a name from a class list. */
export function shortNameAt(...where: Parameters<typeof nameAt>): string {
  const name = nameAt(...where);
  if (name.length <= SHORT_NAME) return name;
  const letters = Array.from(GRAPHEMES.segment(name), ({ segment }) => segment);
  if (letters.length <= SHORT_NAME) return name;
  return `${letters.slice(0, SHORT_NAME - 1).join("").trimEnd()}…`;
}

/** The names in the seats that are taken, for a list of matches. */
export function namesIn(
  { setup, position: { sides } }: MatchView,
  playerOf: (id: PlayerId) => Player,
  language: Language,
): string[] {
  const players = bySeat(
    (seat) => sides[seat].player && playerOf(sides[seat].player.id),
    sides.length,
  );
  return seatsOf({ sides }).map((seat) => nameAt({ setup, players, language }, seat)).filter(
    Boolean,
  );
}

export function rivalsIn(
  { rivals }: ResultLine,
  playerOf: (id: PlayerId) => Player,
  language: Language,
): string {
  return rivals.map(({ id }) => nameOf(playerOf(id), language)).join(", ");
}

/** The name of the rules, whatever that name does not tell, and the clock. */
export function describeTerms(
  { rules, clock, melee }: Terms & Pick<Setup, "melee">,
  language: Language,
): string {
  const t = TEXTS[language].game;
  const named = ruleSetOf(rules);
  const parts = [t.rules[rules.name], ...named ? [] : describeOwn(rules, language)];
  if (melee) parts.unshift(TEXTS[language].melee[melee.teams ? "ofTeams" : "name"]);
  if (rules.extraShot !== named?.extraShot) {
    parts.push(rules.extraShot ? t.extraShot : t.noExtraShot);
  }
  if (rules.axes) parts.push(t.axes[rules.axes]);
  if (rules.typing) parts.push(t.typingOnly);
  return [...parts, describeClock(clock, language)].join(" · ");
}

function describeOwn(rules: Rules, language: Language): string[] {
  const t = TEXTS[language].game;
  return [
    `${rules.size} × ${rules.size}`,
    t.fleet({ lengths: shipLengths(rules).join(" ") }),
    rules.touching ? t.touching : t.notTouching,
    ...rules.salvo ? [t.withVolleys] : [],
    ...rules.weapons?.length ? [t.withWeapons] : [],
  ];
}

/** One sentence for someone who has read nothing else. */
export function explainRules(rules: Rules, language: Language): string {
  const t = TEXTS[language].game;
  const turn = rules.salvo ? "volley" : rules.weapons?.length ? "weapons" : "shot";
  return t.inShort({
    ships: fleetSize(rules),
    touching: String(rules.touching),
    turn: t.turns[turn][rules.extraShot ? "extra" : "plain"],
  });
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
