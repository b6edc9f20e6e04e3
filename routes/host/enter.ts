import { Hono } from "hono";
import { Refusal } from "../../game/refusal.ts";
import { hostCodePage } from "../../views/host/enter.ts";
import type { Env, RequestContext } from "../http/context.ts";
import { anyone, type Reply } from "../http/handlers.ts";
import { refuse } from "../http/refuse.ts";
import { html, redirect } from "../http/respond.ts";

/** How browsers say that nobody has asked for this page yet. */
const SPECULATION_HEADERS = ["sec-purpose", "purpose", "x-purpose", "x-moz"];

export const enterRoutes = new Hono<Env>()
  .get("/host/enter/:key", anyone(enterByLink))
  .post("/host/enter", anyone(enterByCode));

/** Refuses a visitor, and offers the way to become the host. */
export function askHostCode(request: RequestContext, refusal: Refusal): Response {
  return refuse(request, refusal, () => ({ page: hostCodePage(request.language), path: "/host" }));
}

/** The link works once, so only a real visit may use it. */
function enterByLink(request: RequestContext): Reply {
  if (request.method === "HEAD") return html(request, "");
  // A browser throws away a prefetch that failed, and asks again when the link is really opened.
  if (SPECULATION_HEADERS.some((name) => request.header(name))) return new Refusal("prefetched");
  return admit(request, request.room.hostKey.redeemLink(request.param("key").toUpperCase()));
}

function enterByCode(request: RequestContext): Reply {
  return admit(request, request.room.hostKey.redeemCode(request.field("code"), request.address));
}

function admit(request: RequestContext, token: string | Refusal): Response {
  if (!(token instanceof Refusal)) {
    return redirect(request, "/host", request.credentialCookie("host", token));
  }
  return request.isHost ? redirect(request, "/host") : askHostCode(request, token);
}
