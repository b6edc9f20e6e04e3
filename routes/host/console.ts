import { type Handler, Hono } from "hono";
import { CHAT_MODES } from "../../game/chat.ts";
import { DESTINATIONS } from "../../game/plans.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import { parseMessage } from "../../game/text.ts";
import type { RoomSettings } from "../../live/settings.ts";
import { consolePage } from "../../views/host/console.ts";
import { guidePage } from "../../views/host/guide.ts";
import { joiningFeed, withJoining } from "../lan/parts.ts";
import { channel } from "../push/channel.ts";
import { readChoice, readSwitch, wholeNumber } from "../http/fields.ts";
import { anyone, codeInPath, hostOnly } from "../http/handlers.ts";
import { show } from "../http/respond.ts";
import type { Env, RequestContext } from "../http/context.ts";
import { command, consoleData, consoleFeed } from "./console_feed.ts";
import { checkEraseWord } from "./erase_word.ts";
import { askHostToSignIn } from "./enter.ts";
import { matchDayRoutes } from "./match_day.ts";

export const consoleRoutes = new Hono<Env>()
  .get("/host", anyone(showConsole))
  .get(
    "/host/socket",
    hostOnly((request) =>
      channel(request, "/host", consoleFeed(request.viewer), joiningFeed(request))
    ),
  )
  .get("/host/guide", hostOnly((request) => show(request, guidePage(request.language))))
  .post("/host/pause", setting("paused", (request) => readSwitch(request, "paused")))
  .post("/host/freeze", command(freeze))
  .post("/host/send", command(send))
  .post("/host/arcade", setting("arcadeOpen", (request) => readSwitch(request, "open")))
  .post("/host/wall/names", setting("wallNamesAll", (request) => readSwitch(request, "all")))
  .post("/host/chat/clear", command(({ room }) => room.chat.clear()))
  .post("/host/admissions", setting("admitting", (request) => readSwitch(request, "open")))
  .post("/host/chat", setting("chat", (request) => readChoice(request, "mode", CHAT_MODES)))
  .post(
    "/host/announcement",
    setting("announcement", (request) => parseMessage(request.field("text"))),
  )
  .post("/host/announcement/clear", setting("announcement", () => ""))
  .route("/", matchDayRoutes)
  .post("/host/matches/:code/end", command(stopMatch))
  .post("/host/new-class", command(({ room }) => room.lessons.end()))
  .post("/host/erase", command(erase));

function showConsole(request: RequestContext): Response {
  if (!request.isHost) return askHostToSignIn(request);
  const { room, language } = request;
  const player = room.players.find(wholeNumber(request.query("code")) ?? 0);
  const code = player && room.moveCodes.pending(player.id);
  const page = consolePage(
    consoleData(room),
    code ? { ...code, name: player.name } : null,
    language,
  );
  return show(request, withJoining(request, page));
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

function freeze(request: RequestContext): MaybeRefusal | void {
  const frozen = readSwitch(request, "frozen");
  return frozen instanceof Refusal ? frozen : request.room.freeze.set(frozen);
}

function send(request: RequestContext): MaybeRefusal | void {
  const to = readChoice(request, "to", DESTINATIONS);
  return to instanceof Refusal ? to : request.room.steering.send(to);
}

function erase(request: RequestContext): MaybeRefusal | void {
  return checkEraseWord(request) ?? request.room.erasing.eraseEverything();
}
