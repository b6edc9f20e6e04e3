// The order in which one player is asked, and what their page is told of it.
import { type Random, shuffled } from "../random.ts";
import type { Mark } from "./marking.ts";

/** For so long after a wrong answer the right one is shown, and no answer is taken. */
export const CORRECTION_MS = 5000;
const RETURNS_AFTER = 3;

/** Stored as JSON. */
export interface Deck {
  /** Names the set and the lesson that it was dealt for. */
  readonly dealtFor: string;
  /** How many answers the player has given. */
  readonly answers: number;
  /** Places in the set. The first is being asked. */
  readonly queue: readonly number[];
  /** The last few answers, first tries or not, oldest first: 1 for a right one, otherwise 0. */
  readonly lately: string;
  readonly last?: {
    readonly place: number;
    readonly given: string;
    readonly mark: Mark;
    /** The time of day. */
    readonly at: number;
  };
}

/** All that a player may know. It holds a right answer only after their try at it. */
export interface Asking {
  /** Names this showing, so that an answer is never marked against another. */
  readonly asked: string;
  readonly question: string;
  /** None if the answer is typed. */
  readonly choices: readonly string[];
  readonly shells: number;
  readonly wasRight: boolean;
  /** While the question that was just missed stays up. */
  readonly correction?: {
    readonly given: string;
    readonly right: readonly string[];
    readonly onlyAccent: boolean;
    readonly msLeft: number;
  };
}

export function newQueue(size: number, random: Random): number[] {
  return shuffled(Array.from({ length: size }, (_, place) => place), random);
}

/** A missed question soon returns. One that was right waits until all have been asked. */
export function nextQueue(
  [asked, ...rest]: readonly number[],
  wasRight: boolean,
  size: number,
  random: Random,
): number[] {
  const needed = wasRight ? 1 : RETURNS_AFTER - 1;
  const isAhead = (place: number): boolean => place === asked || rest.includes(place);
  const nextRound = rest.length < needed ? newQueue(size, random).filter((p) => !isAhead(p)) : null;
  const queue = [...rest, ...nextRound ?? []];
  if (!wasRight) return queue.toSpliced(needed, 0, asked!);
  return nextRound ? [...queue, asked!] : queue;
}
