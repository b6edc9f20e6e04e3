// How a browser arrives: opened by the program on this PC, led here by a search, or by a shortcut.
import { Hono, type MiddlewareHandler } from "hono";
import { getCookie } from "hono/cookie";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import { parseName, tidy } from "../../game/text.ts";
import { MOST_NAME_LETTERS } from "../../live/lan.ts";
import { shortcutFile } from "../../views/lan/lan.ts";
import { command } from "../host/console_feed.ts";
import { admit } from "../host/enter.ts";
import type { Env, RequestContext } from "../http/context.ts";
import { anyone } from "../http/handlers.ts";
import { download, redirect } from "../http/respond.ts";
import { channel } from "../push/channel.ts";
import { FOUND_COOKIE, neighboursFeed } from "./parts.ts";

const STARTER_COOKIE = "armada_starter";

/** The browser that the program opened needs no code, until a password stands in its way. */
const admitStarter: MiddlewareHandler<Env> = async (hono, next) => {
  const request = hono.get("request");
  const { room: { hostKey }, site: { starter } } = request;
  if (request.method !== "GET" || !starter.accepts(getCookie(hono, STARTER_COOKIE) ?? "")) {
    return await next();
  }
  const token = request.isHost || hostKey.hasPassword ? undefined : hostKey.signIn("host");
  starter.forget();
  return token ? admit(request, token) : await next();
};

/** Mounted before the console's routes. */
export const lanRoutes = new Hono<Env>()
  .get("/start/:key", anyone(arriveAsStarter))
  .get("/found", anyone((request) => redirect(request, "/", untilClosed(FOUND_COOKIE, "1"))))
  .get("/shortcut", anyone(giveShortcut))
  .get("/welcome/socket", anyone((request) => channel(request, "/", neighboursFeed(request))))
  .get("/host", admitStarter)
  .post("/host/name", command(nameRoom));

/** A link that is used or old leads to the same page, as any other visitor. */
function arriveAsStarter(request: RequestContext): Response {
  const pass = request.site.starter.redeemLink(request.param("key"));
  const path = request.query("to") === "console" ? "/host" : "/";
  return redirect(request, path, pass ? untilClosed(STARTER_COOKIE, pass) : undefined);
}

function untilClosed(name: string, value: string): Record<string, string> {
  return { "set-cookie": `${name}=${value}; Path=/; SameSite=Lax; HttpOnly` };
}

function giveShortcut({ site, shareableOrigin, language }: RequestContext): Response {
  const { lastingAddress } = site.lan.state;
  const address = shareableOrigin === lastingAddress ? site.joinAddress() : null;
  const file = shortcutFile(address ?? shareableOrigin, lastingAddress, language);
  return download("Armada.html", "text/html; charset=utf-8", file);
}

function nameRoom(request: RequestContext): MaybeRefusal | void {
  const typed = tidy(request.field("name"));
  const roomName = typed && parseName(typed, MOST_NAME_LETTERS);
  return roomName instanceof Refusal ? roomName : request.room.settings.change({ roomName });
}
