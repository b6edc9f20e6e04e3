import type { LiveView } from "../../game/live_view.ts";
import { playersOf } from "../../game/position.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Topic } from "../../live/runtime/hub.ts";
import { renderChat } from "../../views/match/chat.ts";
import { pageChanges } from "../../views/match/match_page.ts";
import { type PageData, withTellingNames } from "../../views/match/page_data.ts";
import type { Regions } from "../../views/template.ts";
import type { RequestContext, Viewer } from "../http/context.ts";
import { type Feed, regionFeed } from "../push/feed.ts";

/** One page's copy of a match. It remembers what the page shows, and sends only what differs. */
export function matchFeed(request: RequestContext, code: string, alreadyShown?: LiveView): Feed {
  const { viewer, shareableOrigin } = request;
  return following(viewer, code, shareableOrigin, alreadyShown);
}

/** Apart from `matchFeed`, so that an open socket does not keep its request in memory. */
function following(viewer: Viewer, code: string, origin: string, alreadyShown?: LiveView): Feed {
  const { room: { matches }, player } = viewer;
  let shown: PageData | undefined = alreadyShown && pageDataOf(viewer, alreadyShown, origin);
  return {
    gatherMs: 0,
    watch: (changed) => matches.watch(player, code, changed),
    next(): string {
      const view = matches.view(player, code);
      if (view instanceof Refusal) return "";
      const before = shown;
      shown = pageDataOf(viewer, view, origin);
      return pageChanges(before, shown);
    },
  };
}

export function chatFeed(viewer: Viewer, code: string): Feed {
  const { room } = viewer;
  const topics = (): Topic[] => {
    const match = room.matches.glance(code);
    const speakers = match ? playersOf(match.position) : [];
    return [
      `chat:${code}`,
      "chat-cleared",
      "settings",
      ...speakers.map(({ id }) => `player:${id}` as const),
    ];
  };
  return regionFeed(room, topics, (): Regions => {
    const chat = chatOf(viewer, code);
    return chat ? { chat } : {};
  }, 0);
}

/** `origin` begins the link that an offer shows. */
export function pageDataOf(
  { room, player, language }: Viewer,
  view: LiveView,
  origin: string,
): PageData {
  const heat = view.position.coaching && view.seat === 0 ? room.reviews.heat(view) : undefined;
  const gains = view.seat !== null && view.aftermath?.results[view.seat]?.counts
    ? room.careers.gainsFrom(view.setup.code, view.players[view.seat]!)
    : undefined;
  return { ...withTellingNames(view), viewer: player, language, origin, heat, gains };
}

/** Empty for those who may not read it. */
export function chatOf({ room, player, language }: Viewer, code: string, typed = ""): string {
  const messages = player === null ? null : room.chat.read(player, code);
  if (player === null || !messages) return "";
  return renderChat({
    code,
    reader: room.players.get(player),
    mode: room.settings.current.chat,
    messages,
    playerOf: room.players.get,
    crowded: room.matches.glance(code)?.setup.melee !== undefined,
    typed,
  }, language);
}
