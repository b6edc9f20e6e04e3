import type { Handler } from "hono";
import type { Player, PlayerId } from "../../game/player.ts";
import type { MaybeRefusal } from "../../game/refusal.ts";
import { SHORTEST_HOST_PASSWORD } from "../../live/people/host_key.ts";
import type { Room } from "../../live/room.ts";
import { type ConsoleData, consoleRegions } from "../../views/host/console.ts";
import type { Attendee, Status } from "../../views/host/roll.ts";
import type { Env, RequestContext, Viewer } from "../http/context.ts";
import { hostOnly } from "../http/handlers.ts";
import { perform } from "../push/channel.ts";
import { type Feed, regionFeed, SLOWLY_MS } from "../push/feed.ts";
import { roomInUse } from "./classes.ts";
import { panelsOf } from "./panels.ts";

export function consoleData(room: Room): ConsoleData {
  const { settings, tournaments, chat, matches, players, classes } = room;
  return {
    settings: settings.current,
    classes: classes.all().filter(({ archived }) => !archived),
    today: classes.today,
    password: { isFirst: !room.hostKey.hasPassword, shortest: SHORTEST_HOST_PASSWORD },
    // During a lesson the class must fit on the screen, and this question can wait.
    dataNotices: room.disk?.notices().filter(({ kind }) => kind !== "askWiped" || !classes.today) ??
      [],
    roomInUse: roomInUse(room),
    shown: tournaments.state,
    heldUp: room.playoffs.heldUp(),
    picked: room.wall.picked()?.setup.code,
    inMelees: Boolean(room.deals.running),
    panels: (language) => panelsOf(room, language),
    roll: rollOf(room),
    matches: matches.unfinished(),
    messages: chat.readAsHost(),
    playerOf: players.get,
  };
}

export function consoleFeed({ room, language }: Viewer): Feed {
  const topics = ["lobby", "chat", "settings", "tournament", "classes"] as const;
  return regionFeed(room, topics, () => consoleRegions(consoleData(room), language), SLOWLY_MS);
}

/** A button of the console. */
export function command(act: (request: RequestContext) => MaybeRefusal | void): Handler<Env> {
  return hostOnly((request) =>
    perform(request, "/host", () => consoleFeed(request.viewer), () => act(request))
  );
}

/** The class list, whoever has come or not, and then the guests and bots. */
function rollOf(room: Room): Attendee[] {
  const { classes, players } = room;
  const { today } = classes;
  const pupils = (today ? classes.pupilsOf(today.id) : []).map(({ id, pin }) => {
    const [player, crew] = [players.get(id), players.crewOf(id)];
    return {
      player,
      crew,
      pin: today!.usesPins ? pin : undefined,
      status: statusOf(room, crew ?? player),
    };
  });
  const guests = players.signedIn().filter(({ role }) => role === "guest");
  return [...pupils, ...guests.map((player) => ({ player, status: statusOf(room, player) }))];
}

function statusOf(room: Room, { id, signedIn }: Player): Status {
  if (!signedIn) return "missing";
  return room.presence.whereabouts(id) === "connected" ? activityOf(room, id) : "cutOff";
}

function activityOf({ matches, tournaments }: Room, id: PlayerId): Status {
  const phases = matches.unfinishedOf(id).filter(({ asideUnopened }) => !asideUnopened)
    .map(({ position }) => position.phase);
  if (phases.some((phase) => phase !== "waiting")) return "playing";
  return phases.length > 0 || tournaments.running?.entries.get(id) === "playing"
    ? "waiting"
    : "here";
}
