/** `urgent` is a move that a person is waiting for. Everything else is `patient`. */
export type Urgency = "urgent" | "patient";

const SLICE_MS = 2;
const REST_MS = 1;

/**
 * Runs the heavy work a few milliseconds at a time, and rests in between so that requests get
 * through. It shares out the real processor, so it keeps real time.
 */
export class WorkQueue {
  readonly #jobs: Record<Urgency, (() => void)[]> = { urgent: [], patient: [] };
  #timer: ReturnType<typeof setTimeout> | undefined;
  #stopped = false;

  get busy(): boolean {
    return this.#timer !== undefined;
  }

  run<Value>(urgency: Urgency, work: () => Value): Promise<Value> {
    const { promise, resolve, reject } = Promise.withResolvers<Value>();
    this.#jobs[urgency].push(() => void Promise.try(work).then(resolve, reject));
    this.#wake();
    return promise;
  }

  /** Runs a long job one step per turn. */
  async finish<Value>(steps: Iterator<void, Value>): Promise<Value> {
    while (true) {
      const step = await this.run("patient", () => steps.next());
      if (step.done) return step.value;
    }
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#timer);
  }

  #wake(): void {
    if (!this.#stopped) this.#timer ??= setTimeout(() => this.#work(), REST_MS);
  }

  #work(): void {
    const until = performance.now() + SLICE_MS;
    do {
      const job = this.#jobs.urgent.shift() ?? this.#jobs.patient.shift();
      job?.();
    } while (this.#hasWork() && performance.now() < until);
    this.#timer = undefined;
    if (this.#hasWork()) this.#wake();
  }

  #hasWork(): boolean {
    return this.#jobs.urgent.length + this.#jobs.patient.length > 0;
  }
}
