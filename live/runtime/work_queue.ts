/**
 * `urgent` is a move that a person is waiting for, and goes before the pages' updates. `patient` work
 * goes after them, and is shared out evenly between those who ask for it.
 */
export type Urgency = "urgent" | "patient";

/** A player's id, an unnamed visitor's address, or the name of one of the server's own tasks. */
export type Asker = number | string;

type Job = () => void;

const SLICE_MS = 1;
const REST_MS = 1;
/** While shots follow each other this closely, patient work rests longer, so that few meet it. */
const RUSH = { withinMs: 50, restMs: 3 };
const ON_THE_SPOT = 12;

/**
 * Runs the heavy work a millisecond or so at a time, and rests in between so that requests get
 * through. It shares out the real processor, so it keeps real time.
 */
export class WorkQueue {
  readonly #urgent: Job[] = [];
  readonly #updates: Job[] = [];
  /** Whoever was served last is at the end. */
  readonly #patient = new Map<Asker, Job[]>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #stopped = false;
  #doneOnTheSpot = 0;
  #lastPromptAt = -Infinity;

  get busy(): boolean {
    return this.#timer !== undefined;
  }

  run<Value>(urgency: Urgency, work: () => Value, asker: Asker = "server"): Promise<Value> {
    const { promise, resolve, reject } = Promise.withResolvers<Value>();
    this.#lineFor(urgency, asker).push(() => void Promise.try(work).then(resolve, reject));
    this.#wake();
    return promise;
  }

  /**
   * For an update that should leave at once. One change can concern hundreds of pages, as the bell
   * does, so only the first few are done on the spot.
   */
  promptly(update: () => void): void {
    this.#lastPromptAt = performance.now();
    if (this.#doneOnTheSpot++ === 0) queueMicrotask(() => this.#doneOnTheSpot = 0);
    if (this.#doneOnTheSpot <= ON_THE_SPOT) update();
    else this.soon(update);
  }

  /** For an update that can wait its turn. It must not throw. */
  soon(update: Job): void {
    this.#updates.push(update);
    this.#wake();
  }

  /** Runs a long job one step per turn. */
  async finish<Value>(steps: Iterator<void, Value>, asker?: Asker): Promise<Value> {
    while (true) {
      const step = await this.run("patient", () => steps.next(), asker);
      if (step.done) return step.value;
    }
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#timer);
  }

  #lineFor(urgency: Urgency, asker: Asker): Job[] {
    if (urgency === "urgent") return this.#urgent;
    if (!this.#patient.has(asker)) this.#patient.set(asker, []);
    return this.#patient.get(asker)!;
  }

  #wake(): void {
    if (!this.#stopped) this.#timer ??= setTimeout(() => this.#work(), this.#restMs());
  }

  #restMs(): number {
    const onlyPatient = this.#urgent.length + this.#updates.length === 0;
    const inRush = performance.now() - this.#lastPromptAt < RUSH.withinMs;
    return onlyPatient && inRush ? RUSH.restMs : REST_MS;
  }

  #work(): void {
    const until = performance.now() + SLICE_MS;
    do {
      const job = this.#urgent.shift() ?? this.#updates.shift() ?? this.#nextPatient();
      job?.();
    } while (this.#hasWork() && performance.now() < until);
    this.#timer = undefined;
    if (this.#hasWork()) this.#wake();
  }

  #nextPatient(): Job | undefined {
    for (const [asker, jobs] of this.#patient) {
      this.#patient.delete(asker);
      if (jobs.length > 1) this.#patient.set(asker, jobs);
      return jobs.shift();
    }
  }

  #hasWork(): boolean {
    return this.#urgent.length + this.#updates.length + this.#patient.size > 0;
  }
}
