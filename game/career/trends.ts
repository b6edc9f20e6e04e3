// What a profile shows beside the rank and the medals.
import type { Layout } from "../fleet.ts";
import { CELLS } from "../grid.ts";
import type { PlayerId } from "../player.ts";
import { MIN_RATED_SHOTS } from "../rating.ts";
import type { CareerMatch } from "./match.ts";

export interface HeadToHead {
  readonly rival: PlayerId;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

/** How well the shots of one match were chosen: the review's accuracy, from 0 to 1. */
export interface Grade {
  readonly code: string;
  readonly accuracy: number;
}

export interface ChoiceTrend {
  readonly first: number;
  readonly lately: number;
  readonly direction: "rising" | "steady" | "falling";
}

/** How often each cell held a ship, in some fleets on boards of one size. */
export interface Placings {
  readonly size: number;
  readonly fleets: number;
  readonly counts: readonly number[];
}

/** A review is heavy, so only this many are asked for at each end of a career. */
export const GRADED_AT_EACH_END = 5;
export const GRADES_FOR_A_TREND = 4;
const STEADY_WITHIN = 0.03;

/** The rating before the first rated match, and after each. Counted back from today's. */
export function ratingHistory(matches: readonly CareerMatch[], rating: number): number[] {
  const history = [rating];
  for (const { ratingChange } of matches.toReversed()) {
    if (ratingChange !== null) history.push(rating -= ratingChange);
  }
  return history.reverse();
}

/** The rival met most often comes first. */
export function headToHeads(matches: readonly CareerMatch[]): HeadToHead[] {
  const records = new Map<PlayerId, Record<keyof HeadToHead, number>>();
  for (const { place, rivals } of matches) {
    for (const { id, place: theirs, mate } of rivals) {
      // Someone whom the host sent away from a melee has no place.
      if (mate || theirs === null) continue;
      if (!records.has(id)) records.set(id, { rival: id, wins: 0, draws: 0, losses: 0 });
      records.get(id)![place === theirs ? "draws" : place! < theirs! ? "wins" : "losses"]++;
    }
  }
  const met = ({ wins, draws, losses }: HeadToHead): number => wins + draws + losses;
  return [...records.values()].sort((a, b) => met(b) - met(a));
}

/** The codes of the first and the latest matches in which the player chose enough shots alone. */
export function matchesToGrade(matches: readonly CareerMatch[]): string[] {
  return matches
    .filter(({ shots, assisted, leftEarly, rules }) =>
      shots >= MIN_RATED_SHOTS && !assisted && !leftEarly && rules !== "own"
    )
    .filter((_, at, { length }) => at < GRADED_AT_EACH_END || at >= length - GRADED_AT_EACH_END)
    .map(({ code }) => code);
}

/** The earlier half of the grades against the later half. */
export function choiceTrend(grades: readonly Grade[]): ChoiceTrend | undefined {
  if (grades.length < GRADES_FOR_A_TREND) return undefined;
  const half = Math.floor(grades.length / 2);
  const mean = (some: readonly Grade[]): number =>
    some.reduce((sum, { accuracy }) => sum + accuracy, 0) / half;
  const [first, lately] = [mean(grades.slice(0, half)), mean(grades.slice(-half))];
  const isSteady = Math.abs(lately - first) <= STEADY_WITHIN;
  return { first, lately, direction: isSteady ? "steady" : lately > first ? "rising" : "falling" };
}

/** For the size of board that most of the fleets were on. */
export function placingsOf(
  shown: readonly { size: number; fleet: Layout }[],
): Placings | undefined {
  const [commonest] = [...Map.groupBy(shown, ({ size }) => size).values()]
    .sort((a, b) => b.length - a.length);
  if (!commonest) return undefined;
  const counts = CELLS.map(() => 0);
  for (const { cells } of commonest.flatMap(({ fleet }) => fleet)) {
    for (const cell of cells) counts[cell]!++;
  }
  return { size: commonest[0]!.size, fleets: commonest.length, counts };
}
