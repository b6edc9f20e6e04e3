import type { Axes } from "./axes.ts";
import { SIZE } from "./grid.ts";

export type ShipKind = "carrier" | "battleship" | "cruiser" | "submarine" | "destroyer";

export interface ShipClass {
  readonly kind: ShipKind;
  readonly length: number;
  readonly count: number;
}

/** Single shots on the full board, as a program that loops over these may assume. */
export const RULE_NAMES = ["sea", "classic"] as const;
export type RuleName = typeof RULE_NAMES[number];

export const RULE_SET_NAMES = [...RULE_NAMES, "quick", "salvo", "arsenal"] as const;
export type RuleSetName = typeof RULE_SET_NAMES[number];

export const WEAPONS = ["bomb", "torpedo", "sonar"] as const;
export type Weapon = typeof WEAPONS[number];

/** Stored with each match, so that changing a rule set never alters a match already played. */
export interface Rules {
  readonly name: RuleSetName | "own";
  /** Longest first. */
  readonly classes: readonly ShipClass[];
  readonly touching: boolean;
  readonly extraShot: boolean;
  /** The side of the board, if it is not 10. Read it with `boardSize`. */
  readonly size?: number;
  /** Whether a turn is a volley: one shot for each of the shooter's ships afloat. */
  readonly salvo?: boolean;
  /** What each side may use once, in place of a turn. */
  readonly weapons?: readonly Weapon[];
  readonly unrated?: boolean;
  /** These two change only what pages show and take: cells as (x, y), and no firing by a click. */
  readonly axes?: Axes;
  readonly typing?: true;
}

export const RULES: Readonly<Record<RuleName, Rules>> = {
  sea: {
    name: "sea",
    classes: [
      { kind: "battleship", length: 4, count: 1 },
      { kind: "cruiser", length: 3, count: 2 },
      { kind: "submarine", length: 2, count: 3 },
      { kind: "destroyer", length: 1, count: 4 },
    ],
    touching: false,
    extraShot: true,
  },
  classic: {
    name: "classic",
    classes: [
      { kind: "carrier", length: 5, count: 1 },
      { kind: "battleship", length: 4, count: 1 },
      { kind: "cruiser", length: 3, count: 1 },
      { kind: "submarine", length: 3, count: 1 },
      { kind: "destroyer", length: 2, count: 1 },
    ],
    touching: true,
    extraShot: false,
  },
};

export const RULE_SETS: Readonly<Record<RuleSetName, Rules>> = {
  ...RULES,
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
  salvo: { ...RULES.classic, name: "salvo", salvo: true },
  arsenal: { ...RULES.classic, name: "arsenal", weapons: WEAPONS },
};

export const POINTS_PER_CELL = 10;

/** Seconds per shot, the usual one first; 0 is no clock. */
export const CLOCK_CHOICES = [30, 10, 60, 0] as const;
export const DEFAULT_CLOCK = 30;
export const PLACING_SECONDS = 120;
export const EXPIRIES_TO_FORFEIT = 3;

export function boardSize(rules: Rules): number {
  return rules.size ?? SIZE;
}

/** Whether a turn can be anything but a single shot. */
export function hasSpecialTurns({ salvo = false, weapons = [] }: Rules): boolean {
  return salvo || weapons.length > 0;
}

/** Whether every bot can be trusted to know these rules. */
export function isBasic(rules: Rules): boolean {
  return RULE_NAMES.some((name) => name === rules.name);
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
