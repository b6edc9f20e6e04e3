import { Lan } from "../../live/lan.ts";
import { Starter } from "../../live/people/starter.ts";
import type { Room } from "../../live/room.ts";
import { steadyClock } from "../../live/runtime/time.ts";
import type { Line } from "../push/line.ts";
import { Repeats } from "./repeats.ts";

export interface SiteOptions {
  readonly room: Room;
  /** The address to give out, such as `http://192.168.1.5:1234`; null without a network. */
  readonly joinAddress: () => string | null;
  readonly lan?: Lan;
  readonly starter?: Starter;
}

/** What the routes share between requests. */
export interface Site extends Required<SiteOptions> {
  /** Dates each page and update, so that old news and old clicks can be told from new. */
  readonly stamp: () => number;
  /** The open sockets of browser tabs. */
  readonly lines: Map<string, Line>;
  readonly repeats: Repeats;
}

export function siteOf(options: SiteOptions): Site {
  const { time } = options.room;
  const { lan = new Lan(), starter = new Starter() } = options;
  return {
    ...options,
    lan,
    starter,
    stamp: steadyClock(time),
    lines: new Map(),
    repeats: new Repeats(time),
  };
}
