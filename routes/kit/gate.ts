import type { MiddlewareHandler } from "hono";
import { Refusal } from "../../game/refusal.ts";
import { readBody } from "./body.ts";
import { refuse } from "./refuse.ts";
import { type Env, type Site, Visit } from "./visit.ts";

/** What every request but a static file's goes through. */
export function gate(site: Site): MiddlewareHandler<Env> {
  return async (context, next) => {
    // The body comes first, so that a slow one cannot outlive the credential that it came with.
    const body = context.req.method === "POST" ? await readBody(context.req.raw) : "";
    const visit = new Visit(site, context, body instanceof Refusal ? "" : body);
    context.set("visit", visit);
    const refusal = body instanceof Refusal ? body : check(visit);
    if (refusal) return refuse(visit, refusal);
    if (visit.player) site.room.presence.see(visit.player.id);
    await next();
  };
}

function check(visit: Visit): Refusal | undefined {
  const { player, room: { limits } } = visit;
  if (isForeign(visit)) return new Refusal("foreign-origin");
  const allowed = player
    ? limits.allows("requestsPerPlayer", player.id)
    : limits.allows("requestsPerAddress", visit.address);
  if (!allowed) return new Refusal("too-fast");
  if (player?.removed && !visit.context.req.path.startsWith("/host")) return new Refusal("removed");
}

/** Browsers name the origin of every post and socket. Scripts name none, and borrow no cookies. */
function isForeign(visit: Visit): boolean {
  const { method } = visit.context.req;
  if ((method === "GET" || method === "HEAD") && !visit.header("upgrade")) return false;
  const origin = visit.header("origin");
  if (origin === "") return /^(cross|same)-site$/.test(visit.header("sec-fetch-site"));
  return origin.replace(/^https?:\/\//, "") !== (visit.header("host") || visit.url.host);
}
