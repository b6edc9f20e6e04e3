import { Refusal } from "../../game/refusal.ts";
import type { Database } from "../../store/database.ts";
import type { Hub, Topic } from "./hub.ts";

export { isStorageError } from "../../store/database.ts";

/** What an action leaves to be done once its writes are safe. */
export interface Change {
  /** `apply` changes memory, and must not fail. */
  remember(apply: () => void): void;
  tell(...topics: Topic[]): void;
  /** For what had to change at once, so that the rest of the action could see it. */
  ifUndone(restore: () => void): void;
}

/**
 * Runs an action as all or nothing. `work` writes to the store and nothing else; if it throws or
 * refuses, no trace is left. A commit inside another becomes part of it, so actions compose; if
 * the inner one refuses, only its own part is undone.
 */
export type Commit = <Value>(work: (change: Change) => Value) => Value;

export function committer(database: Database, hub: Hub): Commit {
  let depth = 0;
  const memory: (() => void)[] = [];
  const outbox: Topic[] = [];
  const restorers: (() => void)[] = [];
  const change: Change = {
    remember: (apply) => void memory.push(apply),
    tell: (...topics) => void outbox.push(...topics),
    ifUndone: (restore) => void restorers.push(restore),
  };

  return (work) => {
    const before = { memory: memory.length, outbox: outbox.length, restorers: restorers.length };

    // 1. Write.
    let [value, written] = [undefined as ReturnType<typeof work>, false];
    try {
      depth++;
      value = database.transaction(() => work(change), isAccepted);
      written = isAccepted(value);
    } finally {
      depth--;
      if (!written) {
        memory.length = before.memory;
        outbox.length = before.outbox;
        for (const restore of restorers.splice(before.restorers).reverse()) restore();
      }
    }
    if (!written || depth > 0) return value;

    // 2. Change memory. What does so may commit too, so the lists are emptied first.
    const topics = outbox.splice(0);
    restorers.length = 0;
    for (const apply of memory.splice(0)) apply();

    // 3. Tell.
    hub.tell(topics);
    return value;
  };
}

function isAccepted(value: unknown): boolean {
  return !(value instanceof Refusal);
}
