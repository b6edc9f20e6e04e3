import { Refusal } from "../../game/refusal.ts";
import type { Database } from "../../store/database.ts";
import type { Hub, Topic } from "./hub.ts";

export { isStorageError } from "../../store/database.ts";

/** What an action leaves to be done once its writes are safe. */
export interface Change {
  /** `apply` changes memory, and must not fail. */
  remember(apply: () => void): void;
  tell(...topics: Topic[]): void;
}

/**
 * Runs an action as all or nothing. `work` writes to the store and nothing else; if it throws or
 * refuses, no trace is left. A commit inside another becomes part of it, so actions compose.
 */
export type Commit = <Value>(work: (change: Change) => Value) => Value;

export function committer(database: Database, hub: Hub): Commit {
  let underWay: Change | undefined;
  return (work) => {
    if (underWay) return work(underWay);
    const memory: (() => void)[] = [];
    const outbox: Topic[] = [];
    const change: Change = {
      remember: (apply) => void memory.push(apply),
      tell: (...topics) => void outbox.push(...topics),
    };

    // 1. Write.
    let value;
    try {
      underWay = change;
      value = database.transaction(() => work(change), isAccepted);
    } finally {
      underWay = undefined;
    }
    if (!isAccepted(value)) return value;

    // 2. Change memory.
    for (const apply of memory) apply();

    // 3. Tell.
    hub.tell(outbox);
    return value;
  };
}

function isAccepted(value: unknown): boolean {
  return !(value instanceof Refusal);
}
