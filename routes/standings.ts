import { Hono } from "hono";
import type { PlayerId } from "../game/player.ts";
import { Refusal } from "../game/refusal.ts";
import { leaderboardPage } from "../views/class/leaderboard.ts";
import { profilePage } from "../views/class/profile.ts";
import type { Page } from "../views/site/layout.ts";
import type { Env, RequestContext, Viewer } from "./http/context.ts";
import { wholeNumber } from "./http/fields.ts";
import { playerInPath } from "./http/handlers.ts";
import { livePage } from "./push/live_page.ts";

const LADDER_ROWS = 100;
const MATCHES_PER_PAGE = 20;

export const standingsRoutes = new Hono<Env>()
  .route("/leaderboard", livePage(["results", "names"], ({ viewer }) => () => leaderboard(viewer)))
  .route("/players/:id{[0-9]+}", livePage(["results", "names"], readProfile));

function leaderboard({ room: { players }, player, language }: Viewer): Page {
  const [people, bots] = [
    players.ranked("person", LADDER_ROWS),
    players.ranked("bot", LADDER_ROWS),
  ];
  return leaderboardPage(people, bots, player, language);
}

function readProfile(request: RequestContext): (() => Page) | Refusal {
  const [player, { viewer }] = [playerInPath(request), request];
  const page = wholeNumber(request.query("page")) || 1;
  if (player instanceof Refusal) return player;
  if (!viewer.isHost && !viewer.room.players.isOfToday(player)) {
    return new Refusal("no-such-player");
  }
  return () => profile(viewer, player.id, page);
}

function profile(
  { room: { players, record }, language, isHost }: Viewer,
  id: PlayerId,
  page: number,
): Page {
  const player = players.get(id);
  const lines = record.latestOf(player, MATCHES_PER_PAGE + 1, (page - 1) * MATCHES_PER_PAGE);
  const playerOf = isHost ? players.getForHost : players.get;
  return profilePage({
    player: playerOf(id),
    mayRename: isHost,
    record: record.career(id, player.classId),
    results: lines.slice(0, MATCHES_PER_PAGE),
    page,
    hasOlder: lines.length > MATCHES_PER_PAGE,
    playerOf,
  }, language);
}
