// How a pupil's pages go where the host has sent the class. A cookie notes the sending that this
// browser has followed, so each is followed once, and a restart sends nobody again.
import type { Destination } from "../../game/plans.ts";
import type { Player, PlayerId } from "../../game/player.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Room } from "../../live/room.ts";
import type { Sending } from "../../live/settings.ts";
import type { RequestContext, Viewer } from "../http/context.ts";

const FIXED_PATHS = { lobby: "/", editor: "/bots/editor", tournament: "/tournament" };

/** With the player in it, because the next pupil at this PC must follow too. */
const markOf = ({ at }: Sending, player: PlayerId): string => `${at}-${player}`;

/** The sending that the page at `path` has yet to follow. */
export function sendingFor(viewer: Viewer, path: string): Sending | undefined {
  const { room, player } = viewer;
  const sending = unfollowed(viewer);
  if (!sending || player === null || viewer.isWall || path.startsWith("/host")) return undefined;
  if (viewer.isHost && path.startsWith("/projector")) return undefined;
  const stays = room.steering.staysBehind(player) || isAt(room, sending.to, player, path);
  return stays ? undefined : sending;
}

/** Notes that the player has followed, and gives the path to go to. */
export function goWithClass(
  { room, cookies, viewer }: RequestContext,
  player: Player,
): string | Refusal {
  const { steering } = room;
  const { sending } = steering;
  if (!sending) return "/";
  if (unfollowed(viewer)) steering.noteFollowed(player.id);
  cookies.givePreference("followed", markOf(sending, player.id));
  if (sending.to === "practice") return `/practice/${steering.practiceSet}`;
  if (sending.to !== "hunter") return FIXED_PATHS[sending.to];
  const code = steering.matchAgainstHunter(player);
  return code instanceof Refusal ? code : `/matches/${code}`;
}

/** Whoever was there already has followed too, and is not fetched back on moving on. */
export function noteArrival(request: RequestContext): void {
  const { room, player, cookies } = request;
  const sending = room.steering.sending && unfollowed(request.viewer);
  if (!sending || !player) return;
  const pages = [request.path, request.referrer ?? ""];
  if (pages.some((path) => isAt(room, sending.to, player.id, path))) {
    cookies.givePreference("followed", markOf(sending, player.id));
  }
}

function unfollowed({ room, player, followed }: Viewer): Sending | undefined {
  const { sending } = room.steering;
  if (!sending || player === null || followed === markOf(sending, player)) return undefined;
  return room.players.find(player)?.removed === false ? sending : undefined;
}

function isAt(room: Room, to: Destination, player: PlayerId, location: string): boolean {
  const [path = ""] = location.split("?");
  if (to === "hunter") return false;
  if (to === "practice") return `${path}/`.startsWith(`/practice/${room.steering.practiceSet}/`);
  if (path === FIXED_PATHS[to]) return true;
  const here = room.matches.unfinishedOf(player).find(({ setup }) =>
    path === `/matches/${setup.code}`
  );
  if (to !== "tournament") return here?.setup.deal !== undefined;
  // A bot plays its tournament from its owner's editor.
  const field = room.tournaments.running?.tournament.field ?? "people";
  return path === FIXED_PATHS.editor && field !== "people" || here?.setup.tournament !== undefined;
}
