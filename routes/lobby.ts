import { Hono } from "hono";
import { parseCode } from "../game/code.ts";
import type { Player, PlayerId } from "../game/player.ts";
import { playersOf } from "../game/position.ts";
import { Refusal } from "../game/refusal.ts";
import type { MatchView } from "../game/view.ts";
import type { Room } from "../live/room.ts";
import type { LiveMatch } from "../live/matches/live_match.ts";
import { type LobbyData, lobbyPage, lobbyRegions } from "../views/site/lobby.ts";
import { channel } from "./push/channel.ts";
import { regionFeed } from "./push/feed.ts";
import { readNewMatch } from "./http/fields.ts";
import { atTable, signedIn, signedInPage } from "./http/handlers.ts";
import { redirect, show } from "./http/respond.ts";
import type { Env, RequestContext } from "./http/context.ts";

/** Nearly everything that happens in the room changes the lobby. */
const GATHER_MS = 500;

export const lobbyRoutes = new Hono<Env>()
  .get("/", signedInPage(showLobby))
  .get("/lobby/socket", signedIn(follow))
  .post(
    "/lobby/quick",
    signedIn((request, player) => enter(request, request.room.lobby.quick(player))),
  )
  .post("/lobby/join", signedIn(joinByCode))
  .post("/matches", signedIn(create))
  .post("/matches/:code/join", signedIn(atTable(join)))
  .post("/matches/:code/rematch", signedIn(atTable(rematch)));

function dataOf(room: Room, id: PlayerId): LobbyData {
  const me = room.players.get(id);
  const notMine = ({ position }: MatchView): boolean =>
    playersOf(position).every((player) => player.id !== id);
  return {
    me,
    connected: room.presence.connected().length,
    mine: room.lobby.matchesOf(me).reverse(),
    offers: room.lobby.offers(me).filter(notMine),
    live: room.lobby.attended().filter(notMine),
    tournament: room.tournaments.state?.tournament ?? null,
    mayEnter: room.tournaments.mayEnter(me),
    playerOf: room.players.get,
  };
}

function showLobby(request: RequestContext, { id }: Player): Response {
  return show(request, lobbyPage(dataOf(request.room, id), request.language));
}

function follow(request: RequestContext, { id }: Player): Response | Refusal {
  const { room, language } = request;
  const feed = regionFeed(
    ["lobby", "tournament"],
    () => lobbyRegions(dataOf(room, id), language),
    GATHER_MS,
  );
  return channel(request, "/", feed);
}

function create(request: RequestContext, player: Player): Response | Refusal {
  const wanted = readNewMatch(request);
  if (wanted instanceof Refusal) return wanted;
  return enter(request, request.room.lobby.create(player, wanted.opponent, wanted.terms));
}

function join(request: RequestContext, table: LiveMatch, player: Player): Response | Refusal {
  return enter(request, request.room.lobby.join(player, table));
}

function rematch(request: RequestContext, table: LiveMatch, player: Player): Response | Refusal {
  return enter(request, request.room.lobby.rematch(player, table));
}

/** Takes the whole link as readily as its code. */
function joinByCode(request: RequestContext, player: Player): Response | Refusal {
  const code = parseCode(request.field("code").replace(/^.*\/matches\//, ""));
  return enter(request, request.room.lobby.joinByCode(player, code));
}

function enter(request: RequestContext, table: LiveMatch | Refusal): Response | Refusal {
  return table instanceof Refusal ? table : redirect(request, `/matches/${table.code}`);
}
