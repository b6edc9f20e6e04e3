import { Hono } from "hono";
import type { Player } from "../../game/player.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Bests } from "../../live/arcade/bests.ts";
import type { Drops } from "../../live/arcade/drops.ts";
import { suppliesPage, suppliesRegions } from "../../views/arcade/supplies.ts";
import { channel } from "../push/channel.ts";
import { type Feed, regionFeed, swapAll } from "../push/feed.ts";
import { readChoice } from "../http/fields.ts";
import { signedIn, signedInPage } from "../http/handlers.ts";
import { done, show } from "../http/respond.ts";
import type { Env, RequestContext } from "../http/context.ts";
import { bestsFeed } from "./bests.ts";

const PATH = "/arcade/supplies";

const HEADINGS = { left: -1, stop: 0, right: 1 } as const;

export function suppliesRoutes(drops: Drops, bests: Bests): Hono<Env> {
  function showDrop(request: RequestContext, { id }: Player): Response {
    const standings = bests.standings(id, "supplies");
    return show(request, suppliesPage(drops.look(id), standings, request.language));
  }

  function follow(request: RequestContext, { id }: Player): Response | Refusal {
    const { language } = request;
    drops.see(id);
    const feed: Feed = {
      ...regionFeed([`arcade:supplies:${id}`], () => suppliesRegions(drops.look(id), language), 0),
      attach: () => drops.watch(id),
    };
    return channel(request, PATH, feed, bestsFeed(bests, "supplies", id, language));
  }

  function play(request: RequestContext, { id }: Player): Response | Refusal {
    const move = readChoice(request, "do", ["play", "pause", "new", "left", "right", "stop"]);
    if (move instanceof Refusal) return move;
    drops.see(id);
    if (move === "play") drops.play(id);
    else if (move === "pause") drops.pause(id);
    else if (move === "new") drops.restart(id);
    else drops.steer(id, HEADINGS[move]);
    return done(request, PATH, () => swapAll(suppliesRegions(drops.look(id), request.language)));
  }

  return new Hono<Env>()
    .get(PATH, signedInPage(showDrop))
    .get(`${PATH}/socket`, signedIn(follow))
    .post(PATH, signedIn(play));
}
