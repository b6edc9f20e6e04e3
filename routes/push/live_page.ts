import { Hono } from "hono";
import type { Topic } from "../../live/runtime/hub.ts";
import { mainRegion, type Page } from "../../views/site/layout.ts";
import type { Env, RequestContext } from "../http/context.ts";
import { anyone, type Reply } from "../http/handlers.ts";
import { show } from "../http/respond.ts";
import { channel } from "./channel.ts";
import { regionFeed, SLOWLY_MS } from "./feed.ts";

/**
 * The routes of a page that is simply drawn again, whole, when one of its topics is told. `read`
 * checks the request, and gives the way to draw the page.
 */
export function livePage(
  topics: readonly Topic[],
  read: (request: RequestContext) => (() => Page) | Reply,
): Hono<Env> {
  return new Hono<Env>()
    .get(
      "/",
      anyone((request) => {
        const draw = read(request);
        if (typeof draw !== "function") return draw;
        const live = request.location.replace(/(?=\?)|$/, "/socket");
        return show(request, { ...draw(), live });
      }),
    )
    .get(
      "/socket",
      anyone((request) => {
        const draw = read(request);
        if (typeof draw !== "function") return draw;
        const feed = regionFeed(request.room, topics, () => mainRegion(draw()), SLOWLY_MS);
        return channel(request, request.path.replace(/\/socket$/, ""), feed);
      }),
    );
}
