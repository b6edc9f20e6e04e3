import { Hono } from "hono";
import { ITEMS } from "../../game/arcade/river.ts";
import type { Player, PlayerId } from "../../game/player.ts";
import { Refusal } from "../../game/refusal.ts";
import { riverPage, riverRegions } from "../../views/arcade/river.ts";
import type { Page } from "../../views/site/layout.ts";
import type { Env, RequestContext, Viewer } from "../http/context.ts";
import { readChoice } from "../http/fields.ts";
import { type Reply, signedIn, signedInPage } from "../http/handlers.ts";
import { refuse } from "../http/refuse.ts";
import { show } from "../http/respond.ts";
import { channel, perform } from "../push/channel.ts";
import { type Feed, regionFeed } from "../push/feed.ts";
import { bestsFeed, whileOpen } from "./hall.ts";

const PATH = "/arcade/river";

export const riverRoutes = new Hono<Env>()
  .get(PATH, signedInPage((request, { id }) => show(request, pageOf(request.viewer, id))))
  .get(`${PATH}/socket`, signedIn(follow))
  .post(PATH, whileOpen(play));

function pageOf({ room: { arcade }, language }: Viewer, id: PlayerId): Page {
  return riverPage(arcade.riverCrossings.look(id), arcade.bests.standings(id, "river"), language);
}

function feedOf({ room, language }: Viewer, id: PlayerId): Feed {
  return regionFeed(
    room,
    [`arcade:river:${id}`, "second"],
    () => riverRegions(room.arcade.riverCrossings.look(id), language),
    0,
  );
}

function follow(request: RequestContext, { id }: Player): Reply {
  const { viewer } = request;
  return channel(request, PATH, feedOf(viewer, id), bestsFeed(viewer, id, "river"));
}

function play(request: RequestContext, { id }: Player): Reply {
  const { viewer, room: { arcade: { riverCrossings } } } = request;
  const move = readChoice(request, "do", [...ITEMS, "cross", "new"]);
  if (move instanceof Refusal) return move;
  const reply = perform(
    request,
    PATH,
    () => feedOf(viewer, id),
    () => riverCrossings.play(id, move),
  );
  if (!(reply instanceof Refusal)) return reply;
  return refuse(request, reply, () => ({ page: pageOf(viewer, id), path: PATH }));
}
