import { Hono } from "hono";
import { DIRECTIONS, TILES } from "../../game/arcade/puzzle.ts";
import type { Player } from "../../game/player.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Bests } from "../../live/arcade/bests.ts";
import type { PuzzleMove, Puzzles } from "../../live/arcade/puzzles.ts";
import { repeat } from "../../live/runtime/repeat.ts";
import { puzzlePage, puzzleRegions } from "../../views/arcade/puzzle.ts";
import { channel } from "../push/channel.ts";
import { type Feed, regionFeed, swapAll } from "../push/feed.ts";
import { readChoice } from "../http/fields.ts";
import { signedIn, signedInPage } from "../http/handlers.ts";
import { done, show } from "../http/respond.ts";
import type { Env, RequestContext } from "../http/context.ts";
import { bestsFeed } from "./bests.ts";

const PATH = "/arcade/puzzle";

/** How often an open page is brought up to date, which turns both the shuffle and the clock. */
const BEAT_MS = 500;

export function puzzleRoutes(puzzles: Puzzles, bests: Bests): Hono<Env> {
  function showPuzzle(request: RequestContext, { id }: Player): Response {
    puzzles.solver().catch(request.room.report);
    return show(
      request,
      puzzlePage(puzzles.look(id), bests.standings(id, "puzzle"), request.language),
    );
  }

  function follow(request: RequestContext, { id }: Player): Response | Refusal {
    const { room, language } = request;
    const topic = `arcade:puzzle:${id}` as const;
    const feed: Feed = {
      ...regionFeed([topic], () => puzzleRegions(puzzles.look(id), language), 0),
      attach: () => repeat(room, BEAT_MS, () => room.hub.tell(topic)),
    };
    return channel(request, PATH, feed, bestsFeed(bests, "puzzle", id, language));
  }

  async function play(request: RequestContext, { id }: Player): Promise<Response | Refusal> {
    const move = readMove(request);
    if (move instanceof Refusal) return move;
    await puzzles.play(id, move);
    return done(request, PATH, () => swapAll(puzzleRegions(puzzles.look(id), request.language)));
  }

  return new Hono<Env>()
    .get(PATH, signedInPage(showPuzzle))
    .get(`${PATH}/socket`, signedIn(follow))
    .post(PATH, signedIn(play));
}

function readMove(request: RequestContext): PuzzleMove | Refusal {
  if (!request.field("tile")) {
    return readChoice(request, "do", ["shuffle", "stop", "hint", ...DIRECTIONS] as const);
  }
  const tile = readChoice(request, "tile", TILES.map(String));
  return tile instanceof Refusal ? tile : Number(tile);
}
