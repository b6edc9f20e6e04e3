import type { Room } from "../../live/room.ts";
import type { Cancel } from "../../live/runtime/time.ts";
import type { Feed } from "./feed.ts";

/**
 * One page's stream of updates. Each holds only what the one before it did not, so they are numbered
 * here, whether they leave by the socket or as the answer to an action. The page shows them in that
 * order, and starts a new line if one goes missing.
 */
export class Line {
  readonly #changed = new Set<Feed>();
  #sent = 0;
  #answering = false;

  constructor(
    private readonly room: Room,
    private readonly feeds: readonly Feed[],
    /** Gives an update its heading. */
    private readonly heading: (number: number) => string,
    /** Is given the rendering, not its result, so that it can deal with a failure. */
    private readonly send: (render: () => string) => void,
  ) {}

  /** Sends each change, until cancelled. */
  watch(): Cancel {
    const cancels = this.feeds.map((feed) => this.#follow(feed));
    return () => {
      for (const cancel of cancels) cancel();
      this.#changed.clear();
    };
  }

  sendAll(): void {
    this.#push(this.feeds);
  }

  /** An empty update: it shows that the line lives, and that nothing before it was lost. */
  beat(): void {
    this.send(() => this.heading(++this.#sent));
  }

  /** Keeps what `action` changes off the socket, for `answer` to collect. */
  withhold<Value>(action: () => Value): Value {
    this.#answering = true;
    try {
      return action();
    } finally {
      this.#answering = false;
    }
  }

  answer(): string {
    const swaps = this.#render([...this.#changed]);
    return this.heading(++this.#sent) + swaps;
  }

  #follow(feed: Feed): Cancel {
    let gathering: Cancel | undefined;
    const flush = (): void => {
      gathering = undefined;
      if (this.#changed.has(feed)) this.#push([feed]);
    };
    const queue = (): void => void this.room.workQueue.run("update", flush);
    const unwatch = feed.watch(() => {
      this.#changed.add(feed);
      if (feed.gatherMs > 0) gathering ??= this.room.time.after(feed.gatherMs, queue);
      else if (!this.#answering) this.room.workQueue.promptly(flush);
    });
    return () => {
      gathering?.();
      unwatch();
    };
  }

  #push(feeds: readonly Feed[]): void {
    this.send(() => {
      const swaps = this.#render(feeds);
      return swaps && this.heading(++this.#sent) + swaps;
    });
  }

  #render(feeds: readonly Feed[]): string {
    let swaps = "";
    for (const feed of feeds) {
      this.#changed.delete(feed);
      swaps += feed.next();
    }
    return swaps;
  }
}
