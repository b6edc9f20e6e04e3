import type { Topic } from "../live/hub.ts";
import type { Table } from "../live/table.ts";
import type { MatchScene } from "../views/match/scene.ts";
import { stageChanges } from "../views/match/stage.ts";
import type { Feed } from "./kit/feed.ts";
import type { Visit } from "./kit/visit.ts";
import { type Onlooker, onlookerOf, sceneOf } from "./match_scene.ts";

/** The feeds that sockets are carrying to browser tabs. */
const attached = new WeakMap<Table, readonly MatchFeed[]>();

/** One page's copy of a match. It remembers what the page shows, and sends only what differs. */
export class MatchFeed implements Feed {
  readonly topics: readonly Topic[];
  readonly gatherMs = 0;
  #shown: MatchScene | undefined;
  #answering = false;

  constructor(
    private readonly onlooker: Onlooker,
    private readonly table: Table,
    private readonly tab: string,
  ) {
    this.topics = [`match:${table.code}`, "settings"];
  }

  /** The feed of the tab that sent a request, or a stand-in if that tab has no socket. */
  static of(visit: Visit, table: Table): MatchFeed {
    const tab = visit.header("x-tab");
    const feed = attached.get(table)?.find((feed) =>
      feed.tab === tab && feed.onlooker.player === visit.player?.id
    );
    if (feed) return feed;
    const standIn = new MatchFeed(onlookerOf(visit), table, "");
    standIn.#shown = sceneOf(standIn.onlooker, table);
    return standIn;
  }

  next(): string {
    if (this.#answering) return "";
    const before = this.#shown;
    this.#shown = sceneOf(this.onlooker, this.table);
    return stageChanges(before, this.#shown);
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
