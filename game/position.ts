import type { Outcome } from "./outcome.ts";
import type { Contender, PlayerId } from "./player.ts";
import type { Play } from "./plays/play.ts";
import { EXPIRIES_TO_FORFEIT, POINTS_PER_CELL, type Rules, SURVIVOR_BONUS } from "./rules.ts";
import { type BySeat, bySeat, MOST_SEATS, other, type Seat, seatsOf } from "./seat.ts";
import type { Setup } from "./setup.ts";
import type { Shot } from "./shot.ts";
import { pointsTaken, unchartedWaters, type Waters } from "./waters.ts";

export type Phase = "waiting" | "placing" | "battle" | "over";

export interface Side {
  readonly player: Contender | null;
  /** While a melee's seat is empty: the only player who may take it. */
  readonly keptFor?: PlayerId;
  readonly ready: boolean;
  /** This side's own board, as the enemy knows it. */
  readonly waters: Waters;
  /** Whether any of its ships is. */
  readonly afloat: boolean;
  readonly expiries: number;
  readonly expiriesInARow: number;
  /** The shots of volleys that the clock cut off, beyond the one that each expiry stands for. */
  readonly unfired: number;
}

/** Someone who has left a melee. `hunter` plays their seat, so that the others can finish. */
export interface Leaver {
  readonly seat: Seat;
  /** The host sent them away, so they get no result. */
  readonly excused: boolean;
  readonly timedOut: boolean;
  /** How many shots the match had seen by then. */
  readonly afterShots: number;
}

/** What only a melee has. */
export interface Melee {
  readonly teams: boolean;
  readonly firstShooter: Seat;
  /** For each seat, the rival that it fired at last in its previous turn. */
  readonly lastTargets: BySeat<Seat | null>;
  /** The rival that was fired at last in this turn. */
  readonly latestTarget: Seat | null;
  /** In the order of their leaving. */
  readonly leavers: readonly Leaver[];
}

/** Everything about a match that anyone may know. */
export interface Position {
  readonly phase: Phase;
  /** Counts public changes only: how often a fleet was rearranged is its owner's business. */
  readonly version: number;
  readonly sides: BySeat<Side>;
  readonly melee: Melee | null;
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

export function emptySide(rules: Rules): Side {
  const waters = unchartedWaters(rules);
  return {
    player: null,
    ready: false,
    waters,
    afloat: true,
    expiries: 0,
    expiriesInARow: 0,
    unfired: 0,
  };
}

export function openingPosition({ creator, rules, melee, firstShooter }: Setup): Position {
  return {
    phase: "waiting",
    version: 0,
    sides: bySeat(
      (seat) => ({ ...emptySide(rules), player: seat === 0 ? creator : null }),
      melee?.seats,
    ),
    melee: !melee ? null : {
      teams: melee.teams,
      firstShooter,
      lastTargets: bySeat(() => null, MOST_SEATS),
      latestTarget: null,
      leavers: [],
    },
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

export function hasLeft({ melee }: Position, seat: Seat): boolean {
  return melee !== null && melee.leavers.some((leaver) => leaver.seat === seat);
}

export function isComputersSeat(position: Position, seat: Seat): boolean {
  return position.sides[seat].player?.kind === "computer" || hasLeft(position, seat);
}

/** The seats that a person or a bot is still playing. */
export function attendedSeats(position: Position): Seat[] {
  return seatsOf(position).filter((seat) =>
    position.sides[seat].player && !isComputersSeat(position, seat)
  );
}

/** Whether the creator has only the computer to play. */
export function isAgainstComputer({ sides }: Position): boolean {
  return sides.every(({ player }, seat) => seat === 0 || player?.kind === "computer");
}

/** Whether all seats are taken and the match has not ended. */
export function isUnderWay({ phase }: Position): boolean {
  return phase === "placing" || phase === "battle";
}

/** True also once it is over, unless it ended as an offer. */
export function hasBegun({ sides }: Position): boolean {
  return sides.every(({ player }) => player !== null);
}

/** Whether the match can only go on when this seat does something, while another is waiting. */
export function waitsFor({ phase, sides, turn }: Position, seat: Seat): boolean {
  return phase === "placing"
    ? !sides[seat].ready && sides.some(({ ready }) => ready)
    : turn === seat;
}

/** Whether it is this seat's turn, and letting it expire would end the match. */
export function isLastChance({ sides, turn }: Position, seat: Seat): boolean {
  return turn === seat && sides[seat].expiriesInARow === EXPIRIES_TO_FORFEIT - 1;
}

export function scoreOf(position: Position, seat: Seat): number {
  const { sides, melee, shots, outcome } = position;
  if (!melee) return pointsTaken(sides[other(seat)].waters);
  const hits = shots.filter((shot) => shot.seat === seat && shot.result !== "miss").length;
  const survived = !melee.teams && outcome?.reason === "sunk" && sides[seat].afloat;
  return hits * POINTS_PER_CELL + (survived ? SURVIVOR_BONUS : 0);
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
