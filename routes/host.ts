import { type Handler, Hono } from "hono";
import { CHAT_MODES } from "../game/chat.ts";
import type { PlayerId } from "../game/player.ts";
import { Refusal } from "../game/refusal.ts";
import { DEFAULT_CLOCK } from "../game/rules.ts";
import { parseMessage } from "../game/text.ts";
import { FIELDS } from "../game/tournament.ts";
import type { Room } from "../live/room.ts";
import type { RoomSettings } from "../live/settings.ts";
import type { Table } from "../live/table.ts";
import {
  consolePage,
  consoleRegions,
  type ConsoleScene,
  eraseWord,
} from "../views/host/console.ts";
import { LANGUAGES } from "../views/language.ts";
import { readBell } from "./kit/bell.ts";
import { channel } from "./kit/channel.ts";
import { regionFeed, swapAll } from "./kit/feed.ts";
import { readChoice, readSwitch, readTerms, wholeNumber } from "./kit/fields.ts";
import { atTable, hostOnly, open, playerInPath } from "./kit/handlers.ts";
import { cookie, done, redirect, show } from "./kit/respond.ts";
import type { Env, Visit } from "./kit/visit.ts";

const CHAT_LINES = 100;
const GATHER_MS = 500;

type Outcome = Refusal | void;

export const hostRoutes = new Hono<Env>()
  .get("/host/enter/:key", open(enter))
  .get("/host", hostOnly(showConsole))
  .get("/host/socket", hostOnly(follow))
  .post("/host/pause", setting("paused", (visit) => readSwitch(visit, "paused")))
  .post("/host/admissions", setting("admitting", (visit) => readSwitch(visit, "open")))
  .post("/host/chat", setting("chat", (visit) => readChoice(visit, "mode", CHAT_MODES)))
  .post("/host/announcement", setting("announcement", (visit) => parseMessage(visit.field("text"))))
  .post("/host/announcement/clear", setting("announcement", () => ""))
  .post("/host/tournament", command(startTournament))
  .post("/host/tournament/bell", command(moveBell))
  .post("/host/tournament/end", command(({ room }) => room.arena.ringBell()))
  .post("/host/players/:id/rename", onPlayer(rename))
  .post("/host/players/:id/mute", onPlayer((room, id) => room.roster.setMuted(id, true)))
  .post("/host/players/:id/unmute", onPlayer((room, id) => room.roster.setMuted(id, false)))
  .post("/host/players/:id/remove", onPlayer((room, id) => room.classroom.remove(id)))
  .post("/host/players/:id/readmit", onPlayer((room, id) => room.roster.setRemoved(id, false)))
  .post("/host/players/:id/release", onPlayer((room, id) => room.classroom.signOut(id)))
  .post("/host/players/:id/code", hostOnly(issueCode))
  .post("/host/matches/:code/end", hostOnly(atTable(stopMatch)))
  .post("/host/new-class", command(({ room }) => room.classroom.newClass()))
  .post("/host/erase", command(erase));

function scene({ settings, arena, store, presence, referee, roster }: Room): ConsoleScene {
  return {
    settings: settings.current,
    running: arena.running,
    players: store.players.signedIn(),
    connected: new Set(presence.connected()),
    matches: referee.tables().map(({ match }) => match.viewFor(null)),
    messages: store.chat.ofRoom(CHAT_LINES),
    playerOf: roster.get,
  };
}

function enter(visit: Visit): Response | Refusal {
  const token = visit.room.hostKey.redeem(visit.param("key").toUpperCase());
  if (!(token instanceof Refusal)) return redirect(visit, "/host", cookie("host", token));
  return visit.isHost ? redirect(visit, "/host") : token;
}

function showConsole(visit: Visit): Response {
  const { room, language } = visit;
  const player = room.roster.find(wholeNumber(visit.query("code")) ?? 0);
  const code = player && room.moveCodes.pending(player.id);
  return show(
    visit,
    consolePage(scene(room), code ? { ...code, name: player.name } : null, language),
  );
}

function follow(visit: Visit): Response | Refusal {
  const { room, language } = visit;
  const topics = ["lobby", "chat", "settings", "tournament"] as const;
  const feed = regionFeed(topics, () => consoleRegions(scene(room), language), GATHER_MS);
  return channel(visit, "/host", feed);
}

function answer(visit: Visit, outcome: Outcome): Response | Refusal {
  if (outcome instanceof Refusal) return outcome;
  return done(visit, "/host", () => swapAll(consoleRegions(scene(visit.room), visit.language)));
}

function command(act: (visit: Visit) => Outcome): Handler<Env> {
  return hostOnly((visit) => answer(visit, act(visit)));
}

function setting<Name extends keyof RoomSettings>(
  name: Name,
  read: (visit: Visit) => RoomSettings[Name] | Refusal,
): Handler<Env> {
  return command((visit) => {
    const value = read(visit);
    return value instanceof Refusal ? value : visit.room.settings.change({ [name]: value });
  });
}

/** Only for players who are signed in: renaming any other would take a name that nobody holds. */
function signedInPlayer(visit: Visit): PlayerId | Refusal {
  const player = playerInPath(visit);
  if (player instanceof Refusal) return player;
  return player.signedIn ? player.id : new Refusal("no-such-player");
}

function onPlayer(act: (room: Room, id: PlayerId, visit: Visit) => Outcome): Handler<Env> {
  return command((visit) => {
    const id = signedInPlayer(visit);
    return id instanceof Refusal ? id : act(visit.room, id, visit);
  });
}

function rename(room: Room, id: PlayerId, visit: Visit): Outcome {
  return room.roster.rename(id, visit.field("name"));
}

function stopMatch(visit: Visit, table: Table): Response | Refusal {
  return answer(visit, visit.room.classroom.stopMatch(table));
}

function issueCode(visit: Visit): Response | Refusal {
  const id = signedInPlayer(visit);
  if (id instanceof Refusal) return id;
  visit.room.moveCodes.issue(id);
  return redirect(visit, `/host?code=${id}`);
}

function startTournament(visit: Visit): Outcome {
  const terms = readTerms(visit, DEFAULT_CLOCK);
  if (terms instanceof Refusal) return terms;
  if (terms.clock === 0) return new Refusal("clock-required");
  const field = visit.field("field") ? readChoice(visit, "field", FIELDS) : "people";
  if (field instanceof Refusal) return field;
  const bellAt = readBell(visit, visit.room.time.wall());
  return bellAt instanceof Refusal ? bellAt : visit.room.arena.start({ ...terms, field, bellAt });
}

function moveBell(visit: Visit): Outcome {
  const { arena, time } = visit.room;
  const bellAt = readBell(visit, time.wall(), arena.running?.tournament.bellAt);
  return bellAt instanceof Refusal ? bellAt : arena.moveBell(bellAt);
}

function erase(visit: Visit): Outcome {
  const typed = visit.field("confirm").trim().toUpperCase();
  const confirmed = LANGUAGES.some((language) => eraseWord(language) === typed);
  if (!confirmed) return new Refusal("not-confirmed", eraseWord(visit.language));
  visit.room.classroom.eraseEverything();
}
