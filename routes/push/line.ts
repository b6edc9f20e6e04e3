import type { Room } from "../../live/room.ts";
import type { Cancel } from "../../live/runtime/time.ts";
import type { Feed } from "./feed.ts";

/** The way to a page. */
export interface Outlet {
  /** What comes before the swaps of the update with this number. */
  heading(number: number): string;
  send(update: string): void;
  /** An update could not be made or sent, so the page is no longer in step. */
  fail(error: unknown): void;
}

interface Followed {
  readonly feed: Feed;
  changed: boolean;
  gathering: Cancel | null;
  unwatch: Cancel | null;
}

/**
 * One page's stream of updates. Each holds only what the one before it did not, so they are numbered
 * here, whether they leave by the socket or as the answer to an action. The page shows them in that
 * order, and starts a new line if one goes missing.
 */
export class Line {
  readonly #followed: readonly Followed[];
  #sent = 0;
  #answering = false;

  constructor(
    private readonly room: Room,
    feeds: readonly Feed[],
    private readonly outlet: Outlet,
  ) {
    this.#followed = feeds.map((feed) => ({ feed, changed: true, gathering: null, unwatch: null }));
  }

  /** Sends everything, and from then on each change. */
  open(): void {
    for (const followed of this.#followed) {
      followed.unwatch = followed.feed.watch(() => this.#noteChange(followed));
    }
    this.#push(this.#followed);
  }

  close(): void {
    for (const followed of this.#followed) {
      followed.gathering?.();
      followed.unwatch?.();
      followed.changed = false;
    }
  }

  /** An empty update: it shows that the line lives, and that nothing before it was lost. */
  beat(): void {
    this.outlet.send(this.#numbered(""));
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
    return this.#numbered(changesOf(this.#followed));
  }

  #noteChange(followed: Followed): void {
    const { workQueue, time } = this.room;
    const { gatherMs } = followed.feed;
    const flush = (): void => this.#flush(followed);
    followed.changed = true;
    if (gatherMs > 0) followed.gathering ??= time.after(gatherMs, () => workQueue.soon(flush));
    else if (!this.#answering) workQueue.promptly(flush);
  }

  #flush(followed: Followed): void {
    followed.gathering = null;
    this.#push([followed]);
  }

  #push(followed: readonly Followed[]): void {
    try {
      const swaps = changesOf(followed);
      if (swaps) this.outlet.send(this.#numbered(swaps));
    } catch (error) {
      this.outlet.fail(error);
    }
  }

  #numbered(swaps: string): string {
    return this.outlet.heading(++this.#sent) + swaps;
  }
}

function changesOf(feeds: readonly Followed[]): string {
  let swaps = "";
  for (const followed of feeds) {
    if (!followed.changed) continue;
    followed.changed = false;
    swaps += followed.feed.next();
  }
  return swaps;
}
