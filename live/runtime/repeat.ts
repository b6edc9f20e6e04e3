import type { World } from "./services.ts";
import type { Cancel } from "./time.ts";

/** Runs each duty every `ms`. One that fails is reported, and the others still run. */
export function repeat({ time, report }: World, ms: number, ...duties: (() => void)[]): Cancel {
  let cancel = time.after(ms, beat);
  function beat(): void {
    cancel = time.after(ms, beat);
    for (const duty of duties) {
      try {
        duty();
      } catch (error) {
        report(error);
      }
    }
  }
  return () => cancel();
}
