import type { Verdict } from "./outcome.ts";
import type { PlayerId, PlayerKind } from "./player.ts";
import type { Result, ResultLine } from "./result.ts";
import { isBasic, type Rules } from "./rules.ts";
import type { Terms } from "./setup.ts";
import type { Playoff, Tie } from "./tournaments/playoff.ts";

export const FIELDS = ["people", "bots", "both"] as const;

/** Who may enter. */
export type Field = typeof FIELDS[number];

export interface Tournament extends Terms {
  readonly id: number;
  readonly field: Field;
  /** The bell: a time of day, in milliseconds since 1970. */
  readonly bellAt: number;
  readonly ended: boolean;

  readonly playoff?: Playoff;
}

/**
 * `absent` is someone who did not turn up for a match, and has not said that they are back.
 * Someone who is `removed` keeps their points, and has no part in the honours.
 */
export type EntryStatus = "playing" | "left" | "absent" | "removed";

export function admits(field: Field, kind: PlayerKind): boolean {
  return field === "both" || kind === (field === "bots" ? "bot" : "person");
}

/** The editor's bots know only the basic rules, so under others a field of bots would stay empty. */
export function canBePlayed(field: Field, rules: Rules): boolean {
  return field !== "bots" || isBasic(rules);
}

/** A play-off may have terms of its own. */
export function termsInForce(tournament: Tournament): Terms {
  return tournament.playoff?.terms ?? tournament;
}

export interface Standing {
  readonly player: PlayerId;
  /** Shared by players whom no tie-break separates. */
  readonly rank: number;
  readonly points: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly score: number;
  readonly misses: number;
}

export interface TournamentState {
  readonly tournament: Tournament;
  readonly entries: ReadonlyMap<PlayerId, EntryStatus>;
  /** Oldest first, and without the play-off's. */
  readonly results: readonly ResultLine[];
  readonly standings: readonly Standing[];
  /** Empty unless there is a play-off. */
  readonly ties: readonly Tie[];
}

type Totals = Omit<Standing, "rank">;

function compare(a: Totals, b: Totals): number {
  return b.points - a.points || b.wins - a.wins || b.score - a.score || a.misses - b.misses;
}

/** Always counted afresh from the results, so that the two can never disagree. */
export function standings(
  entrants: readonly PlayerId[],
  results: readonly ResultLine[],
): Standing[] {
  const counted = results.filter(({ counts }) => counts);
  const byPlayer = Map.groupBy(counted, ({ player }) => player);
  const table = entrants.map((player) => totals(player, byPlayer.get(player) ?? [])).sort(compare);
  let rank = 1;
  return table.map((row, index) => {
    if (compare(table[rank - 1]!, row) !== 0) rank = index + 1;
    return { ...row, rank };
  });
}

function totals(player: PlayerId, results: readonly Result[]): Totals {
  const sum = (amount: (result: Result) => number): number =>
    results.reduce((total, result) => total + amount(result), 0);
  const count = (verdict: Verdict): number => sum((result) => Number(result.verdict === verdict));
  return {
    player,
    points: sum(({ points }) => points),
    wins: count("win"),
    draws: count("draw"),
    losses: count("loss"),
    score: sum(({ score }) => score),
    misses: sum(({ misses }) => misses),
  };
}
