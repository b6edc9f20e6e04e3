import { Hono } from "hono";
import { GAMES } from "../../game/arcade/best.ts";
import type { Player } from "../../game/player.ts";
import type { Refusal } from "../../game/refusal.ts";
import type { Bests } from "../../live/arcade/bests.ts";
import { bestsRegion } from "../../views/arcade/bests.ts";
import { hallPage } from "../../views/arcade/hall.ts";
import { channel } from "../push/channel.ts";
import { signedIn, signedInPage } from "../http/handlers.ts";
import { show } from "../http/respond.ts";
import type { Env, RequestContext } from "../http/context.ts";
import { bestsFeed } from "./bests.ts";

const PATH = "/arcade";

export function hallRoutes(bests: Bests): Hono<Env> {
  function showHall(request: RequestContext, { id }: Player): Response {
    const { language } = request;
    const regions = GAMES.map((game) => bestsRegion(game, bests.standings(id, game), language));
    return show(request, hallPage(Object.assign({}, ...regions), language));
  }

  function follow(request: RequestContext, { id }: Player): Response | Refusal {
    return channel(
      request,
      PATH,
      ...GAMES.map((game) => bestsFeed(bests, game, id, request.language)),
    );
  }

  return new Hono<Env>().get(PATH, signedInPage(showHall)).get(`${PATH}/socket`, signedIn(follow));
}
