import { Hono } from "hono";
import { DIRECTIONS, TILES } from "../../game/arcade/puzzle.ts";
import type { Player } from "../../game/player.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Bests } from "../../live/arcade/bests.ts";
import type { PuzzleMove, Puzzles } from "../../live/arcade/puzzles.ts";
import { repeat } from "../../live/repeat.ts";
import { puzzlePage, puzzleRegions } from "../../views/arcade/puzzle.ts";
import { channel } from "../kit/channel.ts";
import { type Feed, regionFeed, swapAll } from "../kit/feed.ts";
import { readChoice } from "../kit/fields.ts";
import { named, namedPage } from "../kit/handlers.ts";
import { done, show } from "../kit/respond.ts";
import type { Env, Visit } from "../kit/visit.ts";
import { bestsFeed } from "./bests.ts";

const PATH = "/arcade/puzzle";

/** How often an open page is brought up to date, which turns both the shuffle and the clock. */
const BEAT_MS = 500;

export function puzzleRoutes(puzzles: Puzzles, bests: Bests): Hono<Env> {
  function showPuzzle(visit: Visit, { id }: Player): Response {
    puzzles.solver().catch(visit.room.report);
    return show(visit, puzzlePage(puzzles.look(id), bests.standings(id, "puzzle"), visit.language));
  }

  function follow(visit: Visit, { id }: Player): Response | Refusal {
    const { room, language } = visit;
    const topic = `arcade:puzzle:${id}` as const;
    const feed: Feed = {
      ...regionFeed([topic], () => puzzleRegions(puzzles.look(id), language), 0),
      attach: () => repeat(room, BEAT_MS, () => room.hub.tell(topic)),
    };
    return channel(visit, PATH, feed, bestsFeed(bests, "puzzle", id, language));
  }

  async function play(visit: Visit, { id }: Player): Promise<Response | Refusal> {
    const move = readMove(visit);
    if (move instanceof Refusal) return move;
    await puzzles.play(id, move);
    return done(visit, PATH, () => swapAll(puzzleRegions(puzzles.look(id), visit.language)));
  }

  return new Hono<Env>()
    .get(PATH, namedPage(showPuzzle))
    .get(`${PATH}/socket`, named(follow))
    .post(PATH, named(play));
}

function readMove(visit: Visit): PuzzleMove | Refusal {
  if (!visit.field("tile")) {
    return readChoice(visit, "do", ["shuffle", "stop", "hint", ...DIRECTIONS] as const);
  }
  const tile = readChoice(visit, "tile", TILES.map(String));
  return tile instanceof Refusal ? tile : Number(tile);
}
