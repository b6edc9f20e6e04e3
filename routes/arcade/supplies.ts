import { Hono } from "hono";
import type { Player, PlayerId } from "../../game/player.ts";
import { Refusal } from "../../game/refusal.ts";
import { suppliesPage, suppliesRegions } from "../../views/arcade/supplies.ts";
import type { Env, RequestContext, Viewer } from "../http/context.ts";
import { readChoice } from "../http/fields.ts";
import { type Reply, signedIn, signedInPage } from "../http/handlers.ts";
import { show } from "../http/respond.ts";
import { channel, perform } from "../push/channel.ts";
import { alongWith, type Feed, regionFeed } from "../push/feed.ts";
import { bestsFeed } from "./bests.ts";

const PATH = "/arcade/supplies";

const HEADINGS = { left: -1, stop: 0, right: 1 } as const;

export const suppliesRoutes = new Hono<Env>()
  .get(PATH, signedInPage(showDrop))
  .get(`${PATH}/socket`, signedIn(follow))
  .post(PATH, signedIn(play));

function showDrop(request: RequestContext, { id }: Player): Response {
  const { drops, bests } = request.room.arcade;
  const standings = bests.standings(id, "supplies");
  return show(request, suppliesPage(drops.look(id), standings, request.language));
}

function feedOf({ room, language }: Viewer, id: PlayerId): Feed {
  const { drops } = room.arcade;
  const feed = regionFeed(
    room,
    [`arcade:supplies:${id}`],
    () => suppliesRegions(drops.look(id), language),
    0,
  );
  return alongWith(feed, () => drops.watch(id));
}

function follow(request: RequestContext, { id }: Player): Reply {
  const { viewer } = request;
  viewer.room.arcade.drops.see(id);
  return channel(request, PATH, feedOf(viewer, id), bestsFeed(viewer, id, "supplies"));
}

function play(request: RequestContext, { id }: Player): Reply {
  const { drops } = request.room.arcade;
  const move = readChoice(request, "do", ["play", "pause", "new", "left", "right", "stop"]);
  if (move instanceof Refusal) return move;
  drops.see(id);
  return perform(request, PATH, () => feedOf(request.viewer, id), () => {
    if (move === "play") drops.play(id);
    else if (move === "pause") drops.pause(id);
    else if (move === "new") drops.restart(id);
    else drops.steer(id, HEADINGS[move]);
  });
}
