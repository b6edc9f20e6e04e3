import type { PlayerId } from "../player.ts";
import type { ResultLine } from "../result.ts";
import { type BySeat, bySeat, forTwo } from "../seat.ts";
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
  /** Who went through each tie that was not played, because the other player had left. */
  readonly byes?: Readonly<Record<number, PlayerId>>;
  /** The lesson ended first, and the bracket stays as far as it got. */
  readonly unfinished?: true;
}

export interface Tie {
  readonly number: number;
  readonly round: Round;
  /** Null until the tie before it is decided. */
  readonly players: BySeat<PlayerId | null>;
  readonly code: string | null;

  readonly decision: Decision | null;
}

export interface Decision {
  readonly winner: PlayerId;
  /** A match that is drawn or has no result goes to the higher seed. */
  readonly by: "match" | "seed" | "bye";
  readonly scores: BySeat<number> | null;
}

/** In the order in which they are played, and within a round from the top of the bracket. */
export function tiesOf({ seeds, matches, byes }: Playoff, results: readonly ResultLine[]): Tie[] {
  const firstRound = bracketOrder(seeds.length).map((index) => seeds[index]!);
  const ties: Tie[] = [];

  function through(number: number): PlayerId | null {
    if (number >= seeds.length) return firstRound[number - seeds.length]!;
    const players = bySeat((side) => through(2 * number + side));
    const [code, bye] = [matches[number] ?? null, byes?.[number]];
    const lines = players.flatMap((id) =>
      results.filter((r) => r.code === code && r.player === id)
    );
    const decision: Decision | null = bye !== undefined
      ? { winner: bye, by: "bye", scores: null }
      : lines.length === 2
      ? decide(forTwo(lines[0]!, lines[1]!), seeds)
      : null;
    ties.push({ number, round: ROUNDS[depthOf(number)]!, players, code, decision });
    return decision?.winner ?? null;
  }

  through(FINAL);
  return ties.sort((a, b) => depthOf(b.number) - depthOf(a.number) || a.number - b.number);
}

/** The play-off with a tie still to be played, and so also those that its winner goes on to. */
export function reopened(playoff: Playoff, tie: number): Playoff {
  const [matches, byes] = [{ ...playoff.matches }, { ...playoff.byes }];
  for (let number = tie; number >= FINAL; number >>= 1) {
    delete matches[number];
    delete byes[number];
  }
  return { ...playoff, matches, byes };
}

/** Who is sure of one of `size` places, and who is level for the rest. `field` is best first. */
export function cutOf(
  field: readonly { readonly player: PlayerId; readonly rank: number }[],
  size: number,
): { sure: PlayerId[]; level: PlayerId[] } {
  const ids = (wanted: (rank: number) => boolean): PlayerId[] =>
    field.filter(({ rank }) => wanted(rank)).map(({ player }) => player);
  const firstOut = field[size]?.rank ?? Infinity;
  const sure = ids((rank) => rank < firstOut);
  return { sure, level: sure.length < size ? ids((rank) => rank === firstOut) : [] };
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

export function isFirstRound({ number }: Tie, { seeds }: Playoff): boolean {
  return 2 * number >= seeds.length;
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
    by: won ? "match" : "seed",
    scores: bySeat((side) => lines[side].score),
  };
}
