import { Hono } from "hono";
import { ITEMS } from "../../game/arcade/river.ts";
import type { Player, PlayerId } from "../../game/player.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Bests } from "../../live/arcade/bests.ts";
import type { Ferries } from "../../live/arcade/ferries.ts";
import { riverPage, riverRegions } from "../../views/arcade/river.ts";
import type { Page } from "../../views/site/layout.ts";
import { channel } from "../push/channel.ts";
import { regionFeed, swapAll } from "../push/feed.ts";
import { readChoice } from "../http/fields.ts";
import { signedIn, signedInPage } from "../http/handlers.ts";
import { refuse } from "../http/refuse.ts";
import { done, show } from "../http/respond.ts";
import type { Env, RequestContext } from "../http/context.ts";
import { bestsFeed } from "./bests.ts";

const PATH = "/arcade/river";

export function riverRoutes(ferries: Ferries, bests: Bests): Hono<Env> {
  function pageOf(request: RequestContext, id: PlayerId): Page {
    return riverPage(ferries.look(id), bests.standings(id, "river"), request.language);
  }

  function follow(request: RequestContext, { id }: Player): Response | Refusal {
    const { language } = request;
    const feed = regionFeed(
      [`arcade:river:${id}`, "second"],
      () => riverRegions(ferries.look(id), language),
      0,
    );
    return channel(request, PATH, feed, bestsFeed(bests, "river", id, language));
  }

  function play(request: RequestContext, { id }: Player): Response | Refusal {
    const move = readChoice(request, "do", [...ITEMS, "cross", "new"]);
    if (move instanceof Refusal) return move;
    const refusal = ferries.play(id, move);
    if (refusal) return refuse(request, refusal, () => ({ page: pageOf(request, id), path: PATH }));
    return done(request, PATH, () => swapAll(riverRegions(ferries.look(id), request.language)));
  }

  return new Hono<Env>()
    .get(PATH, signedInPage((request, { id }) => show(request, pageOf(request, id))))
    .get(`${PATH}/socket`, signedIn(follow))
    .post(PATH, signedIn(play));
}
