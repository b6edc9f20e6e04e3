import type { Handler } from "hono";
import type { Player, PlayerId } from "../../game/player.ts";
import type { MaybeRefusal } from "../../game/refusal.ts";
import { SHORTEST_HOST_PASSWORD } from "../../live/people/host_key.ts";
import type { Room } from "../../live/room.ts";
import type { Topic } from "../../live/runtime/hub.ts";
import { type ConsoleData, consoleRegions } from "../../views/host/console.ts";
import type { Attendee } from "../../views/host/roll.ts";
import type { Doing, Status } from "../../views/progress/doing.ts";
import type { Regions } from "../../views/template.ts";
import type { Env, RequestContext, Viewer } from "../http/context.ts";
import { hostOnly } from "../http/handlers.ts";
import { perform } from "../push/channel.ts";
import { alongWith, type Feed, regionFeed, SLOWLY_MS } from "../push/feed.ts";
import { roomInUse } from "./classes.ts";
import { panelsOf } from "./panels.ts";

const LOOK_EVERY_SECONDS = 3;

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
    clockOr: (usual) => room.questionSets.clockOr(usual),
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
  return pupilsFeed(room, topics, () => consoleRegions(consoleData(room), language));
}

/** For a page that shows how pupils are getting on. Shots and idleness tell nobody, so it also looks. */
export function pupilsFeed(room: Room, topics: readonly Topic[], render: () => Regions): Feed {
  const feed = regionFeed(room, [...topics, "progress"], render, SLOWLY_MS);
  return alongWith(feed, (changed) => {
    let seconds = 0;
    return room.hub.on(["second"], () => {
      if (++seconds % LOOK_EVERY_SECONDS === 0) changed();
    });
  });
}

/** A button of the console. */
export function command(act: (request: RequestContext) => MaybeRefusal | void): Handler<Env> {
  return hostOnly((request) =>
    perform(request, "/host", () => consoleFeed(request.viewer), () => act(request))
  );
}

/** The class list, whoever has come or not, and then the guests and bots. */
export function rollOf(room: Room): Attendee[] {
  const { classes, players } = room;
  const { today } = classes;
  const pulseOf = room.pulses.reader();
  function doingOf(player: Player): Doing {
    const status = statusOf(room, player);
    const isAtWork = player.kind === "person" && status !== "missing" && status !== "cutOff";
    return { status, pulse: isAtWork && !player.removed ? pulseOf(player.id) : undefined };
  }
  const pupils = (today ? classes.pupilsOf(today.id) : []).map(({ id, pin }) => {
    const [player, crew] = [players.get(id), players.crewOf(id)];
    return {
      player,
      crew,
      pin: today!.usesPins ? pin : undefined,
      ...doingOf(crew ?? player),
    };
  });
  const guests = players.signedIn().filter(({ role }) => role === "guest");
  return [...pupils, ...guests.map((player) => ({ player, ...doingOf(player) }))];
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
