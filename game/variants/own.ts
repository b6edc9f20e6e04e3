import { SIZE } from "../grid.ts";
import { Refusal } from "../refusal.ts";
import { type Rules, type ShipClass, type ShipKind, shipLengths } from "../rules.ts";
import { chanceOfLegalDraw } from "./room.ts";

/** By length, from one cell up. Each has a drawing at that length. */
const KINDS: readonly ShipKind[] = ["destroyer", "submarine", "cruiser", "battleship", "carrier"];

export const OWN_LIMITS = { minSize: 6, maxSize: SIZE, maxShips: 10, maxLength: KINDS.length };

/** A fair deal draws until a draw is legal, and 50,000 draws take about 5 ms. */
const LEAST_CHANCE = 1 / 50_000;

/** What a creator may change in a rule set. Whatever is left out stays as it is. */
export interface OwnChoices {
  readonly size?: number;
  /** Lengths, in any order. */
  readonly ships?: readonly number[];
  readonly touching?: boolean;
}

/**
 * `base` on another board, or with another fleet or touching rule. Its way of firing carries over.
 * Choices that change nothing give `base` itself, which stays rated.
 */
export function ownRules(base: Rules, choices: OwnChoices): Rules | Refusal {
  const { size = base.size, ships = shipLengths(base), touching = base.touching } = choices;
  const { minSize, maxSize, maxShips, maxLength } = OWN_LIMITS;
  if (!isBetween(size, minSize, maxSize)) return new Refusal("bad-size", String(size));
  if (!isBetween(ships.length, 1, maxShips)) {
    return new Refusal("bad-ship-count", String(ships.length));
  }
  const odd = ships.findIndex((length) => !isBetween(length, 1, maxLength));
  if (odd >= 0) return new Refusal("bad-ship-length", String(ships[odd]));

  const lengths = ships.toSorted((a, b) => b - a);
  const sameFleet = lengths.join() === shipLengths(base).join();
  if (sameFleet && size === base.size && touching === base.touching) return base;
  const classes = sameFleet ? base.classes : classesOf(lengths);
  const rules: Rules = { ...base, name: "own", size, classes, touching, unrated: true };
  return dealsPromptly(rules) ? rules : whatToChange(rules);
}

function isBetween(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

function classesOf(lengths: readonly number[]): ShipClass[] {
  return [...Map.groupBy(lengths, (length) => length)]
    .map(([length, twins]) => ({ kind: KINDS[length - 1]!, length, count: twins.length }));
}

function dealsPromptly(rules: Rules): boolean {
  return chanceOfLegalDraw(rules) >= LEAST_CHANCE;
}

/** Names the smallest board that would do, or else what fits once the longest ships are gone. */
function whatToChange(rules: Rules): Refusal {
  for (let size = rules.size + 1; size <= OWN_LIMITS.maxSize; size++) {
    if (dealsPromptly({ ...rules, size })) return new Refusal("board-too-small", String(size));
  }
  const lengths = shipLengths(rules);
  do lengths.shift(); while (!dealsPromptly({ ...rules, classes: classesOf(lengths) }));
  return new Refusal("fleet-too-large", lengths.join());
}
