export type ShipKind = "carrier" | "battleship" | "cruiser" | "submarine" | "destroyer";

export interface ShipClass {
  readonly kind: ShipKind;
  readonly length: number;
  readonly count: number;
}

export const RULE_NAMES = ["sea", "classic"] as const;
export type RuleName = typeof RULE_NAMES[number];

/** Stored with each match, so that changing a rule set never alters a match already played. */
export interface Rules {
  readonly name: RuleName;
  /** Longest first. */
  readonly classes: readonly ShipClass[];
  readonly touching: boolean;
  readonly extraShot: boolean;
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

export const POINTS_PER_CELL = 10;

/** Seconds per shot, the usual one first; 0 is no clock. */
export const CLOCK_CHOICES = [30, 10, 60, 0] as const;
export const DEFAULT_CLOCK = 30;
export const PLACING_SECONDS = 120;
export const EXPIRIES_TO_FORFEIT = 3;

/** The length of every ship in a fleet, longest first. */
export function shipLengths(rules: Rules): number[] {
  return rules.classes.flatMap(({ length, count }) => Array<number>(count).fill(length));
}

export function fleetSize(rules: Rules): number {
  return rules.classes.reduce((ships, { count }) => ships + count, 0);
}
