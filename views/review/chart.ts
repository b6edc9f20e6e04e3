import type { Play } from "../../game/plays/play.ts";
import { type Rules, shipLengths } from "../../game/rules.ts";
import type { BySeat } from "../../game/seat.ts";
import { template } from "../template.ts";
import source from "./chart.eta" with { type: "text" };

const [WIDTH, HEIGHT] = [300, 100];

const chart = template<{
  caption: string;
  now: number;
  goal: number | null;
  lines: { name: string; points: string; hits: number }[];
}>(source);

/** Each player's hits against the moves, with a mark at the move on show. */
export function renderRace(
  plays: readonly Play[],
  rules: Rules,
  names: BySeat<string>,
  move: number,
  caption: string,
): string {
  const fleet = shipLengths(rules).reduce((cells, length) => cells + length);
  const x = (moves: number): number => Math.round(moves * WIDTH / Math.max(1, plays.length));
  const races = names.map((_, seat) => {
    const hits = [0];
    for (const { shots } of plays) {
      const scored = shots.filter((shot) => shot.seat === seat && shot.result !== "miss");
      hits.push(hits.at(-1)! + scored.length);
    }
    return hits;
  });
  // In a melee there is no set number of hits to reach.
  const goal = names.length === 2 ? fleet : null;
  const top = goal ?? Math.max(1, ...races.map((hits) => hits.at(-1)!));
  const lines = races.map((hits, seat) => {
    const points = hits.map((count, moves) =>
      `${x(moves)},${Math.round(HEIGHT * (1 - count / top))}`
    );
    return { name: names[seat]!, points: points.join(" "), hits: hits[move]! };
  });
  return chart({ caption, now: x(move), goal, lines });
}
