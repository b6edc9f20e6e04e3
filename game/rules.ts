import type { Axes } from "./axes.ts";
import { SIZE } from "./grid.ts";

export type ShipKind = "carrier" | "battleship" | "cruiser" | "submarine" | "destroyer";

export interface ShipClass {
  readonly kind: ShipKind;
  readonly length: number;
  readonly count: number;
}

export const RULE_SET_NAMES = ["sea", "classic", "quick", "salvo", "arsenal"] as const;
export type RuleSetName = typeof RULE_SET_NAMES[number];

/** Single shots on the full board, which every bot can be trusted to know. */
export const BASIC_RULE_SETS = ["sea", "classic"] as const satisfies RuleSetName[];

export const WEAPONS = ["bomb", "torpedo", "sonar"] as const;
export type Weapon = typeof WEAPONS[number];

/** Stored with each match, so that changing a rule set never alters a match already played. */
export interface Rules {
  readonly name: RuleSetName | "own";
  /** Longest first. */
  readonly classes: readonly ShipClass[];
  readonly touching: boolean;
  readonly extraShot: boolean;
  /** The side of the board. */
  readonly size: number;
  /** Whether a turn is a volley: one shot for each of the shooter's ships afloat. */
  readonly salvo?: boolean;
  /** What each side may use once, in place of a turn. */
  readonly weapons?: readonly Weapon[];
  readonly unrated?: boolean;
  /** These two change only what pages show and take: cells as (x, y), and no firing by a click. */
  readonly axes?: Axes;
  readonly typing?: true;
}

const CLASSIC: Rules = {
  name: "classic",
  size: SIZE,
  classes: [
    { kind: "carrier", length: 5, count: 1 },
    { kind: "battleship", length: 4, count: 1 },
    { kind: "cruiser", length: 3, count: 1 },
    { kind: "submarine", length: 3, count: 1 },
    { kind: "destroyer", length: 2, count: 1 },
  ],
  touching: true,
  extraShot: false,
};

export const RULE_SETS: Readonly<Record<RuleSetName, Rules>> = {
  sea: {
    name: "sea",
    size: SIZE,
    classes: [
      { kind: "battleship", length: 4, count: 1 },
      { kind: "cruiser", length: 3, count: 2 },
      { kind: "submarine", length: 2, count: 3 },
      { kind: "destroyer", length: 1, count: 4 },
    ],
    touching: false,
    extraShot: true,
  },
  classic: CLASSIC,
  quick: {
    name: "quick",
    size: 7,
    classes: [
      { kind: "battleship", length: 4, count: 1 },
      { kind: "cruiser", length: 3, count: 1 },
      { kind: "submarine", length: 2, count: 2 },
    ],
    touching: false,
    extraShot: true,
  },
  salvo: { ...CLASSIC, name: "salvo", salvo: true },
  arsenal: { ...CLASSIC, name: "arsenal", weapons: WEAPONS },
};

export const POINTS_PER_CELL = 10;

/** For the last fleet afloat in a melee, or its team. */
export const SURVIVOR_BONUS = 30;

/** Seconds per shot, the usual one first; 0 is no clock. */
export const CLOCK_CHOICES = [30, 10, 60, 0] as const;
export const DEFAULT_CLOCK = 30;
export const MELEE_CLOCK = 15;
export const PLACING_SECONDS = 120;
export const EXPIRIES_TO_FORFEIT = 3;

/** Whether a turn can be anything but a single shot. */
export function hasSpecialTurns({ salvo = false, weapons = [] }: Rules): boolean {
  return salvo || weapons.length > 0;
}

export function isBasic(rules: Rules): boolean {
  return BASIC_RULE_SETS.some((name) => name === rules.name);
}

/** The named set that these rules are, but for the extra shot. Own rules are none. */
export function ruleSetOf({ name }: Rules): Rules | undefined {
  return name === "own" ? undefined : RULE_SETS[name];
}

/** The length of every ship in a fleet, longest first. */
export function shipLengths(rules: Rules): number[] {
  return rules.classes.flatMap(({ length, count }) => Array<number>(count).fill(length));
}

export function fleetSize(rules: Rules): number {
  return rules.classes.reduce((ships, { count }) => ships + count, 0);
}
