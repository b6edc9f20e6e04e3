// Reads what the creator of a match or a tournament chooses.
import { LEVEL_NAMES, type LevelName } from "../../game/ai/levels.ts";
import { QUADRANT_SIZES } from "../../game/axes.ts";
import { FEWEST_IN_MELEE } from "../../game/melee.ts";
import type { Player } from "../../game/player.ts";
import { Refusal } from "../../game/refusal.ts";
import {
  DEFAULT_CLOCK,
  MELEE_CLOCK,
  RULE_SET_NAMES,
  RULE_SETS,
  type Rules,
} from "../../game/rules.ts";
import { MOST_SEATS } from "../../game/seat.ts";
import type { MeleeTerms, Setup, Terms } from "../../game/setup.ts";
import { ownRules } from "../../game/variants/own.ts";
import type { Room } from "../../live/room.ts";
import { type Fields, optional, readChoice, readSwitch, wholeNumber } from "./fields.ts";

const MAX_CLOCK = 600;
const AXES = ["letters", "xy", "quadrants"] as const;

type OpponentName = "human" | "device" | LevelName;

/** A bot has no screen to share. */
export const OPPONENTS_OF_BOTS: readonly OpponentName[] = ["human", ...LEVEL_NAMES];
export const OPPONENTS: readonly OpponentName[] = [...OPPONENTS_OF_BOTS, "device"];

export interface Offer {
  readonly terms: Terms;
  readonly extras: Pick<Setup, "private">;
}

export function readRuleSet(fields: Fields, usual = RULE_SETS.sea): Rules | Refusal {
  if (fields.field("rules") === "") return usual;
  const name = readChoice(fields, "rules", RULE_SET_NAMES, "bad-rules");
  return name instanceof Refusal ? name : RULE_SETS[name];
}

export function readTerms(fields: Fields, usualClock: number, usualRules?: Rules): Terms | Refusal {
  const rules = readRules(fields, usualRules);
  if (rules instanceof Refusal) return rules;
  const extraShot = optional(fields, "extraShot", readSwitch) ?? rules.extraShot;
  if (extraShot instanceof Refusal) return extraShot;
  const clockText = fields.field("clock");
  const clock = clockText ? wholeNumber(clockText) : usualClock;
  if (clock === undefined || clock > MAX_CLOCK) return new Refusal("bad-clock", clockText);
  const taught = withLesson(fields, { ...rules, extraShot });
  return taught instanceof Refusal ? taught : { rules: taught, clock };
}

export function readOffer(
  fields: Fields,
  usualClock = DEFAULT_CLOCK,
  usualRules?: Rules,
): Offer | Refusal {
  const terms = readTerms(fields, usualClock, usualRules);
  if (terms instanceof Refusal) return terms;
  const isPrivate = optional(fields, "private", readSwitch);
  if (isPrivate instanceof Refusal) return isPrivate;
  return { terms, extras: isPrivate ? { private: true } : {} };
}

/** Null for a match of two. */
export function readSeats(fields: Fields): MeleeTerms | null | Refusal {
  const text = fields.field("seats");
  const seats = text.trim() === "" ? 2 : wholeNumber(text) ?? 0;
  if (seats < 2 || seats > MOST_SEATS) return new Refusal("bad-seats", text);
  const teams = optional(fields, "teams", readSwitch) ?? false;
  if (teams instanceof Refusal) return teams;
  if (teams && (seats < FEWEST_IN_MELEE || seats % 2 === 1)) {
    return new Refusal("odd-teams", String(seats));
  }
  return seats === 2 ? null : { seats, teams };
}

export function readMeleeOffer(
  fields: Fields,
  { questionSets }: Room,
  usualRules: Rules = RULE_SETS.quick,
): Offer | Refusal {
  return readOffer(fields, questionSets.clockOr(MELEE_CLOCK), usualRules);
}

/** Makes the match that a form or a bot asks for. In a melee, a level takes all the other seats. */
export function createMatch(
  room: Room,
  creator: Player,
  fields: Fields,
  opponents: readonly OpponentName[],
): string | Refusal {
  const { lobby, tables, questionSets } = room;
  const table = readSeats(fields);
  if (table instanceof Refusal) return table;
  const opponent = table && fields.field("opponent") === ""
    ? "human"
    : readChoice(fields, "opponent", table ? OPPONENTS_OF_BOTS : opponents, "bad-opponent");
  if (opponent instanceof Refusal) return opponent;
  const offer = table
    ? readMeleeOffer(fields, room)
    : readOffer(fields, opponent === "human" ? questionSets.clockOr(DEFAULT_CLOCK) : 0);
  if (offer instanceof Refusal) return offer;
  if (!table) return lobby.create(creator, opponent, offer.terms, offer.extras);
  const level = LEVEL_NAMES.find((name) => name === opponent);
  const others = level ? Array<LevelName>(table.seats - 1).fill(level) : [];
  return tables.open(creator, others, offer.terms, table, offer.extras);
}

function readRules(fields: Fields, usual: Rules | undefined): Rules | Refusal {
  const base = readRuleSet(fields, usual);
  if (base instanceof Refusal) return base;
  const size = optional(fields, "size", readSize);
  if (size instanceof Refusal) return size;
  const ships = optional(fields, "ships", readShips);
  if (ships instanceof Refusal) return ships;
  const touching = optional(fields, "touching", readSwitch);
  return touching instanceof Refusal ? touching : ownRules(base, { size, ships, touching });
}

/** Adds what makes a match a lesson in coordinates. Whatever is as usual is left out. */
function withLesson(fields: Fields, base: Rules): Rules | Refusal {
  const { axes: baseAxes = "letters", typing: baseTyping, ...rules } = base;
  const axes = optional(fields, "axes", (form, name) => readChoice(form, name, AXES)) ?? baseAxes;
  if (axes instanceof Refusal) return axes;
  if (axes === "quadrants" && !QUADRANT_SIZES.includes(rules.size)) {
    return new Refusal("no-centre", String(rules.size));
  }
  const typing = optional(fields, "typing", readSwitch) ?? baseTyping;
  if (typing instanceof Refusal) return typing;
  return { ...rules, ...axes !== "letters" && { axes }, ...typing && { typing } };
}

/** `8`, or `8 x 8`. */
function readSize(fields: Fields, name: string): number | Refusal {
  const text = fields.field(name);
  const side = text.normalize("NFKC").replace(/^\s*(\d+)\s*[x×*]\s*\1\s*$/i, "$1");
  return wholeNumber(side) ?? new Refusal("bad-size", text);
}

/** `4,3,2`, `4 3 2`, `4; 3; 2` or `4-3-2`. */
function readShips(fields: Fields, name: string): number[] | Refusal {
  const words = fields.field(name).normalize("NFKC").split(/[\s,;+/]+|(?<=\d)-/).filter(Boolean);
  const odd = words.find((word) => wholeNumber(word) === undefined);
  return odd === undefined ? words.map(Number) : new Refusal("bad-ship-length", odd);
}
