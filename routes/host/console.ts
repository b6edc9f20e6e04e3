import { type Handler, Hono } from "hono";
import { CHAT_MODES } from "../../game/chat.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import { DEFAULT_CLOCK } from "../../game/rules.ts";
import { parseMessage } from "../../game/text.ts";
import { FIELDS } from "../../game/tournament.ts";
import type { RoomSettings } from "../../live/settings.ts";
import { consolePage } from "../../views/host/console.ts";
import { readBell } from "../http/bell.ts";
import { channel } from "../push/channel.ts";
import { readChoice, readSwitch, wholeNumber } from "../http/fields.ts";
import { anyone, codeInPath, hostOnly } from "../http/handlers.ts";
import { show } from "../http/respond.ts";
import { readTerms } from "../http/terms.ts";
import type { Env, RequestContext } from "../http/context.ts";
import { command, consoleData, consoleFeed } from "./console_feed.ts";
import { checkEraseWord } from "./erase_word.ts";
import { askHostCode } from "./enter.ts";

export const consoleRoutes = new Hono<Env>()
  .get("/host", anyone(showConsole))
  .get(
    "/host/socket",
    hostOnly((request) => channel(request, "/host", consoleFeed(request.viewer))),
  )
  .post("/host/pause", setting("paused", (request) => readSwitch(request, "paused")))
  .post("/host/freeze", command(freeze))
  .post("/host/chat/clear", command(({ room }) => room.chat.clear()))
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
  .post("/host/matches/:code/end", command(stopMatch))
  .post("/host/new-class", command(({ room }) => room.lessons.end()))
  .post("/host/erase", command(erase));

function showConsole(request: RequestContext): Response {
  if (!request.isHost) return askHostCode(request, new Refusal("not-host"));
  const { room, language } = request;
  const player = room.players.find(wholeNumber(request.query("code")) ?? 0);
  const code = player && room.moveCodes.pending(player.id);
  return show(
    request,
    consolePage(consoleData(room), code ? { ...code, name: player.name } : null, language),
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

function stopMatch(request: RequestContext): MaybeRefusal {
  return request.room.moderation.stopMatch(codeInPath(request));
}

function startTournament(request: RequestContext): MaybeRefusal {
  const terms = readTerms(request, DEFAULT_CLOCK);
  if (terms instanceof Refusal) return terms;
  if (terms.clock === 0) return new Refusal("clock-required");
  const field = request.field("field") ? readChoice(request, "field", FIELDS) : "people";
  if (field instanceof Refusal) return field;
  const bellAt = readBell(request, request.room.tournaments.now);
  return bellAt instanceof Refusal
    ? bellAt
    : request.room.tournaments.start({ ...terms, field, bellAt });
}

function moveBell(request: RequestContext): MaybeRefusal {
  const { tournaments } = request.room;
  const bellAt = readBell(request, tournaments.now, tournaments.running?.tournament.bellAt);
  return bellAt instanceof Refusal ? bellAt : tournaments.moveBell(bellAt);
}

function freeze(request: RequestContext): MaybeRefusal | void {
  const frozen = readSwitch(request, "frozen");
  return frozen instanceof Refusal ? frozen : request.room.freeze.set(frozen);
}

function erase(request: RequestContext): MaybeRefusal | void {
  return checkEraseWord(request) ?? request.room.lessons.eraseEverything();
}
