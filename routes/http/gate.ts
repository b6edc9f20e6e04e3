import type { MiddlewareHandler } from "hono";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import { CUT_OFF_MS } from "../../live/people/presence.ts";
import { confirmationPage } from "../../views/site/confirmation.ts";
import { readBody } from "./body.ts";
import { type Env, localPath, RequestContext } from "./context.ts";
import { keepOut } from "./outsiders.ts";
import { refuse } from "./refuse.ts";
import { redirect, show } from "./respond.ts";
import type { Site } from "./site.ts";

/** What every request but a static file's goes through. */
export function gate(site: Site): MiddlewareHandler<Env> {
  return async (hono, next) => {
    // The body comes first, so that a slow one cannot outlive the credential that it came with.
    const body = hono.req.method === "POST" ? await readBody(hono) : "";
    const request = new RequestContext(site, hono, body instanceof Refusal ? "" : body);
    hono.set("request", request);
    const refusal = body instanceof Refusal ? body : check(request);
    if (refusal) return refuse(request, refusal);
    notePresence(request);
    noteHostsUse(request);
    const answer = keepOut(request) ?? (request.method === "POST" ? intercept(request) : undefined);
    if (answer) hono.res = answer;
    else await next();
    noteWork(request, hono.res);
    for (const cookie of request.cookies.given) {
      hono.res.headers.append("set-cookie", cookie["set-cookie"]!);
    }
  };
}

function check(request: RequestContext): MaybeRefusal {
  const { player, path, room: { limits } } = request;
  // The API knows nobody by a cookie, so another site's page has nothing to borrow there.
  const foreign = !request.isApi && checkOrigin(request);
  if (foreign) return foreign;
  const allowed = player
    ? limits.allows("requestsPerPlayer", player.id)
    : limits.allows("requestsPerAddress", request.address);
  if (!allowed) return new Refusal("too-fast");
  const isPage = request.method !== "POST" && !request.isApi;
  const pages = player ? "pagesPerPlayer" : "pagesPerAddress";
  if (isPage && !limits.allows(pages, player?.id ?? request.address)) {
    return new Refusal("too-fast");
  }
  // Whatever else it would be told, such a page needs to hear that it must be loaded anew.
  const pageVersion = request.method === "GET" ? request.query("pageVersion") : undefined;
  if (pageVersion !== undefined && pageVersion !== request.pageVersion) {
    return new Refusal("page-outdated");
  }
  // The plain socket is how a removed player's page hears that they are readmitted.
  if (player?.removed && !/^\/(host|socket$)/.test(path)) return new Refusal("removed");
  if (cameLate(request)) return new Refusal("came-late");
}

/** Browsers name the origin of every post and socket. Scripts name none, and borrow no cookies. */
function checkOrigin(request: RequestContext): MaybeRefusal {
  const { method, host } = request;
  if ((method === "GET" || method === "HEAD") && !request.header("upgrade")) return undefined;
  const [origin, relation] = [request.header("origin"), request.header("sec-fetch-site")];
  const foreign = origin === ""
    ? /^(cross|same)-site$/.test(relation)
    : origin.replace(/^https?:\/\//, "") !== host && relation !== "same-origin";
  return foreign ? new Refusal("foreign-origin", `${origin || relation} → ${host}`) : undefined;
}

/**
 * A page sends the stamp of the last update that it had. If that is old, the click was made or held
 * up while the page was cut off, and the network has only now delivered it.
 */
function cameLate(request: RequestContext): boolean {
  const seen = request.header("x-seen");
  return seen !== "" && request.site.stamp() - Number(seen) > CUT_OFF_MS;
}

function notePresence(
  { player, room: { presence }, method, isHtmx }: RequestContext,
): void {
  if (!player || player.removed) return;
  presence.see(player.id);
  // Only a page without scripts posts plainly, and it must not be cut off for lacking a channel.
  if (method === "POST" && !isHtmx) presence.setHasChannel(player.id, false);
}

/** A mistake shows that a pupil is at work too. What could not be saved leaves no trace. */
function noteWork({ player, method, room }: RequestContext, { status }: Response): void {
  if (player && method === "POST" && status < 500) room.pulses.noteAction(player.id);
}

/** What an open page asks for by itself is no use of the console. */
function noteHostsUse(request: RequestContext): void {
  const { path, room } = request;
  const signIn = path.startsWith("/host") && !path.endsWith("/socket") && request.hostSignIn;
  if (signIn) room.hostKey.noteUse(signIn);
}

/** Answers a post that must not act: a double click, or one that is yet to be confirmed. */
function intercept(request: RequestContext): Response | undefined {
  const earlier = request.site.repeats.earlierAnswer(request);
  if (earlier) return redirect(request, earlier.path, earlier.headers);
  const question = request.isHtmx || request.isApi ? undefined : request.query("ask");
  if (!question) return undefined;
  const back = request.referrer ?? "/";
  const form = { action: localPath(request.path), fields: [...new URLSearchParams(request.body)] };
  const page = confirmationPage(question, form, back, request.language);
  return page && show(request, page, { path: back });
}
