import { type Handler, Hono } from "hono";
import { CHAT_MODES } from "../../game/chat.ts";
import type { PlayerId } from "../../game/player.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import { DEFAULT_CLOCK } from "../../game/rules.ts";
import { parseMessage } from "../../game/text.ts";
import { FIELDS } from "../../game/tournament.ts";
import type { Room } from "../../live/room.ts";
import type { RoomSettings } from "../../live/settings.ts";
import {
  type ConsoleData,
  consolePage,
  consoleRegions,
  eraseWord,
} from "../../views/host/console.ts";
import { LANGUAGES } from "../../views/language.ts";
import { readBell } from "../http/bell.ts";
import { channel, perform } from "../push/channel.ts";
import { type Feed, regionFeed, SLOWLY_MS } from "../push/feed.ts";
import { readChoice, readSwitch, readTerms, wholeNumber } from "../http/fields.ts";
import { anyone, codeInPath, hostOnly, playerInPath, type Reply } from "../http/handlers.ts";
import { redirect, show } from "../http/respond.ts";
import type { Env, RequestContext, Viewer } from "../http/context.ts";
import { askHostCode } from "./enter.ts";

export const consoleRoutes = new Hono<Env>()
  .get("/host", anyone(showConsole))
  .get("/host/socket", hostOnly((request) => channel(request, "/host", feedOf(request.viewer))))
  .post("/host/pause", setting("paused", (request) => readSwitch(request, "paused")))
  .post("/host/admissions", setting("admitting", (request) => readSwitch(request, "open")))
  .post("/host/chat", setting("chat", (request) => readChoice(request, "mode", CHAT_MODES)))
  .post(
    "/host/announcement",
    setting("announcement", (request) => parseMessage(request.field("text"))),
  )
  .post("/host/announcement/clear", setting("announcement", () => ""))
  .post("/host/tournament", command(startTournament))
  .post("/host/tournament/bell", command(moveBell))
  .post("/host/tournament/end", command(({ room }) => room.tournaments.ringBell()))
  .post("/host/players/:id/rename", onPlayer(rename))
  .post("/host/players/:id/mute", onPlayer((room, id) => room.players.setMuted(id, true)))
  .post("/host/players/:id/unmute", onPlayer((room, id) => room.players.setMuted(id, false)))
  .post("/host/players/:id/remove", onPlayer((room, id) => room.classes.remove(id)))
  .post("/host/players/:id/readmit", onPlayer((room, id) => room.players.setRemoved(id, false)))
  .post("/host/players/:id/release", onPlayer((room, id) => room.classes.signOut(id)))
  .post("/host/players/:id/code", hostOnly(issueCode))
  .post("/host/matches/:code/end", command(stopMatch))
  .post("/host/new-class", command(({ room }) => room.classes.newClass()))
  .post("/host/erase", command(erase));

function dataOf({ settings, tournaments, chat, presence, matches, players }: Room): ConsoleData {
  return {
    settings: settings.current,
    running: tournaments.running,
    players: players.signedIn(),
    connected: new Set(presence.connected()),
    matches: matches.unfinished(),
    messages: chat.readAsHost(),
    playerOf: players.get,
  };
}

function showConsole(request: RequestContext): Response {
  if (!request.isHost) return askHostCode(request, new Refusal("not-host"));
  const { room, language } = request;
  const player = room.players.find(wholeNumber(request.query("code")) ?? 0);
  const code = player && room.moveCodes.pending(player.id);
  return show(
    request,
    consolePage(dataOf(room), code ? { ...code, name: player.name } : null, language),
  );
}

function feedOf({ room, language }: Viewer): Feed {
  const topics = ["lobby", "chat", "settings", "tournament"] as const;
  return regionFeed(room, topics, () => consoleRegions(dataOf(room), language), SLOWLY_MS);
}

function command(act: (request: RequestContext) => MaybeRefusal | void): Handler<Env> {
  return hostOnly((request) =>
    perform(request, "/host", () => feedOf(request.viewer), () => act(request))
  );
}

function setting<Name extends keyof RoomSettings>(
  name: Name,
  read: (request: RequestContext) => RoomSettings[Name] | Refusal,
): Handler<Env> {
  return command((request) => {
    const value = read(request);
    return value instanceof Refusal ? value : request.room.settings.change({ [name]: value });
  });
}

/** Only for players who are signed in: renaming any other would take a name that nobody holds. */
function signedInPlayer(request: RequestContext): PlayerId | Refusal {
  const player = playerInPath(request);
  if (player instanceof Refusal) return player;
  return player.signedIn ? player.id : new Refusal("no-such-player");
}

function onPlayer(
  act: (room: Room, id: PlayerId, request: RequestContext) => MaybeRefusal | void,
): Handler<Env> {
  return command((request) => {
    const id = signedInPlayer(request);
    return id instanceof Refusal ? id : act(request.room, id, request);
  });
}

function rename(room: Room, id: PlayerId, request: RequestContext): MaybeRefusal {
  return room.players.rename(id, request.field("name"));
}

function stopMatch(request: RequestContext): MaybeRefusal {
  return request.room.classes.stopMatch(codeInPath(request));
}

function issueCode(request: RequestContext): Reply {
  const id = signedInPlayer(request);
  if (id instanceof Refusal) return id;
  request.room.moveCodes.issue(id);
  return redirect(request, `/host?code=${id}`);
}

function startTournament(request: RequestContext): MaybeRefusal {
  const terms = readTerms(request, DEFAULT_CLOCK);
  if (terms instanceof Refusal) return terms;
  if (terms.clock === 0) return new Refusal("clock-required");
  const field = request.field("field") ? readChoice(request, "field", FIELDS) : "people";
  if (field instanceof Refusal) return field;
  const bellAt = readBell(request, request.room.time.wall());
  return bellAt instanceof Refusal
    ? bellAt
    : request.room.tournaments.start({ ...terms, field, bellAt });
}

function moveBell(request: RequestContext): MaybeRefusal {
  const { tournaments, time } = request.room;
  const bellAt = readBell(request, time.wall(), tournaments.running?.tournament.bellAt);
  return bellAt instanceof Refusal ? bellAt : tournaments.moveBell(bellAt);
}

function erase(request: RequestContext): MaybeRefusal {
  const typed = request.field("confirm").trim().toUpperCase();
  const confirmed = LANGUAGES.some((language) => eraseWord(language) === typed);
  if (!confirmed) return new Refusal("not-confirmed", eraseWord(request.language));
  request.room.classes.eraseEverything();
}
