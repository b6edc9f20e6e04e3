import { Hono } from "hono";
import type { Player, PlayerId } from "../game/player.ts";
import type { Refusal } from "../game/refusal.ts";
import type { Room } from "../live/room.ts";
import {
  PROJECTED_ROWS,
  projectorPage,
  projectorRegions,
  type ProjectorScene,
} from "../views/class/projector.ts";
import {
  bellRegion,
  tournamentPage,
  tournamentRegions,
  type TournamentScene,
} from "../views/class/tournament.ts";
import { channel } from "./kit/channel.ts";
import { regionFeed } from "./kit/feed.ts";
import { named, open } from "./kit/handlers.ts";
import { redirect, show } from "./kit/respond.ts";
import type { Env, Site, Visit } from "./kit/visit.ts";

export const tournamentRoutes = new Hono<Env>()
  .get("/tournament", open(showTournament))
  .get("/tournament/socket", open(followTournament))
  .post("/tournament/join", named(enter))
  .post("/tournament/leave", named(leave))
  .get("/projector", open(showProjector))
  .get("/projector/socket", open(followProjector));

function scene({ arena, time, roster }: Room, me: PlayerId | null): TournamentScene {
  const mayEnter = me !== null && arena.mayEnter(roster.get(me));
  return { state: arena.state, now: time.wall(), me, mayEnter, playerOf: roster.get };
}

function showTournament(visit: Visit): Response {
  return show(visit, tournamentPage(scene(visit.room, visit.player?.id ?? null), visit.language));
}

function followTournament(visit: Visit): Response | Refusal {
  const { room, language } = visit;
  const me = visit.player?.id ?? null;
  return channel(
    visit,
    "/tournament",
    regionFeed(["tournament", "names"], () => tournamentRegions(scene(room, me), language)),
    regionFeed(["second"], () => bellRegion(scene(room, me), language), 0),
  );
}

function enter(visit: Visit, player: Player): Response | Refusal {
  return visit.room.arena.enter(player) ?? redirect(visit, "/tournament");
}

function leave(visit: Visit, { id }: Player): Response | Refusal {
  return visit.room.arena.withdraw(id, "left") ?? redirect(visit, "/tournament");
}

/** The same for every visitor, whoever is signed in at the projector's PC. */
function wall({ room, joinAddress }: Site, origin: string): ProjectorScene {
  return {
    ...scene(room, null),
    address: joinAddress() ?? origin,
    connected: room.presence.connected().length,
    live: room.lobby.attended(),
    rated: room.store.players.ranked("person", PROJECTED_ROWS),
  };
}

function showProjector(visit: Visit): Response {
  return show(visit, projectorPage(wall(visit.site, visit.url.origin), visit.language));
}

function followProjector(visit: Visit): Response | Refusal {
  const { site, language, url: { origin } } = visit;
  const feed = regionFeed(["second"], () => projectorRegions(wall(site, origin), language), 0);
  return channel(visit, "/projector", feed);
}
