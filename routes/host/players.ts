import { type Handler, Hono } from "hono";
import type { Player } from "../../game/player.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import type { Room } from "../../live/room.ts";
import { keptNamesPage } from "../../views/host/kept_names.ts";
import type { Env, RequestContext } from "../http/context.ts";
import { hostOnly, playerInPath, type Reply } from "../http/handlers.ts";
import { redirect, show } from "../http/respond.ts";
import { command } from "./console_feed.ts";

export const hostPlayerRoutes = new Hono<Env>()
  .get("/host/guests", hostOnly(listKeptNames))
  .basePath("/host/players/:id")
  .post(
    "/rename",
    onPlayer(({ moderation }, { id }, form) => moderation.rename(id, form.field("name"))),
  )
  .post("/mute", onPlayer(({ moderation }, { id }) => moderation.setMuted(id, true)))
  .post("/unmute", onPlayer(({ moderation }, { id }) => moderation.setMuted(id, false)))
  .post("/remove", onPlayer(({ moderation }, { id }) => moderation.remove(id)))
  .post("/readmit", onPlayer(({ moderation }, { id }) => moderation.readmit(id)))
  .post("/release", onPlayer(({ moderation }, player) => moderation.release(player)))
  .post("/code", hostOnly(issueCode));

type Action = (room: Room, player: Player, request: RequestContext) => MaybeRefusal | void;

/** These forms are on the console, and Rename is also on the player's own page. */
function onPlayer(action: Action): Handler<Env> {
  function act(request: RequestContext): MaybeRefusal | void {
    const player = playerInPath(request);
    return player instanceof Refusal ? player : action(request.room, player, request);
  }
  const fromConsole = command(act);
  const fromProfile = hostOnly((request) => act(request) ?? redirect(request, request.referrer!));
  return (hono, next) =>
    (hono.get("request").referrer?.startsWith("/players/") ? fromProfile : fromConsole)(hono, next);
}

function listKeptNames(request: RequestContext): Response {
  return show(request, keptNamesPage(request.room.keptNames.keepers(), request.language));
}

function issueCode(request: RequestContext): Reply {
  const { players, moveCodes, keptNames } = request.room;
  const player = playerInPath(request);
  if (player instanceof Refusal) return player;
  const { id, signedIn } = players.crewOf(player.id) ?? player;
  if (!signedIn && !keptNames.has(id)) return new Refusal("no-such-player");
  moveCodes.issue(id);
  return redirect(request, `/host?code=${id}`);
}
