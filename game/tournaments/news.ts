// What is worth showing to the whole room. Nothing here is given more than a spectator's view.
import type { PlayerId } from "../player.ts";
import { isComputersSeat, isUnderWay, playersOf, type Position, scoreOf } from "../position.ts";
import type { ResultLine } from "../result.ts";
import { other, seatsOf } from "../seat.ts";
import type { Ship } from "../ship.ts";
import type { MatchView } from "../view.ts";
import { hitsInARow } from "./awards.ts";

export type News =
  & { readonly player: PlayerId; readonly opponent: PlayerId }
  & (
    | { readonly kind: "sinking"; readonly ship: Ship }
    | { readonly kind: "run"; readonly count: number }
    /** `count` is how many they have now won in a row. */
    | { readonly kind: "win"; readonly count: number }
  );

export interface Headline {
  /** Counts up, so that a page can tell a new line from one that has moved. */
  readonly number: number;
  readonly news: News;
}

/** A run is news each time it has grown by this many. */
const RUN_STEP = 5;

/** What the shots after the first `known` have brought. The computer's deeds are no news. */
export function newsIn(position: Position, known: number): News[] {
  const { shots, sides, outcome, melee } = position;
  const winner = melee ? null : outcome?.winner ?? null;
  const seat = winner ?? shots[known]?.seat;
  if (seat === undefined || isComputersSeat(position, seat)) return [];
  const enemy = sides[melee ? shots[known]!.target : other(seat)];
  const who = { player: sides[seat].player!.id, opponent: enemy.player!.id };
  if (winner !== null) return shots.length > 0 ? [{ ...who, kind: "win", count: 1 }] : [];

  const fresh = shots.slice(known).filter(({ result }) => result !== "miss");
  if (fresh.length === 0) return [];
  const sunk = enemy.waters.sunk.filter((ship) =>
    fresh.some((shot) => ship.cells.includes(shot.cell))
  );
  const count = hitsInARow(shots, seat);
  return [
    ...sunk.map((ship) => ({ ...who, kind: "sinking" as const, ship })),
    ...count >= RUN_STEP && count % RUN_STEP < fresh.length
      ? [{ ...who, kind: "run" as const, count }]
      : [],
  ];
}

/** A busy room has more news than can be read, so the weightiest is told. */
export function weightOf(news: News): number {
  if (news.kind === "win") return 100;
  return news.kind === "run" ? news.count : news.ship.cells.length;
}

export function winsInARow(results: readonly ResultLine[], player: PlayerId): number {
  const own = results.filter((result) => result.player === player && result.counts);
  return own.length - 1 - own.findLastIndex(({ verdict }) => verdict !== "win");
}

/**
 * The trailing score is high only when a battle is both close and far along. `standingOf` is 1 for
 * the leader and 0 for the last, and a pair of leaders is worth as much as two middling ships.
 */
export function interestOf(position: Position, standingOf: (player: PlayerId) => number): number {
  const [first = 0, second = 0] = seatsOf(position).map((seat) => scoreOf(position, seat)).sort((
    a,
    b,
  ) => b - a);
  const standing = playersOf(position).reduce((sum, { id }) => sum + standingOf(id), 0);
  return Math.min(first, second) - Math.abs(first - second) / 2 + 30 * standing;
}

/** Whether a match may be put on the wall. */
export function isOnView({ setup, position }: MatchView): boolean {
  return isUnderWay(position) && !setup.private && !setup.oneScreen;
}
