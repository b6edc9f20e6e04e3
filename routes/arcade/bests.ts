import type { GameName } from "../../game/arcade/best.ts";
import type { PlayerId } from "../../game/player.ts";
import type { Bests } from "../../live/arcade/bests.ts";
import { bestsRegion } from "../../views/arcade/bests.ts";
import type { Language } from "../../views/language.ts";
import { type Feed, regionFeed } from "../push/feed.ts";

export function bestsFeed(bests: Bests, game: GameName, id: PlayerId, language: Language): Feed {
  return regionFeed(
    [`arcade:bests:${game}`, "names"],
    () => bestsRegion(game, bests.standings(id, game), language),
  );
}
