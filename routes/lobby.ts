import { Hono } from "hono";
import { parseCode } from "../game/code.ts";
import type { Player, PlayerId } from "../game/player.ts";
import { playersOf } from "../game/position.ts";
import { Refusal } from "../game/refusal.ts";
import type { MatchView } from "../game/view.ts";
import type { Room } from "../live/room.ts";
import type { Topic } from "../live/runtime/hub.ts";
import { type LobbyData, lobbyPage, lobbyRegions } from "../views/site/lobby.ts";
import type { Env, RequestContext } from "./http/context.ts";
import { readNewMatch } from "./http/fields.ts";
import { codeInPath, type Reply, signedIn, signedInPage } from "./http/handlers.ts";
import { redirect, show } from "./http/respond.ts";
import { channel } from "./push/channel.ts";
import { regionFeed, SLOWLY_MS } from "./push/feed.ts";

export const lobbyRoutes = new Hono<Env>()
  .get("/", signedInPage(showLobby))
  .get("/lobby/socket", signedIn(follow))
  .post(
    "/lobby/quick",
    signedIn((request, player) => enter(request, request.room.lobby.quick(player))),
  )
  .post("/lobby/join", signedIn(joinByCode))
  .post("/matches", signedIn(create))
  .post("/matches/:code/join", signedIn(join))
  .post("/matches/:code/rematch", signedIn(rematch));

function dataOf(room: Room, id: PlayerId): LobbyData {
  const me = room.players.get(id);
  const notMine = ({ position }: MatchView): boolean =>
    playersOf(position).every((player) => player.id !== id);
  return {
    me,
    connected: room.presence.connected().length,
    mine: room.matches.unfinishedOf(id).reverse(),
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

function follow(request: RequestContext, { id }: Player): Reply {
  const { room, language } = request;
  const feed = regionFeed(
    room,
    (): Topic[] => ["lobby", "tournament", ...room.matches.topicsOf(id)],
    () => lobbyRegions(dataOf(room, id), language),
    SLOWLY_MS,
  );
  return channel(request, "/", feed);
}

function create(request: RequestContext, player: Player): Reply {
  const wanted = readNewMatch(request);
  if (wanted instanceof Refusal) return wanted;
  return enter(request, request.room.lobby.create(player, wanted.opponent, wanted.terms));
}

function join(request: RequestContext, player: Player): Reply {
  return enter(request, request.room.lobby.join(player, codeInPath(request)));
}

function rematch(request: RequestContext, player: Player): Reply {
  return enter(request, request.room.lobby.rematch(player, codeInPath(request)));
}

/** Takes the whole link as readily as its code. */
function joinByCode(request: RequestContext, player: Player): Reply {
  const code = parseCode(request.field("code").replace(/^.*\/matches\//, ""));
  return enter(request, request.room.lobby.join(player, code));
}

function enter(request: RequestContext, code: string | Refusal): Reply {
  return code instanceof Refusal ? code : redirect(request, `/matches/${code}`);
}
