import { Hono } from "hono";
import type { Topic } from "../live/runtime/hub.ts";
import { type ProjectorData, projectorPage, projectorRegions } from "../views/wall/projector.ts";
import type { Env, RequestContext } from "./http/context.ts";
import { anyone, type Reply } from "./http/handlers.ts";
import { show } from "./http/respond.ts";
import type { Site } from "./http/site.ts";
import { channel } from "./push/channel.ts";
import { regionFeed } from "./push/feed.ts";

const MOST_RATED = 50;

export const projectorRoutes = new Hono<Env>()
  .get("/projector", anyone(showProjector))
  .get("/projector/socket", anyone(followProjector));

/** The same for every visitor, whoever is signed in at the projector's PC. */
function dataOf({ room, joinAddress }: Site, origin: string): ProjectorData {
  const { tournaments: { state, now }, wall, players } = room;
  const gathering = !state && !wall.picked() && wall.isGathering();
  return {
    state,
    now,
    playerOf: players.get,
    address: joinAddress() ?? origin,
    connected: room.presence.connected().length,
    arrived: gathering ? wall.arrived() : null,
    featured: gathering ? undefined : wall.featured(),
    headlines: room.ticker.headlines,
    awards: state ? room.awards.of(state) : [],
    rated: state || gathering ? [] : players.ranked("person", MOST_RATED),
  };
}

function showProjector(request: RequestContext): Response {
  return show(
    request,
    projectorPage(dataOf(request.site, request.origin.origin), request.language),
  );
}

function followProjector(request: RequestContext): Reply {
  const { site, language, room, origin: { origin } } = request;
  const topics = (): Topic[] => ["second", `match:${room.wall.shownCode}`];
  const feed = regionFeed(room, topics, () => projectorRegions(dataOf(site, origin), language), 0);
  return channel(request, "/projector", feed);
}
