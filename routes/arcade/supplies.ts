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
import { bestsFeed, whileOpen } from "./hall.ts";

const PATH = "/arcade/supplies";

const HEADINGS = { left: -1, stop: 0, right: 1 } as const;

export const suppliesRoutes = new Hono<Env>()
  .get(PATH, signedInPage(showDrop))
  .get(`${PATH}/socket`, signedIn(follow))
  .post(PATH, whileOpen(play));

function showDrop(request: RequestContext, { id }: Player): Response {
  const { supplyDrops, bests } = request.room.arcade;
  const standings = bests.standings(id, "supplies");
  return show(request, suppliesPage(supplyDrops.look(id), standings, request.language));
}

function feedOf({ room, language }: Viewer, id: PlayerId): Feed {
  const { supplyDrops } = room.arcade;
  const feed = regionFeed(
    room,
    [`arcade:supplies:${id}`],
    () => suppliesRegions(supplyDrops.look(id), language),
    0,
  );
  return alongWith(feed, () => supplyDrops.watch(id));
}

function follow(request: RequestContext, { id }: Player): Reply {
  const { viewer } = request;
  viewer.room.arcade.supplyDrops.see(id);
  return channel(request, PATH, feedOf(viewer, id), bestsFeed(viewer, id, "supplies"));
}

function play(request: RequestContext, { id }: Player): Reply {
  const { supplyDrops } = request.room.arcade;
  const move = readChoice(request, "do", ["play", "pause", "new", "left", "right", "stop"]);
  if (move instanceof Refusal) return move;
  supplyDrops.see(id);
  return perform(request, PATH, () => feedOf(request.viewer, id), () => {
    if (move === "play") supplyDrops.play(id);
    else if (move === "pause") supplyDrops.pause(id);
    else if (move === "new") supplyDrops.restart(id);
    else supplyDrops.steer(id, HEADINGS[move]);
  });
}
