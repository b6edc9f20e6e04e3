import { Refusal } from "../../game/refusal.ts";
import { Cache } from "./cache.ts";
import type { Limits } from "./limits.ts";
import type { Asker, WorkQueue } from "./work_queue.ts";

/** Someone who waits for heavy work. */
export interface Waiter {
  readonly asker: Asker;
  /** Aborted when they stop waiting. The server's own tasks have none, and no limit either. */
  readonly signal?: AbortSignal;
}

interface Job<Value> {
  readonly steps: Iterator<void, Value>;
  outcome?: { readonly value: Value } | { readonly error: unknown };
}

/**
 * Long jobs whose results are kept. A job has no turn of its own: those who wait for it spend theirs
 * on it. So one that nobody waits for stands still, and goes on from there if it is wanted again.
 */
export class SharedWork<Value> {
  readonly #jobs: Cache<string, Job<Value>>;

  constructor(
    private readonly workQueue: WorkQueue,
    private readonly limits: Limits,
    kept: number,
  ) {
    this.#jobs = new Cache(kept);
  }

  async get(
    key: string,
    { asker, signal }: Waiter,
    begin: () => Iterator<void, Value>,
  ): Promise<Value | Refusal> {
    const isFree = !signal || this.#jobs.peek(key) !== undefined;
    const rate = typeof asker === "number" ? "analysesPerPlayer" : "analysesPerAddress";
    if (!isFree && !this.limits.allows(rate, asker)) return new Refusal("too-fast");
    const job = this.#jobs.get(key, (): Job<Value> => ({ steps: begin() }));
    while (!job.outcome) {
      if (signal?.aborted) return new Refusal("came-late");
      await this.workQueue.run("patient", () => signal?.aborted || advance(job), asker);
    }
    if ("error" in job.outcome) throw job.outcome.error;
    return job.outcome.value;
  }
}

function advance<Value>(job: Job<Value>): void {
  if (job.outcome) return;
  try {
    const step = job.steps.next();
    if (step.done) job.outcome = { value: step.value };
  } catch (error) {
    job.outcome = { error };
  }
}
