import { hash } from "node:crypto";
import type { Room } from "../../live/room.ts";
import type { Topics } from "../../live/runtime/hub.ts";
import type { Cancel } from "../../live/runtime/time.ts";
import { type Regions, swap } from "../../views/template.ts";

/** Keeps one part of one open page up to date. */
export interface Feed {
  /** How long to gather changes before sending them; 0 sends each at once. */
  readonly gatherMs: number;
  /** Calls `changed` whenever there may be something to send. */
  watch(changed: () => void): Cancel;
  /** The swaps for what has changed since the last call: everything on the first, or nothing. */
  next(): string;
}

/** Soon enough to feel immediate; long enough that forty joining at once cost one render. */
const GATHER_MS = 150;

/** For what nearly everything that happens in the room changes. */
export const SLOWLY_MS = 500;

/** Renders all of its regions again, and sends those, or their parts, that came out differently. */
export function regionFeed(
  { hub }: Room,
  topics: Topics,
  render: () => Regions,
  gatherMs = GATHER_MS,
): Feed {
  // Digests, because thousands of open pages would each keep kilobytes of HTML.
  const shown = new Map<string, string>();
  function differs([id, html]: Region): boolean {
    const [before, now] = [shown.get(id), hash("sha1", html, "base64")];
    shown.set(id, now);
    return now !== before;
  }
  function changesIn([region, ...parts]: Region[]): string {
    const changed = parts.filter(differs);
    const [id, html] = region!;
    return differs([id, without(parts, html)])
      ? swap(id, html)
      : changed.map(([name, part]) => swap(name.slice(id.length + 1), part)).join("");
  }
  return {
    gatherMs,
    watch: (changed) => hub.on(topics, changed),
    next: () =>
      [...Map.groupBy(Object.entries(render()), ([id]) => id.split("/")[0]).values()]
        .map(changesIn).join(""),
  };
}

type Region = [id: string, html: string];

/** What is left of a region when each of its parts is replaced by its name. */
function without(parts: readonly Region[], html: string): string {
  let [rest, from] = ["", 0];
  for (const [name, part] of parts) {
    const at = html.indexOf(part, from);
    if (at < 0) throw new Error(`${name} is not in its region, or is out of order`);
    rest += html.slice(from, at) + name;
    from = at + part.length;
  }
  return rest + html.slice(from);
}

/** Adds something that lasts as long as the feed is watched, such as a timer. */
export function alongWith(feed: Feed, begin: (changed: () => void) => Cancel): Feed {
  return {
    ...feed,
    watch(changed): Cancel {
      const cancels = [feed.watch(changed), begin(changed)];
      return () => cancels.forEach((cancel) => cancel());
    },
  };
}

export function swapAll(regions: Regions): string {
  return Object.entries(regions).map(([id, html]) => swap(id, html)).join("");
}
