import { Hono } from "hono";
import { Refusal } from "../game/refusal.ts";
import { leaderboardPage } from "../views/class/leaderboard.ts";
import { profilePage } from "../views/class/profile.ts";
import { wholeNumber } from "./kit/fields.ts";
import { open, playerInPath } from "./kit/handlers.ts";
import { show } from "./kit/respond.ts";
import type { Env, Visit } from "./kit/visit.ts";

const LADDER_ROWS = 100;
const MATCHES_PER_PAGE = 20;

export const standingsRoutes = new Hono<Env>()
  .get("/leaderboard", open(showLeaderboard))
  .get("/players/:id{[0-9]+}", open(showProfile));

function showLeaderboard(visit: Visit): Response {
  const { players } = visit.room.store;
  const [people, bots] = [
    players.ranked("person", LADDER_ROWS),
    players.ranked("bot", LADDER_ROWS),
  ];
  return show(visit, leaderboardPage(people, bots, visit.player?.id ?? null, visit.language));
}

function showProfile(visit: Visit): Response | Refusal {
  const { roster, store: { results } } = visit.room;
  const player = playerInPath(visit);
  if (player instanceof Refusal) return player;
  const page = wholeNumber(visit.query("page")) || 1;
  const lines = results.ofPlayer(player.id, MATCHES_PER_PAGE + 1, (page - 1) * MATCHES_PER_PAGE);
  const scene = {
    player,
    record: results.record(player.id),
    results: lines.slice(0, MATCHES_PER_PAGE),
    page,
    hasOlder: lines.length > MATCHES_PER_PAGE,
    playerOf: roster.get,
  };
  return show(visit, profilePage(scene, visit.language));
}
