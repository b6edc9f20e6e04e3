import type { PlayerId } from "../player.ts";
import type { Review } from "../review.ts";
import type { Seat } from "../seat.ts";
import type { Shot } from "../shot.ts";

/** What one player did in one match, beside winning or losing it. Stored as JSON. */
export interface Feats {
  readonly shots: number;
  /** The review's figures. */
  readonly accuracy: number;
  readonly luck: number;
  /** The most hits in a row. */
  readonly run: number;
  /** The most hits that they were behind by. */
  readonly behind: number;
}

export interface Performance extends Feats {
  readonly player: PlayerId;
  readonly won: boolean;
}

export type AwardName = "accuracy" | "run" | "comeback" | "unlucky" | "answers";

export interface Award {
  readonly name: AwardName;
  readonly player: PlayerId;
  readonly figure: number;
}

/** With fewer, anyone's accuracy can be perfect. */
const SHOTS_FOR_ACCURACY = 10;

type Measure = (matches: readonly Performance[]) => number;

function total(matches: readonly Performance[], amount: (one: Feats) => number): number {
  return matches.reduce((sum, one) => sum + amount(one), 0);
}

/** Each award, and the least figure that is worth announcing. */
const AWARDS: Record<Exclude<AwardName, "answers">, { measure: Measure; least: number }> = {
  accuracy: {
    measure(matches): number {
      const fired = total(matches, ({ shots }) => shots);
      if (fired < SHOTS_FOR_ACCURACY) return 0;
      return total(matches, ({ accuracy, shots }) => accuracy * shots) / fired;
    },
    least: 0.01,
  },
  run: { measure: (matches) => Math.max(...matches.map(({ run }) => run)), least: 2 },
  comeback: {
    measure: (matches) => Math.max(...matches.map(({ won, behind }) => won ? behind : 0)),
    least: 2,
  },
  unlucky: { measure: (matches) => -total(matches, ({ luck }) => luck), least: 1 },
};

export function featsOf({ shots, players }: Review, seat: Seat): Feats {
  let [lead, behind, run] = [0, 0, 0];
  for (const [index, shot] of shots.entries()) {
    if (shot.result === "miss") continue;
    lead += shot.seat === seat ? 1 : -1;
    behind = Math.max(behind, -lead);
    if (shot.seat === seat) run = Math.max(run, hitsInARow(shots.slice(0, index + 1), seat));
  }
  const { accuracy, luck } = players[seat];
  const fired = shots.filter((shot) => shot.seat === seat).length;
  return { shots: fired, accuracy: accuracy ?? 0, luck, run, behind };
}

/** Counted back from this seat's latest shot. */
export function hitsInARow(shots: readonly Shot[], seat: Seat): number {
  let hits = 0;
  for (let index = shots.length - 1; index >= 0; index--) {
    const shot = shots[index]!;
    if (shot.seat !== seat) continue;
    if (shot.result === "miss") break;
    hits++;
  }
  return hits;
}

/** `ranking` is best first. A tie goes to the player lower in it, who has less else to show. */
export function awardsFor(
  ranking: readonly PlayerId[],
  performances: readonly Performance[],
  rightAnswers: ReadonlyMap<PlayerId, number> = new Map(),
): Award[] {
  const byPlayer = Map.groupBy(performances, ({ player }) => player);
  const candidates = ranking.filter((player) => byPlayer.has(player)).reverse();
  const forPlay = (Object.keys(AWARDS) as (keyof typeof AWARDS)[]).map((name) =>
    candidates
      .map((player) => ({ name, player, figure: AWARDS[name].measure(byPlayer.get(player)!) }))
      .filter(({ figure }) => figure >= AWARDS[name].least)
  );
  const forAnswers = ranking.filter((player) => rightAnswers.has(player)).reverse()
    .map((player): Award => ({ name: "answers", player, figure: rightAnswers.get(player)! }));
  return [...forPlay, forAnswers].flatMap((rivals): Award[] =>
    rivals.sort((a, b) => b.figure - a.figure).slice(0, 1)
  );
}
