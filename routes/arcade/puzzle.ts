import { Hono } from "hono";
import { DIRECTIONS, TILES } from "../../game/arcade/puzzle.ts";
import type { Player, PlayerId } from "../../game/player.ts";
import { Refusal } from "../../game/refusal.ts";
import type { PuzzleMove } from "../../live/arcade/puzzles.ts";
import { repeat } from "../../live/runtime/repeat.ts";
import { puzzlePage, puzzleRegions } from "../../views/arcade/puzzle.ts";
import type { Env, RequestContext, Viewer } from "../http/context.ts";
import { type Fields, readChoice } from "../http/fields.ts";
import { type Reply, signedIn, signedInPage } from "../http/handlers.ts";
import { show } from "../http/respond.ts";
import { channel, perform } from "../push/channel.ts";
import { alongWith, type Feed, regionFeed } from "../push/feed.ts";
import { bestsFeed, whileOpen } from "./hall.ts";

const PATH = "/arcade/puzzle";

/** How often an open page is brought up to date, which turns both the shuffle and the clock. */
const REDRAW_MS = 500;

export const puzzleRoutes = new Hono<Env>()
  .get(PATH, signedInPage(showPuzzle))
  .get(`${PATH}/socket`, signedIn(follow))
  .post(PATH, whileOpen(play));

function showPuzzle(request: RequestContext, { id }: Player): Response {
  const { arcade: { puzzles, bests }, report } = request.room;
  puzzles.solver().catch(report);
  const standings = bests.standings(id, "puzzle");
  return show(request, puzzlePage(puzzles.look(id), standings, request.language));
}

function feedOf({ room, language }: Viewer, id: PlayerId): Feed {
  const feed = regionFeed(
    room,
    [`arcade:puzzle:${id}`],
    () => puzzleRegions(room.arcade.puzzles.look(id), language),
    0,
  );
  return alongWith(feed, (changed) => repeat(room, REDRAW_MS, changed));
}

function follow(request: RequestContext, { id }: Player): Reply {
  const { viewer } = request;
  return channel(request, PATH, feedOf(viewer, id), bestsFeed(viewer, id, "puzzle"));
}

async function play(request: RequestContext, { id }: Player): Promise<Reply> {
  const move = readMove(request);
  if (move instanceof Refusal) return move;
  const makeMove = await request.room.arcade.puzzles.prepare(id, move);
  return perform(request, PATH, () => feedOf(request.viewer, id), makeMove);
}

function readMove(form: Fields): PuzzleMove | Refusal {
  if (!form.field("tile")) {
    return readChoice(form, "do", ["shuffle", "stop", "hint", ...DIRECTIONS] as const);
  }
  const tile = readChoice(form, "tile", TILES.map(String));
  return tile instanceof Refusal ? tile : Number(tile);
}
