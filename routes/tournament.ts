import { costsAnOffer } from "./http/costs.ts";
import { Hono } from "hono";
import type { Player, PlayerId } from "../game/player.ts";
import type { Room } from "../live/room.ts";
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
import { projectorRoutes } from "./projector.ts";
import type { Env, RequestContext } from "./http/context.ts";

export const tournamentRoutes = new Hono<Env>()
  .get("/tournament", anyone(showTournament))
  .get("/tournament/socket", anyone(followTournament))
  .post("/tournament/join", costsAnOffer, signedIn(enter))
  .post("/tournament/leave", costsAnOffer, signedIn(leave))
  .get("/tournament/watch", anyone(watchPlayoff))
  .route("/", projectorRoutes);

function dataOf(
  { tournaments, players, awards, director }: Room,
  me: PlayerId | null,
): TournamentData {
  const { state, now } = tournaments;
  const mayEnter = me !== null && tournaments.mayEnter(players.get(me));
  return {
    state,
    now,
    me,
    mayEnter,
    resting: me !== null && director.isResting(me),
    awards: state ? awards.of(state) : [],
    whole: false,
    playerOf: players.get,
  };
}

function showTournament(request: RequestContext): Response {
  const data = dataOf(request.room, request.player?.id ?? null);
  const whole = request.query("all") !== undefined;
  return show(request, tournamentPage({ ...data, whole }, request.language));
}

function followTournament(request: RequestContext): Reply {
  const { room, language } = request;
  const me = request.player?.id ?? null;
  return channel(
    request,
    "/tournament",
    regionFeed(
      room,
      ["tournament", "awards", "names"],
      () => tournamentRegions(dataOf(room, me), language),
    ),
    regionFeed(room, ["second"], () => bellRegion(dataOf(room, me), language), 0),
  );
}

function enter(request: RequestContext, player: Player): Reply {
  return request.room.steering.enterTournament(player) ?? redirect(request, "/tournament");
}

function leave(request: RequestContext, { id }: Player): Reply {
  return request.room.tournaments.withdraw(id, "left") ?? redirect(request, "/tournament");
}

/** Leads to the play-off match that is on the wall, or to any, or else to the bracket. */
function watchPlayoff(request: RequestContext): Response {
  const codes = request.room.playoffs.underWay();
  const code = codes.find((code) => code === request.room.wall.featured()?.setup.code) ?? codes[0];
  return redirect(request, code ? `/matches/${code}` : "/tournament");
}
