import { type Handler, Hono } from "hono";
import { CHAT_MODES } from "../game/chat.ts";
import type { PlayerId } from "../game/player.ts";
import { Refusal } from "../game/refusal.ts";
import { DEFAULT_CLOCK } from "../game/rules.ts";
import { parseMessage } from "../game/text.ts";
import { FIELDS } from "../game/tournament.ts";
import type { Room } from "../live/room.ts";
import type { RoomSettings } from "../live/settings.ts";
import type { LiveMatch } from "../live/matches/live_match.ts";
import { type ConsoleData, consolePage, consoleRegions, eraseWord } from "../views/host/console.ts";
import { LANGUAGES } from "../views/language.ts";
import { readBell } from "./http/bell.ts";
import { channel } from "./push/channel.ts";
import { regionFeed, swapAll } from "./push/feed.ts";
import { readChoice, readSwitch, readTerms, wholeNumber } from "./http/fields.ts";
import { anyone, atTable, hostOnly, playerInPath } from "./http/handlers.ts";
import { cookie, done, redirect, show } from "./http/respond.ts";
import type { Env, RequestContext } from "./http/context.ts";

const CHAT_LINES = 100;
const GATHER_MS = 500;

type Outcome = Refusal | void;

export const hostRoutes = new Hono<Env>()
  .get("/host/enter/:key", anyone(enter))
  .get("/host", hostOnly(showConsole))
  .get("/host/socket", hostOnly(follow))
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
  .post("/host/matches/:code/end", hostOnly(atTable(stopMatch)))
  .post("/host/new-class", command(({ room }) => room.classes.newClass()))
  .post("/host/erase", command(erase));

function dataOf({ settings, tournaments, store, presence, referee, players }: Room): ConsoleData {
  return {
    settings: settings.current,
    running: tournaments.running,
    players: store.players.signedIn(),
    connected: new Set(presence.connected()),
    matches: referee.tables().map(({ match }) => match.viewFor(null)),
    messages: store.chat.ofRoom(CHAT_LINES),
    playerOf: players.get,
  };
}

function enter(request: RequestContext): Response | Refusal {
  const token = request.room.hostKey.redeem(request.param("key").toUpperCase());
  if (!(token instanceof Refusal)) return redirect(request, "/host", cookie("host", token));
  return request.isHost ? redirect(request, "/host") : token;
}

function showConsole(request: RequestContext): Response {
  const { room, language } = request;
  const player = room.players.find(wholeNumber(request.query("code")) ?? 0);
  const code = player && room.moveCodes.pending(player.id);
  return show(
    request,
    consolePage(dataOf(room), code ? { ...code, name: player.name } : null, language),
  );
}

function follow(request: RequestContext): Response | Refusal {
  const { room, language } = request;
  const topics = ["lobby", "chat", "settings", "tournament"] as const;
  const feed = regionFeed(topics, () => consoleRegions(dataOf(room), language), GATHER_MS);
  return channel(request, "/host", feed);
}

function answer(request: RequestContext, outcome: Outcome): Response | Refusal {
  if (outcome instanceof Refusal) return outcome;
  return done(
    request,
    "/host",
    () => swapAll(consoleRegions(dataOf(request.room), request.language)),
  );
}

function command(act: (request: RequestContext) => Outcome): Handler<Env> {
  return hostOnly((request) => answer(request, act(request)));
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
  act: (room: Room, id: PlayerId, request: RequestContext) => Outcome,
): Handler<Env> {
  return command((request) => {
    const id = signedInPlayer(request);
    return id instanceof Refusal ? id : act(request.room, id, request);
  });
}

function rename(room: Room, id: PlayerId, request: RequestContext): Outcome {
  return room.players.rename(id, request.field("name"));
}

function stopMatch(request: RequestContext, table: LiveMatch): Response | Refusal {
  return answer(request, request.room.classes.stopMatch(table));
}

function issueCode(request: RequestContext): Response | Refusal {
  const id = signedInPlayer(request);
  if (id instanceof Refusal) return id;
  request.room.moveCodes.issue(id);
  return redirect(request, `/host?code=${id}`);
}

function startTournament(request: RequestContext): Outcome {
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

function moveBell(request: RequestContext): Outcome {
  const { tournaments, time } = request.room;
  const bellAt = readBell(request, time.wall(), tournaments.running?.tournament.bellAt);
  return bellAt instanceof Refusal ? bellAt : tournaments.moveBell(bellAt);
}

function erase(request: RequestContext): Outcome {
  const typed = request.field("confirm").trim().toUpperCase();
  const confirmed = LANGUAGES.some((language) => eraseWord(language) === typed);
  if (!confirmed) return new Refusal("not-confirmed", eraseWord(request.language));
  request.room.classes.eraseEverything();
}
