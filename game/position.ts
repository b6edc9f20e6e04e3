import type { Outcome } from "./outcome.ts";
import type { Contender } from "./player.ts";
import type { Play } from "./plays/play.ts";
import { EXPIRIES_TO_FORFEIT } from "./rules.ts";
import { type BySeat, bySeat, other, type Seat } from "./seat.ts";
import type { Shot } from "./shot.ts";
import { pointsTaken, UNCHARTED, type Waters } from "./waters.ts";

export type Phase = "waiting" | "placing" | "battle" | "over";

export interface Side {
  readonly player: Contender | null;
  readonly ready: boolean;
  /** This side's own board, as the enemy knows it. */
  readonly waters: Waters;
  readonly expiries: number;
  readonly expiriesInARow: number;
  /** The shots of volleys that the clock cut off, beyond the one that each expiry stands for. */
  readonly unfired: number;
}

/** Everything about a match that anyone may know. */
export interface Position {
  readonly phase: Phase;
  /** Counts public changes only: how often a fleet was rearranged is its owner's business. */
  readonly version: number;
  readonly sides: BySeat<Side>;
  /** One for each cell fired on, whatever fired it. */
  readonly shots: readonly Shot[];
  /** The volleys and weapons. A single shot needs no record but its entry in `shots`. */
  readonly specials: readonly Play[];
  /** Null outside the battle. */
  readonly turn: Seat | null;
  /** The version at which the turn last changed hands. */
  readonly turnBegan: number;
  /** The version at which the clock was last restarted. */
  readonly clockBegan: number;
  readonly outcome: Outcome | null;
  readonly coaching: boolean;
  /** Whether the coach was ever on. */
  readonly assisted: boolean;
  /** Where two share a screen: who had it last. */
  readonly atScreen: Seat;
}

export function openingPosition(creator: Contender): Position {
  return {
    phase: "waiting",
    version: 0,
    sides: bySeat((seat) => ({
      player: seat === 0 ? creator : null,
      ready: false,
      waters: UNCHARTED,
      expiries: 0,
      expiriesInARow: 0,
      unfired: 0,
    })),
    shots: [],
    specials: [],
    turn: null,
    turnBegan: 0,
    clockBegan: 0,
    outcome: null,
    coaching: false,
    assisted: false,
    atScreen: 0,
  };
}

export function playersOf({ sides }: Position): Contender[] {
  return sides.map((side) => side.player).filter((player) => player !== null);
}

export function isAgainstComputer({ sides }: Position): boolean {
  return sides[1].player?.kind === "computer";
}

/** Whether both seats are taken and the match has not ended. */
export function isUnderWay({ phase }: Position): boolean {
  return phase === "placing" || phase === "battle";
}

/** Whether the match can only go on when this seat, and not the other, does something. */
export function waitsFor({ phase, sides, turn }: Position, seat: Seat): boolean {
  return phase === "placing" ? !sides[seat].ready && sides[other(seat)].ready : turn === seat;
}

/** Whether it is this seat's turn, and letting it expire would end the match. */
export function isLastChance({ sides, turn }: Position, seat: Seat): boolean {
  return turn === seat && sides[seat].expiriesInARow === EXPIRIES_TO_FORFEIT - 1;
}

export function scoreOf({ sides }: Position, seat: Seat): number {
  return pointsTaken(sides[other(seat)].waters);
}

export interface Tally {
  readonly score: number;
  readonly shots: number;
  readonly hits: number;
  /** Each shot lost to the clock counts as one, or stalling would win a tie-break. */
  readonly misses: number;
}

export function tallyOf(position: Position, seat: Seat): Tally {
  const shots = position.shots.filter((shot) => shot.seat === seat);
  const hits = shots.filter((shot) => shot.result !== "miss").length;
  const { expiries, unfired } = position.sides[seat];
  const misses = shots.length - hits + expiries + unfired;
  return { score: scoreOf(position, seat), shots: shots.length, hits, misses };
}
