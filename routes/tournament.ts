import { Hono } from "hono";
import type { Player, PlayerId } from "../game/player.ts";
import type { Room } from "../live/room.ts";
import {
  PROJECTED_ROWS,
  type ProjectorData,
  projectorPage,
  projectorRegions,
} from "../views/class/projector.ts";
import {
  bellRegion,
  type TournamentData,
  tournamentPage,
  tournamentRegions,
} from "../views/class/tournament.ts";
import { channel } from "./push/channel.ts";
import { regionFeed } from "./push/feed.ts";
import { anyone, type Reply, signedIn } from "./http/handlers.ts";
import { redirect, show } from "./http/respond.ts";
import type { Site } from "./http/site.ts";
import type { Env, RequestContext } from "./http/context.ts";

export const tournamentRoutes = new Hono<Env>()
  .get("/tournament", anyone(showTournament))
  .get("/tournament/socket", anyone(followTournament))
  .post("/tournament/join", signedIn(enter))
  .post("/tournament/leave", signedIn(leave))
  .get("/projector", anyone(showProjector))
  .get("/projector/socket", anyone(followProjector));

function dataOf({ tournaments, players }: Room, me: PlayerId | null): TournamentData {
  const mayEnter = me !== null && tournaments.mayEnter(players.get(me));
  return { state: tournaments.state, now: tournaments.now, me, mayEnter, playerOf: players.get };
}

function showTournament(request: RequestContext): Response {
  return show(
    request,
    tournamentPage(dataOf(request.room, request.player?.id ?? null), request.language),
  );
}

function followTournament(request: RequestContext): Reply {
  const { room, language } = request;
  const me = request.player?.id ?? null;
  return channel(
    request,
    "/tournament",
    regionFeed(room, ["tournament", "names"], () => tournamentRegions(dataOf(room, me), language)),
    regionFeed(room, ["second"], () => bellRegion(dataOf(room, me), language), 0),
  );
}

function enter(request: RequestContext, player: Player): Reply {
  return request.room.tournaments.enter(player) ?? redirect(request, "/tournament");
}

function leave(request: RequestContext, { id }: Player): Reply {
  return request.room.tournaments.withdraw(id, "left") ?? redirect(request, "/tournament");
}

/** The same for every visitor, whoever is signed in at the projector's PC. */
function wall({ room, joinAddress }: Site, origin: string): ProjectorData {
  return {
    ...dataOf(room, null),
    address: joinAddress() ?? origin,
    connected: room.presence.connected().length,
    live: room.lobby.attended(),
    rated: room.players.ranked("person", PROJECTED_ROWS),
  };
}

function showProjector(request: RequestContext): Response {
  return show(request, projectorPage(wall(request.site, request.origin.origin), request.language));
}

function followProjector(request: RequestContext): Reply {
  const { site, language, room, origin: { origin } } = request;
  const feed = regionFeed(
    room,
    ["second"],
    () => projectorRegions(wall(site, origin), language),
    0,
  );
  return channel(request, "/projector", feed);
}
