import { Hono } from "hono";
import { Refusal } from "../../game/refusal.ts";
import { hostSignInPage, passwordSetPage } from "../../views/host/enter.ts";
import type { Env, RequestContext } from "../http/context.ts";
import { anyone, hostOnly, type Reply } from "../http/handlers.ts";
import { markBrowser } from "../http/outsiders.ts";
import { refuse } from "../http/refuse.ts";
import { html, redirect, show } from "../http/respond.ts";
import { startOwnInstead } from "../lan/parts.ts";

/** How browsers say that nobody has asked for this page yet. */
const SPECULATION_HEADERS = ["sec-purpose", "purpose", "x-purpose", "x-moz"];

export const enterRoutes = new Hono<Env>()
  .get("/host/enter/:key", anyone(enterByLink))
  .post("/host/enter", anyone(enterByForm))
  .get("/host/password", hostOnly(showPassword))
  .post("/host/password", hostOnly(setPassword))
  .post("/host/sign-out", hostOnly(signOut));

/** Offers the ways to become the host. Only a try that failed is told off. */
export function askHostToSignIn(request: RequestContext, refusal?: Refusal): Response {
  const page = startOwnInstead(request) ??
    hostSignInPage(request.room.hostKey.hasPassword, request.language);
  if (!refusal) return show(request, page, { status: 403 });
  return refuse(request, refusal, () => ({ page, path: "/host" }));
}

/** The link works once, so only a real visit may use it. */
function enterByLink(request: RequestContext): Reply {
  if (request.method === "HEAD") return html(request, "");
  // A browser throws away a prefetch that failed, and asks again when the link is really opened.
  if (SPECULATION_HEADERS.some((name) => request.header(name))) return new Refusal("prefetched");
  return admit(request, request.room.hostKey.redeemLink(request.param("key").toUpperCase()));
}

async function enterByForm(request: RequestContext): Promise<Reply> {
  const [{ hostKey }, password] = [request.room, request.field("password")];
  if (!password) return admit(request, hostKey.redeemCode(request.field("code"), request.address));
  // A second sign-in would outlive this browser's signing out.
  if (request.isHost) return redirect(request, "/host");
  return admit(request, await hostKey.redeemPassword(password, request.guesser));
}

export function admit(request: RequestContext, token: string | Refusal): Response {
  if (!(token instanceof Refusal)) {
    request.cookies.givePreference("browser", request.room.hostKey.browserMark());
    return redirect(request, "/host", request.credentialCookie("host", token));
  }
  if (request.isHost) return redirect(request, "/host");
  markBrowser(request);
  return askHostToSignIn(request, token);
}

function showPassword(request: RequestContext): Response {
  return request.room.hostKey.hasPassword
    ? show(request, passwordSetPage(request.language))
    : redirect(request, "/host");
}

async function setPassword(request: RequestContext): Promise<Reply> {
  const { room: { hostKey }, hostSignIn } = request;
  return await hostKey.setPassword(request.field("password"), hostSignIn) ??
    redirect(request, "/host/password");
}

function signOut(request: RequestContext): Response {
  request.room.hostKey.signOut(request.hostSignIn!);
  return redirect(request, "/", request.credentialCookie("host", ""));
}
