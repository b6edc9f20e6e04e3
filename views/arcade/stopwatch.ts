import { minutesAndSeconds } from "../format.ts";

/** Unlike a countdown, a stopwatch shows only the seconds that are complete. */
export function stopwatch(ms: number): string {
  return minutesAndSeconds(ms - ms % 1000);
}
