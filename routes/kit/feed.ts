import type { Topic } from "../../live/hub.ts";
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
  let shown: Regions = {};
  return {
    topics,
    gatherMs,
    next(): string {
      const [before, now] = [shown, render()];
      shown = now;
      return swapAll(now, before);
    },
  };
}

export function swapAll(regions: Regions, shown: Regions = {}): string {
  return Object.entries(regions).filter(([id, html]) => html !== shown[id])
    .map(([id, html]) => swap(id, html)).join("");
}
