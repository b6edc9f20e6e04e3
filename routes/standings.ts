import { Hono } from "hono";
import { EMBLEMS } from "../game/career/emblems.ts";
import type { Player, PlayerId } from "../game/player.ts";
import { Refusal } from "../game/refusal.ts";
import { renderChoices } from "../views/career/charts.ts";
import { leaderboardPage } from "../views/class/leaderboard.ts";
import { profilePage } from "../views/class/profile.ts";
import type { Page } from "../views/site/layout.ts";
import { swap } from "../views/template.ts";
import type { Env, RequestContext, Viewer } from "./http/context.ts";
import { readChoice, wholeNumber } from "./http/fields.ts";
import { anyone, playerInPath, type Reply, signedIn } from "./http/handlers.ts";
import { html, redirect } from "./http/respond.ts";
import { livePage } from "./push/live_page.ts";

const LADDER_ROWS = 100;
const MATCHES_PER_PAGE = 20;

export const standingsRoutes = new Hono<Env>()
  .route("/leaderboard", livePage(["results", "names"], ({ viewer }) => () => leaderboard(viewer)))
  .route("/players/:id{[0-9]+}", livePage(["results", "names"], readProfile))
  .get("/players/:id{[0-9]+}/choices", anyone(gradeChoices))
  .post("/account/emblem", signedIn(chooseEmblem));

function leaderboard({ room: { players }, player, language }: Viewer): Page {
  const [people, bots] = [
    players.ranked("person", LADDER_ROWS),
    players.ranked("bot", LADDER_ROWS),
  ];
  return leaderboardPage(people, bots, player, language);
}

/** Only the host may look at a player of another class. */
function ownerOfProfile(request: RequestContext): Player | Refusal {
  const player = playerInPath(request);
  const isShown = player instanceof Refusal || request.isHost ||
    request.room.players.isOfToday(player);
  return isShown ? player : new Refusal("no-such-player");
}

function readProfile(request: RequestContext): (() => Page) | Refusal {
  const [player, { viewer }] = [ownerOfProfile(request), request];
  const page = wholeNumber(request.query("page")) || 1;
  return player instanceof Refusal ? player : () => profile(viewer, player.id, page);
}

async function gradeChoices(request: RequestContext): Promise<Reply> {
  const { room: { careers }, language } = request;
  const player = ownerOfProfile(request);
  if (player instanceof Refusal) return player;
  const refusal = await careers.grade(player, request.waiter);
  if (refusal) return refusal;
  if (!request.isHtmx) return redirect(request, `/players/${player.id}#choices`);
  return html(
    request,
    swap("choices", renderChoices(player.id, careers.gradesOf(player), language)),
  );
}

function chooseEmblem(request: RequestContext, { id }: Player): Reply {
  const emblem = readChoice(request, "emblem", EMBLEMS);
  if (emblem instanceof Refusal) return emblem;
  request.room.careers.chooseEmblem(id, emblem);
  return redirect(request, `/players/${id}`);
}

function profile(
  { room: { players, record, careers, reports }, player: viewer, language, isHost }: Viewer,
  id: PlayerId,
  page: number,
): Page {
  const playerOf = isHost ? players.getForHost : players.get;
  const player = playerOf(id);
  const lines = record.latestOf(player, MATCHES_PER_PAGE + 1, (page - 1) * MATCHES_PER_PAGE);
  return profilePage({
    player,
    viewer,
    ...careers.of(player),
    grades: careers.gradesOf(player),
    placings: viewer === id ? careers.placingsOf(player) : undefined,
    lessons: viewer === id || isHost ? reports.ofPlayer(player) : [],
    mayRename: isHost,
    record: record.career(id, player.classId),
    results: lines.slice(0, MATCHES_PER_PAGE),
    page,
    hasOlder: lines.length > MATCHES_PER_PAGE,
    playerOf,
  }, language);
}
