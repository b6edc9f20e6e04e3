import type { GameName } from "../../game/arcade/best.ts";
import type { PlayerId } from "../../game/player.ts";
import { bestsRegion } from "../../views/arcade/bests.ts";
import type { Viewer } from "../http/context.ts";
import { type Feed, regionFeed } from "../push/feed.ts";

export function bestsFeed({ room, language }: Viewer, id: PlayerId, game: GameName): Feed {
  return regionFeed(
    room,
    [`arcade:bests:${game}`, "names"],
    () => bestsRegion(game, room.arcade.bests.standings(id, game), language),
  );
}
