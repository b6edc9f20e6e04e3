import type { Level } from "../../game/ai/levels.ts";
import { attack } from "../../game/ai/solo.ts";
import type { Fleet } from "../../game/fleet.ts";
import type { Random } from "../../game/random.ts";
import type { Rules } from "../../game/rules.ts";
import { bySeat, other, type Seat } from "../../game/seat.ts";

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
}

export interface Duel extends Measurement {
  readonly winRate: number;
}

export function measureStrength(
  level: Level,
  fleets: Iterable<Fleet>,
  rules: Rules,
  random: Random,
): Strength {
  const moveMs: number[] = [];
  const aim = timed(level.aim, moveMs);
  const misses = Array.from(
    fleets,
    (fleet) => [...attack(aim, fleet, rules, random)].filter((result) => result === "miss").length,
  );
  const meanShots = moveMs.length / misses.length;
  return { meanMisses: mean(misses), meanShots, ...summarise(misses, moveMs) };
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
  const players = [{ ...level, aim: timed(level.aim, moveMs) }, rival] as const;
  const wins = Array.from({ length: games }, (_, game) => {
    const fleets = bySeat((seat) => players[seat].hide(rules, random));
    const attacks = bySeat((seat) => attack(players[seat].aim, fleets[other(seat)], rules, random));
    const afloat: [number, number] = [fleets[0].length, fleets[1].length];
    for (let turn: Seat = game % 2 === 0 ? 0 : 1;;) {
      const result = attacks[turn].next().value;
      if (result === "sunk" && --afloat[other(turn)] === 0) return turn === 0 ? 1 : 0;
      if (result === "miss" || !rules.extraShot) turn = other(turn);
    }
  });
  return { winRate: mean(wins), ...summarise(wins, moveMs) };
}

function timed(aim: Level["aim"], moveMs: number[]): Level["aim"] {
  return (waters, rules, random) => {
    const start = performance.now();
    const cell = aim(waters, rules, random);
    moveMs.push(performance.now() - start);
    return cell;
  };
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
