import { Hono } from "hono";
import { ITEMS } from "../../game/arcade/river.ts";
import type { Player, PlayerId } from "../../game/player.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Bests } from "../../live/arcade/bests.ts";
import type { Ferries } from "../../live/arcade/ferries.ts";
import { riverPage, riverRegions } from "../../views/arcade/river.ts";
import type { Page } from "../../views/site/layout.ts";
import { channel } from "../kit/channel.ts";
import { regionFeed, swapAll } from "../kit/feed.ts";
import { readChoice } from "../kit/fields.ts";
import { named, namedPage } from "../kit/handlers.ts";
import { refuse } from "../kit/refuse.ts";
import { done, show } from "../kit/respond.ts";
import type { Env, Visit } from "../kit/visit.ts";
import { bestsFeed } from "./bests.ts";

const PATH = "/arcade/river";

export function riverRoutes(ferries: Ferries, bests: Bests): Hono<Env> {
  function pageOf(visit: Visit, id: PlayerId): Page {
    return riverPage(ferries.look(id), bests.standings(id, "river"), visit.language);
  }

  function follow(visit: Visit, { id }: Player): Response | Refusal {
    const { language } = visit;
    const feed = regionFeed(
      [`arcade:river:${id}`, "second"],
      () => riverRegions(ferries.look(id), language),
      0,
    );
    return channel(visit, PATH, feed, bestsFeed(bests, "river", id, language));
  }

  function play(visit: Visit, { id }: Player): Response | Refusal {
    const move = readChoice(visit, "do", [...ITEMS, "cross", "new"]);
    if (move instanceof Refusal) return move;
    const refusal = ferries.play(id, move);
    if (refusal) return refuse(visit, refusal, () => ({ page: pageOf(visit, id), path: PATH }));
    return done(visit, PATH, () => swapAll(riverRegions(ferries.look(id), visit.language)));
  }

  return new Hono<Env>()
    .get(PATH, namedPage((visit, { id }) => show(visit, pageOf(visit, id))))
    .get(`${PATH}/socket`, named(follow))
    .post(PATH, named(play));
}
