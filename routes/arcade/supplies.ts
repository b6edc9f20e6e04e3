import { Hono } from "hono";
import type { Player } from "../../game/player.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Bests } from "../../live/arcade/bests.ts";
import type { Drops } from "../../live/arcade/drops.ts";
import { suppliesPage, suppliesRegions } from "../../views/arcade/supplies.ts";
import { channel } from "../kit/channel.ts";
import { type Feed, regionFeed, swapAll } from "../kit/feed.ts";
import { readChoice } from "../kit/fields.ts";
import { named, namedPage } from "../kit/handlers.ts";
import { done, show } from "../kit/respond.ts";
import type { Env, Visit } from "../kit/visit.ts";
import { bestsFeed } from "./bests.ts";

const PATH = "/arcade/supplies";

const HEADINGS = { left: -1, stop: 0, right: 1 } as const;

export function suppliesRoutes(drops: Drops, bests: Bests): Hono<Env> {
  function showDrop(visit: Visit, { id }: Player): Response {
    const standings = bests.standings(id, "supplies");
    return show(visit, suppliesPage(drops.look(id), standings, visit.language));
  }

  function follow(visit: Visit, { id }: Player): Response | Refusal {
    const { language } = visit;
    drops.see(id);
    const feed: Feed = {
      ...regionFeed([`arcade:supplies:${id}`], () => suppliesRegions(drops.look(id), language), 0),
      attach: () => drops.watch(id),
    };
    return channel(visit, PATH, feed, bestsFeed(bests, "supplies", id, language));
  }

  function play(visit: Visit, { id }: Player): Response | Refusal {
    const move = readChoice(visit, "do", ["play", "pause", "new", "left", "right", "stop"]);
    if (move instanceof Refusal) return move;
    drops.see(id);
    if (move === "play") drops.play(id);
    else if (move === "pause") drops.pause(id);
    else if (move === "new") drops.restart(id);
    else drops.steer(id, HEADINGS[move]);
    return done(visit, PATH, () => swapAll(suppliesRegions(drops.look(id), visit.language)));
  }

  return new Hono<Env>()
    .get(PATH, namedPage(showDrop))
    .get(`${PATH}/socket`, named(follow))
    .post(PATH, named(play));
}
