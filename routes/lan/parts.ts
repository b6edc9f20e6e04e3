// The parts of other routes' pages that tell of the LAN, and the feeds that keep them up to date.
import { getCookie } from "hono/cookie";
import type { Topics } from "../../live/runtime/hub.ts";
import type { Language } from "../../views/language.ts";
import {
  joiningRegion,
  neighboursRegion,
  renderTeacherLink,
  startOwnPage,
} from "../../views/lan/lan.ts";
import type { Page } from "../../views/site/layout.ts";
import type { Regions } from "../../views/template.ts";
import type { RequestContext } from "../http/context.ts";
import type { Site } from "../http/site.ts";
import { alongWith, type Feed, regionFeed } from "../push/feed.ts";

/** Marks a browser that a search led here, until it is closed. */
export const FOUND_COOKIE = "armada_found";

type Draw = (site: Site, language: Language) => Regions;

const neighbours: Draw = ({ lan }, language) => neighboursRegion(lan.state.neighbours, language);

const joining: Draw = ({ room, lan, joinAddress }, language) =>
  joiningRegion({
    ...lan.state,
    address: joinAddress(),
    lessonCode: room.lessonCode.current,
    roomName: room.settings.current.roomName,
  }, language);

function feedOf({ site, language }: RequestContext, topics: Topics, draw: Draw): Feed {
  return alongWith(regionFeed(site.room, topics, () => draw(site, language)), site.lan.watch);
}

function headedBy({ site, language }: RequestContext, draw: Draw, page: Page): Page {
  return { ...page, body: Object.values(draw(site, language)).join("") + page.body };
}

export function withNeighbours(request: RequestContext, page: Page): Page {
  return headedBy(request, neighbours, page);
}

export function neighboursFeed(request: RequestContext): Feed {
  return feedOf(request, [], neighbours);
}

/** For the first page that a visitor sees, who may be the teacher, or on the wrong server. */
export function asFirstPage(request: RequestContext, page: Page): Page {
  const body = renderTeacherLink(cameBySearch(request), request.language) + page.body;
  return withNeighbours(request, { ...page, body, live: "/welcome/socket" });
}

export function withJoining(request: RequestContext, page: Page): Page {
  return headedBy(request, joining, { ...page, styles: [...page.styles ?? [], "lan/joining.css"] });
}

export function joiningFeed(request: RequestContext): Feed {
  return feedOf(request, ["settings", "lesson"], joining);
}

/** Stands in for the host's sign-in, so that no teacher learns to give a found server a password. */
export function startOwnInstead(request: RequestContext): Page | undefined {
  return cameBySearch(request) ? startOwnPage(request.origin.host, request.language) : undefined;
}

function cameBySearch({ hono }: RequestContext): boolean {
  return getCookie(hono, FOUND_COOKIE) !== undefined;
}
