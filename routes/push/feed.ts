import { hash } from "node:crypto";
import type { Topic } from "../../live/runtime/hub.ts";
import { type Regions, swap } from "../../views/template.ts";

/** Keeps one part of one open page up to date. */
export interface Feed {
  readonly topics: readonly Topic[];
  /** How long to gather changes before sending them; 0 sends each at once. */
  readonly gatherMs: number;
  /** The swaps for what has changed since the last call: everything on the first, or nothing. */
  next(): string;
  /** Called when a socket begins to carry the feed. It returns what to do when that ends. */
  attach?(): () => void;
}

/** Soon enough to feel immediate; long enough that forty joining at once cost one render. */
const GATHER_MS = 150;

/** Renders all of its regions again, and sends those that came out differently. */
export function regionFeed(
  topics: readonly Topic[],
  render: () => Regions,
  gatherMs = GATHER_MS,
): Feed {
  // Digests, because thousands of open pages would each keep kilobytes of HTML.
  const shown = new Map<string, string>();
  function changed([id, html]: [string, string]): boolean {
    const [before, now] = [shown.get(id), hash("sha1", html, "base64")];
    shown.set(id, now);
    return now !== before;
  }
  const next = (): string => swapAll(Object.fromEntries(Object.entries(render()).filter(changed)));
  return { topics, gatherMs, next };
}

export function swapAll(regions: Regions): string {
  return Object.entries(regions).map(([id, html]) => swap(id, html)).join("");
}
