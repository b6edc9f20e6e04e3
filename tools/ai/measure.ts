import type { Level } from "../../game/ai/levels.ts";
import { chooseOrder, chooseTurn } from "../../game/ai/turn.ts";
import { lockIn } from "../../game/event.ts";
import type { Fleet, Layout } from "../../game/fleet.ts";
import { Match } from "../../game/match.ts";
import { resolve } from "../../game/plays/resolve.ts";
import type { Random } from "../../game/random.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Rules } from "../../game/rules.ts";
import { type BySeat, forTwo, type Seat, SEATS } from "../../game/seat.ts";
import { allSunk, cellsMarked, unchartedWaters } from "../../game/waters.ts";

interface Measurement {
  readonly games: number;
  /** Of the mean or the rate beside it. */
  readonly standardError: number;
  readonly p99MoveMs: number;
}

/** Every game has the same number of hits, so misses and shots share one standard error. */
export interface Strength extends Measurement {
  readonly meanMisses: number;
  readonly meanShots: number;
  /** Shots, volleys and weapons, each counted once. */
  readonly meanMoves: number;
}

export interface Duel extends Measurement {
  readonly winRate: number;
}

/** Nobody fires back, so a volley has a shot for every ship of the fleet to the end. */
export function measureStrength(
  level: Level,
  fleets: Iterable<Fleet>,
  rules: Rules,
  random: Random,
  pastOf: (fleet: Fleet) => Layout[] = () => [],
): Strength {
  const moveMs: number[] = [];
  let shots = 0;
  const misses = Array.from(fleets, (fleet) => {
    let [waters, weapons] = [unchartedWaters(rules), rules.weapons ?? []];
    let missed = 0;
    const shooter = level.knowing?.(pastOf(fleet), rules) ?? level;
    while (!allSunk(waters, rules)) {
      const due = rules.salvo ? Math.min(fleet.length, cellsMarked(waters, "unknown").length) : 1;
      const means = { shots: due, weapons };
      const order = timed(() => chooseOrder(shooter, waters, means, rules, random), moveMs);
      if (order.type === "weapon") weapons = weapons.filter((left) => left !== order.weapon);
      const resolution = accepted(resolve(waters, order, fleet, rules));
      waters = resolution.waters;
      shots += resolution.shots.length;
      missed += resolution.shots.filter(({ result }) => result === "miss").length;
    }
    return missed;
  });
  return {
    meanMisses: mean(misses),
    meanShots: shots / misses.length,
    meanMoves: moveMs.length / misses.length,
    ...summarise(misses, moveMs),
  };
}

/** Whole matches, with the first shot alternating. */
export function measureDuel(
  level: Level,
  rival: Level,
  games: number,
  rules: Rules,
  random: Random,
): Duel {
  const moveMs: number[] = [];
  const wins = Array.from({ length: games }, (_, game) => {
    const fleets = [level.hide(rules, random), rival.hide(rules, random)] as const;
    let match = battleOf(forTwo(...fleets), game % 2 === 0 ? 0 : 1, rules);
    while (match.position.turn !== null) {
      const { position } = match;
      const event = position.turn === 0
        ? timed(() => chooseTurn(level, position, 0, rules, random), moveMs)
        : chooseTurn(rival, position, 1, rules, random);
      match = accepted(match.after([event]));
    }
    return match.position.outcome?.winner === 0 ? 1 : 0;
  });
  return { winRate: mean(wins), ...summarise(wins, moveMs) };
}

function battleOf(fleets: BySeat<Fleet>, firstShooter: Seat, rules: Rules): Match {
  const creator = { id: 0, kind: "computer" } as const;
  return accepted(
    Match.open({ code: "", rules, clock: 0, creator, firstShooter }).after([
      { type: "join", player: { ...creator, id: 1 } },
      ...SEATS.flatMap((seat) => lockIn(seat, fleets[seat])),
    ]),
  );
}

function accepted<Value>(answer: Value | Refusal): Value {
  if (answer instanceof Refusal) {
    throw new Error(`A move was refused: ${answer.code} ${answer.detail}`);
  }
  return answer;
}

function timed<Move>(choose: () => Move, moveMs: number[]): Move {
  const start = performance.now();
  const move = choose();
  moveMs.push(performance.now() - start);
  return move;
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function summarise(scores: readonly number[], moveMs: readonly number[]): Measurement {
  const centre = mean(scores);
  const spread = mean(scores.map((score) => (score - centre) ** 2));
  return {
    games: scores.length,
    standardError: Math.sqrt(spread / Math.max(scores.length - 1, 1)),
    p99MoveMs: Float64Array.from(moveMs).sort()[Math.ceil(0.99 * moveMs.length) - 1] ?? 0,
  };
}
