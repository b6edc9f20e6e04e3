import type { Play } from "../../game/plays/play.ts";
import { type Rules, shipLengths } from "../../game/rules.ts";
import { type BySeat, SEATS } from "../../game/seat.ts";
import { template } from "../template.ts";
import source from "./chart.eta" with { type: "text" };

const [WIDTH, HEIGHT] = [300, 100];

const chart = template<{
  caption: string;
  now: number;
  target: number;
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
  const target = shipLengths(rules).reduce((cells, length) => cells + length);
  const x = (moves: number): number => Math.round(moves * WIDTH / Math.max(1, plays.length));
  const lines = SEATS.map((seat) => {
    const hits = [0];
    for (const { shots } of plays) {
      const scored = shots.filter((shot) => shot.seat === seat && shot.result !== "miss");
      hits.push(hits.at(-1)! + scored.length);
    }
    const points = hits.map((count, moves) =>
      `${x(moves)},${Math.round(HEIGHT * (1 - count / target))}`
    );
    return { name: names[seat], points: points.join(" "), hits: hits[move]! };
  });
  return chart({ caption, now: x(move), target, lines });
}
