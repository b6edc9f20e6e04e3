import { Refusal } from "../../game/refusal.ts";
import { type Fields, wholeNumber } from "./fields.ts";

const MINUTE_MS = 60_000;
const LONGEST_MS = 12 * 60 * MINUTE_MS;

/** When the bell should ring: at the time `bell`, in `minutes`, or `extend` minutes later. */
export function readBell(fields: Fields, now: number, current = now): number | Refusal {
  const [time, extend] = [fields.field("bell"), fields.field("extend")];
  const minutes = extend || fields.field("minutes");
  const at = time
    ? nextOccurrence(time, now)
    : (extend ? current : now) + (wholeNumber(minutes) ?? NaN) * MINUTE_MS;
  return at > now && at <= now + LONGEST_MS ? at : new Refusal("bad-time", time || minutes);
}

/** Reads `10:45`, or `10.45` as Indonesians write it. NaN for anything else. */
function nextOccurrence(time: string, now: number): number {
  const parts = /^\s*([01]?\d|2[0-3])[:.]([0-5]\d)\s*$/.exec(time);
  if (!parts) return NaN;
  const date = new Date(now);
  date.setHours(Number(parts[1]), Number(parts[2]), 0, 0);
  return date.getTime() > now ? date.getTime() : date.setDate(date.getDate() + 1);
}
