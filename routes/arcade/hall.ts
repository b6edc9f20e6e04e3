import { Hono } from "hono";
import { GAMES } from "../../game/arcade/best.ts";
import type { Player } from "../../game/player.ts";
import type { Refusal } from "../../game/refusal.ts";
import type { Bests } from "../../live/arcade/bests.ts";
import { bestsRegion } from "../../views/arcade/bests.ts";
import { hallPage } from "../../views/arcade/hall.ts";
import { channel } from "../kit/channel.ts";
import { named, namedPage } from "../kit/handlers.ts";
import { show } from "../kit/respond.ts";
import type { Env, Visit } from "../kit/visit.ts";
import { bestsFeed } from "./bests.ts";

const PATH = "/arcade";

export function hallRoutes(bests: Bests): Hono<Env> {
  function showHall(visit: Visit, { id }: Player): Response {
    const { language } = visit;
    const regions = GAMES.map((game) => bestsRegion(game, bests.standings(id, game), language));
    return show(visit, hallPage(Object.assign({}, ...regions), language));
  }

  function follow(visit: Visit, { id }: Player): Response | Refusal {
    return channel(visit, PATH, ...GAMES.map((game) => bestsFeed(bests, game, id, visit.language)));
  }

  return new Hono<Env>().get(PATH, namedPage(showHall)).get(`${PATH}/socket`, named(follow));
}
