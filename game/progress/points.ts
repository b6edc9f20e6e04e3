// What became of the points that a pupil typed.
import { cellOf, parsePoints } from "../axes.ts";
import { hasOpenTwin, looksSwapped } from "../plays/mix_up.ts";
import { lastPlayAt } from "../plays/play.ts";
import type { Position } from "../position.ts";
import { type MaybeRefusal, Refusal, type RefusalCode } from "../refusal.ts";
import type { Rules } from "../rules.ts";
import { other, type Seat } from "../seat.ts";

/** Each point has exactly one. */
export const POINT_VERDICTS = ["read", "offBoard", "unreadable", "swapped"] as const;
export type PointVerdict = typeof POINT_VERDICTS[number];

export interface Typing {
  readonly text: string;
  readonly seat: Seat;
  readonly rules: Rules;
  readonly refusal: MaybeRefusal;
  readonly before: Position;
  readonly after: Position;
}

const OFF_BOARD: readonly RefusalCode[] = ["x-off-board", "y-off-board"];
const KNOWN: readonly RefusalCode[] = ["already-fired", "known-water"];

/** There is none for a click, or for a good point that came out of turn and will be typed again. */
export function verdictsOn(typing: Typing): PointVerdict[] {
  const { text, seat, rules, refusal, before } = typing;
  if (before.phase !== "battle" || text.trim() === "") return [];
  if (refusal?.code === "bad-point") return ["unreadable"];
  const cells = (parsePoints(text) ?? []).map((point) => cellOf(point, rules));
  if (!refusal) return cells.length === 1 && missedBySwap(typing) ? ["swapped"] : cells.map(read);
  if (OFF_BOARD.includes(refusal.code)) {
    return cells.filter((cell) => cell instanceof Refusal).map(() => "offBoard");
  }
  if (!KNOWN.includes(refusal.code) || cells.length === 0) return [];
  const isSwap = !before.melee && hasOpenTwin(refusal, before.sides[other(seat)].waters);
  return [isSwap ? "swapped" : "read"];
}

const read = (): PointVerdict => "read";

function missedBySwap({ before, after }: Typing): boolean {
  const shot = after.shots[before.shots.length];
  return shot !== undefined &&
    looksSwapped(lastPlayAt(after, shot.target)!, after.sides[shot.target].waters);
}
