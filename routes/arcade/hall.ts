import { type Handler, Hono } from "hono";
import { type GameName, GAMES } from "../../game/arcade/best.ts";
import type { Player, PlayerId } from "../../game/player.ts";
import { Refusal } from "../../game/refusal.ts";
import { bestsRegion } from "../../views/arcade/bests.ts";
import { hallPage } from "../../views/arcade/hall.ts";
import type { Env, RequestContext, Viewer } from "../http/context.ts";
import { type Reply, type Route, signedIn, signedInPage } from "../http/handlers.ts";
import { show } from "../http/respond.ts";
import { channel } from "../push/channel.ts";
import { type Feed, regionFeed } from "../push/feed.ts";

const PATH = "/arcade";

export const hallRoutes = new Hono<Env>()
  .get(PATH, signedInPage(showHall))
  .get(`${PATH}/socket`, signedIn(follow));

/** A move in any of the games. */
export function whileOpen(route: Route<[Player]>): Handler<Env> {
  return signedIn((request, player) =>
    request.room.settings.current.arcadeOpen ? route(request, player) : new Refusal("arcade-shut")
  );
}

function showHall(request: RequestContext, { id }: Player): Response {
  const { room: { arcade: { bests } }, language } = request;
  const regions = GAMES.map((game) => bestsRegion(game, bests.standings(id, game), language));
  return show(request, hallPage(Object.assign({}, ...regions), language));
}

function follow(request: RequestContext, { id }: Player): Reply {
  return channel(request, PATH, ...GAMES.map((game) => bestsFeed(request.viewer, id, game)));
}

export function bestsFeed({ room, language }: Viewer, id: PlayerId, game: GameName): Feed {
  return regionFeed(
    room,
    [`arcade:bests:${game}`, "names"],
    () => bestsRegion(game, room.arcade.bests.standings(id, game), language),
  );
}
