import { Hono } from "hono";
import { Refusal } from "../game/refusal.ts";
import { leaderboardPage } from "../views/class/leaderboard.ts";
import { profilePage } from "../views/class/profile.ts";
import { wholeNumber } from "./http/fields.ts";
import { anyone, playerInPath } from "./http/handlers.ts";
import { show } from "./http/respond.ts";
import type { Env, RequestContext } from "./http/context.ts";

const LADDER_ROWS = 100;
const MATCHES_PER_PAGE = 20;

export const standingsRoutes = new Hono<Env>()
  .get("/leaderboard", anyone(showLeaderboard))
  .get("/players/:id{[0-9]+}", anyone(showProfile));

function showLeaderboard(request: RequestContext): Response {
  const { players } = request.room.store;
  const [people, bots] = [
    players.ranked("person", LADDER_ROWS),
    players.ranked("bot", LADDER_ROWS),
  ];
  return show(request, leaderboardPage(people, bots, request.player?.id ?? null, request.language));
}

function showProfile(request: RequestContext): Response | Refusal {
  const { players, store: { results } } = request.room;
  const player = playerInPath(request);
  if (player instanceof Refusal) return player;
  const page = wholeNumber(request.query("page")) || 1;
  const lines = results.ofPlayer(player.id, MATCHES_PER_PAGE + 1, (page - 1) * MATCHES_PER_PAGE);
  const data = {
    player,
    record: results.record(player.id),
    results: lines.slice(0, MATCHES_PER_PAGE),
    page,
    hasOlder: lines.length > MATCHES_PER_PAGE,
    playerOf: players.get,
  };
  return show(request, profilePage(data, request.language));
}
