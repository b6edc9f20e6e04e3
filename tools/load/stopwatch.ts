import { percentile } from "./pace.ts";

/** Times several kinds of work, each many times. */
export class Stopwatch<Name extends string> {
  readonly #samples = new Map<Name, number[]>();

  timed = async <Value>(name: Name, work: () => Promise<Value>): Promise<Value> => {
    const startedAt = performance.now();
    const value = await work();
    this.#samples.set(name, [...this.#samples.get(name) ?? [], performance.now() - startedAt]);
    return value;
  };

  /** In milliseconds. */
  medians = (): Record<Name, number> =>
    Object.fromEntries(
      [...this.#samples].map(([name, samples]) => [name, percentile(samples, 0.5)]),
    ) as Record<Name, number>;
}
