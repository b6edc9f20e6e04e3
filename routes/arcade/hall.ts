import { Hono } from "hono";
import { GAMES } from "../../game/arcade/best.ts";
import type { Player } from "../../game/player.ts";
import { bestsRegion } from "../../views/arcade/bests.ts";
import { hallPage } from "../../views/arcade/hall.ts";
import type { Env, RequestContext } from "../http/context.ts";
import { type Reply, signedIn, signedInPage } from "../http/handlers.ts";
import { show } from "../http/respond.ts";
import { channel } from "../push/channel.ts";
import { bestsFeed } from "./bests.ts";

const PATH = "/arcade";

export const hallRoutes = new Hono<Env>()
  .get(PATH, signedInPage(showHall))
  .get(`${PATH}/socket`, signedIn(follow));

function showHall(request: RequestContext, { id }: Player): Response {
  const { room: { arcade: { bests } }, language } = request;
  const regions = GAMES.map((game) => bestsRegion(game, bests.standings(id, game), language));
  return show(request, hallPage(Object.assign({}, ...regions), language));
}

function follow(request: RequestContext, { id }: Player): Reply {
  return channel(request, PATH, ...GAMES.map((game) => bestsFeed(request.viewer, id, game)));
}
