import type { Topic } from "../../live/runtime/hub.ts";
import type { LiveMatch } from "../../live/matches/live_match.ts";
import type { PageData } from "../../views/match/page_data.ts";
import { pageChanges } from "../../views/match/match_page.ts";
import type { Feed } from "../push/feed.ts";
import type { RequestContext } from "../http/context.ts";
import { pageDataOf, type Viewer, viewerOf } from "./page_data.ts";

/** The feeds that sockets are carrying to browser tabs. */
const attached = new WeakMap<LiveMatch, readonly MatchFeed[]>();

/** One page's copy of a match. It remembers what the page shows, and sends only what differs. */
export class MatchFeed implements Feed {
  readonly topics: readonly Topic[];
  readonly gatherMs = 0;
  #shown: PageData | undefined;
  #answering = false;

  constructor(
    private readonly viewer: Viewer,
    private readonly table: LiveMatch,
    private readonly tab: string,
  ) {
    this.topics = [`match:${table.code}`, "settings"];
  }

  /** The feed of the tab that sent a request, or a stand-in if that tab has no socket. */
  static of(request: RequestContext, table: LiveMatch): MatchFeed {
    const tab = request.header("x-tab");
    const feed = attached.get(table)?.find((feed) =>
      feed.tab === tab && feed.viewer.player === request.player?.id
    );
    if (feed) return feed;
    const standIn = new MatchFeed(viewerOf(request), table, "");
    standIn.#shown = pageDataOf(standIn.viewer, table);
    return standIn;
  }

  next(): string {
    if (this.#answering) return "";
    const before = this.#shown;
    this.#shown = pageDataOf(this.viewer, this.table);
    return pageChanges(before, this.#shown);
  }

  /** Keeps an action's changes off this tab's socket, because the response will carry them. */
  withheld<Value>(action: () => Value): Value {
    this.#answering = true;
    try {
      return action();
    } finally {
      this.#answering = false;
    }
  }

  attach(): () => void {
    const others = (): MatchFeed[] =>
      attached.get(this.table)?.filter((feed) => feed !== this) ?? [];
    // First, so that a tab's new socket is found before its dying one.
    if (this.tab) attached.set(this.table, [this, ...others()]);
    return () => attached.set(this.table, others());
  }
}
