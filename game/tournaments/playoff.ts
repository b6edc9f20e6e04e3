import type { PlayerId } from "../player.ts";
import type { ResultLine } from "../result.ts";
import { type BySeat, bySeat } from "../seat.ts";
import type { Round, Terms } from "../setup.ts";

export const PLAYOFF_SIZES = [2, 4, 8] as const;

const ROUNDS: readonly Round[] = ["final", "semi", "quarter"];

/** The final is tie 1, and tie N is between the winners of ties 2N and 2N + 1. */
export const FINAL = 1;

export interface Playoff {
  readonly terms: Terms;
  /** Best first. */
  readonly seeds: readonly PlayerId[];
  /** The code of the match that counts for each tie, once it has been called. */
  readonly matches: Readonly<Record<number, string>>;
}

export interface Tie {
  readonly number: number;
  readonly round: Round;
  /** Null until the tie before it is decided. */
  readonly players: BySeat<PlayerId | null>;
  readonly code: string | null;
  /** When the later of its players came through. */
  readonly readyAt: number;
  readonly decision: Decision | null;
}

export interface Decision {
  readonly winner: PlayerId;
  /** The match was drawn or void, so the higher seed went through. */
  readonly bySeed: boolean;
  readonly scores: BySeat<number>;
  readonly at: number;
}

/** In the order in which they are played, and within a round from the top of the bracket. */
export function tiesOf({ seeds, matches }: Playoff, results: readonly ResultLine[]): Tie[] {
  const firstRound = bracketOrder(seeds.length).map((index) => seeds[index]!);
  const ties: Tie[] = [];

  function through(number: number): { winner: PlayerId; at: number } | null {
    if (number >= seeds.length) return { winner: firstRound[number - seeds.length]!, at: 0 };
    const from = bySeat((side) => through(2 * number + side));
    const players = bySeat((side) => from[side]?.winner ?? null);
    const code = matches[number] ?? null;
    const lines = players.flatMap((id) =>
      results.filter((r) => r.code === code && r.player === id)
    );
    const decision = lines.length === 2 ? decide([lines[0]!, lines[1]!], seeds) : null;
    const readyAt = Math.max(...from.map((side) => side?.at ?? 0));
    ties.push({ number, round: ROUNDS[depthOf(number)]!, players, code, readyAt, decision });
    return decision;
  }

  through(FINAL);
  return ties.sort((a, b) => depthOf(b.number) - depthOf(a.number) || a.number - b.number);
}

/** A tie and those that its winner goes on to. */
export function onwardsFrom(number: number): number[] {
  return number < FINAL ? [] : [number, ...onwardsFrom(number >> 1)];
}

/** Of those who are out or have won: 1, 2, then 3 for the semi-finals and 5 for the round before. */
export function placesIn(ties: readonly Tie[]): Map<PlayerId, number> {
  const places = new Map<PlayerId, number>();
  for (const { number, players, decision } of ties.toReversed()) {
    if (!decision) continue;
    if (number === FINAL) places.set(decision.winner, 1);
    places.set(players.find((id) => id !== decision.winner)!, 2 ** depthOf(number) + 1);
  }
  return places;
}

export function isDecided(ties: readonly Tie[]): boolean {
  return ties.length > 0 && ties.every(({ decision }) => decision !== null);
}

const depthOf = (tie: number): number => Math.floor(Math.log2(tie));

/** First against last, laid out so that the best two can meet only in the final. */
function bracketOrder(size: number): number[] {
  return size === 1 ? [0] : bracketOrder(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

function decide(lines: BySeat<ResultLine>, seeds: readonly PlayerId[]): Decision {
  const won = lines.find(({ verdict }) => verdict === "win");
  return {
    winner: won?.player ?? seeds.find((id) => lines.some(({ player }) => player === id))!,
    bySeed: won === undefined,
    scores: bySeat((side) => lines[side].score),
    at: lines[0].endedAt,
  };
}
