import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import type { Topic } from "../../live/runtime/hub.ts";
import type { RequestContext } from "../http/context.ts";
import type { Reply } from "../http/handlers.ts";
import { html, redirect } from "../http/respond.ts";
import type { Feed } from "./feed.ts";
import { noticeFeed } from "./notices.ts";
import { carry, heading } from "./socket.ts";

/**
 * Serves the feeds of the page at `path`, and its notices. A socket gets everything and then each
 * change. A plain request gets everything once, which is how a page polls where sockets are blocked.
 */
export function channel(request: RequestContext, path: string, ...pageFeeds: Feed[]): Reply {
  const { site, room, viewer } = request;

  const feeds = [...pageFeeds, noticeFeed(viewer, path)];
  const tab = request.query("tab");
  const player = request.player?.removed ? null : viewer.player;
  if (player !== null) room.pulses.noteChannel(player, path);
  if (request.header("upgrade").toLowerCase() !== "websocket") {
    if (tab && player !== null) room.presence.setHasChannel(player, true);
    return html(request, offLine(request, tab, feeds.map((feed) => feed.next()).join("")));
  }

  const revocations: Topic[] = [viewer.player === null ? "lesson" : `revoked:${viewer.player}`];
  const signIn = request.wallSignIn ?? request.hostSignIn;
  if (signIn) revocations.push(`signed-out:${signIn}`);
  const release = room.limits.holdSocket(viewer.player ?? request.address);
  if (release instanceof Refusal) return release;
  const carried = carry(site, request.hono.env?.upgrade, {
    player,
    feeds,
    revocations,
    tab: tab && lineKey(request, path, tab),
    echoes: Boolean(tab) && request.query("echo") !== undefined,
    release,
  });
  if (carried) return new Response();
  release();
  return new Refusal("bad-body");
}

/**
 * Does what a form on the page at `path` asks, and answers with the fragments that changed. They
 * come from the tab's line, or from `feed` for a tab that has none. Without scripts, the page reloads.
 */
export function perform(
  request: RequestContext,
  path: string,
  feed: () => Feed,
  action: () => MaybeRefusal | void,
): Reply {
  if (!request.isHtmx) return action() ?? redirect(request, path);
  const tab = request.header("x-tab");
  const line = request.site.lines.get(lineKey(request, path, tab));
  if (line) return line.withhold(action) ?? html(request, line.answer());
  const standIn = feed();
  return action() ?? html(request, offLine(request, tab, standIn.next()));
}

function lineKey({ player }: RequestContext, path: string, tab: string): string {
  return `${player?.id} ${path} ${tab}`;
}

function offLine({ site }: RequestContext, tab: string | undefined, swaps: string): string {
  return tab ? heading(site, 0) + swaps : swaps;
}
