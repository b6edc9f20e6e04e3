import type { MiddlewareHandler } from "hono";
import { Refusal } from "../../game/refusal.ts";
import { readBody } from "./body.ts";
import { refuse } from "./refuse.ts";
import { type Env, RequestContext, type Site } from "./context.ts";

/** What every request but a static file's goes through. */
export function gate(site: Site): MiddlewareHandler<Env> {
  return async (context, next) => {
    // The body comes first, so that a slow one cannot outlive the credential that it came with.
    const body = context.req.method === "POST" ? await readBody(context.req.raw) : "";
    const request = new RequestContext(site, context, body instanceof Refusal ? "" : body);
    context.set("request", request);
    const refusal = body instanceof Refusal ? body : check(request);
    if (refusal) return refuse(request, refusal);
    if (request.player) site.room.presence.see(request.player.id);
    await next();
  };
}

function check(request: RequestContext): Refusal | undefined {
  const { player, room: { limits } } = request;
  if (isForeign(request)) return new Refusal("foreign-origin");
  const allowed = player
    ? limits.allows("requestsPerPlayer", player.id)
    : limits.allows("requestsPerAddress", request.address);
  if (!allowed) return new Refusal("too-fast");
  if (player?.removed && !request.hono.req.path.startsWith("/host")) return new Refusal("removed");
}

/** Browsers name the origin of every post and socket. Scripts name none, and borrow no cookies. */
function isForeign(request: RequestContext): boolean {
  const { method } = request.hono.req;
  if ((method === "GET" || method === "HEAD") && !request.header("upgrade")) return false;
  const origin = request.header("origin");
  if (origin === "") return /^(cross|same)-site$/.test(request.header("sec-fetch-site"));
  return origin.replace(/^https?:\/\//, "") !== (request.header("host") || request.url.host);
}
