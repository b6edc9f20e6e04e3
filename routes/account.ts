import { Hono } from "hono";
import type { Player } from "../game/player.ts";
import { Refusal } from "../game/refusal.ts";
import { SHORTEST_GUEST_PASSWORD } from "../live/people/kept_names.ts";
import { LANGUAGES } from "../views/language.ts";
import { accountPage } from "../views/site/account.ts";
import type { Page } from "../views/site/layout.ts";
import { type Env, localPath, type RequestContext } from "./http/context.ts";
import { preferenceCookie } from "./http/cookies.ts";
import { costs } from "./http/costs.ts";
import { readChoice } from "./http/fields.ts";
import { anyone, askName, type Reply, signedIn } from "./http/handlers.ts";
import { refuse } from "./http/refuse.ts";
import { redirect } from "./http/respond.ts";
import { livePage } from "./push/live_page.ts";

export const accountRoutes = new Hono<Env>()
  .route("/account", livePage(["names"], readAccount))
  .post("/account/name", costs("namesPerPlayer"), signedIn(rename))
  .post("/account/password", costs("namesPerPlayer"), signedIn(keepName))
  .post("/account/code", costs("namesPerPlayer"), signedIn(issueCode))
  .post("/account/sign-out", costs("namesPerPlayer"), signedIn(signOut))
  .post("/preferences", costs("savesPerPlayer"), anyone(setPreference));

function readAccount(request: RequestContext): (() => Page) | Response {
  const { player } = request;
  if (!player) return askName(request);
  return () => pageOf(request, player);
}

function pageOf(request: RequestContext, { id }: Player): Page {
  const { players, moveCodes, keptNames } = request.room;
  return accountPage({
    player: players.get(id),
    moveCode: request.query("code") === undefined ? null : moveCodes.pending(id),
    isKept: keptNames.has(id),
    shortestPassword: SHORTEST_GUEST_PASSWORD,
  }, request.language);
}

async function keepName(request: RequestContext, player: Player): Promise<Response> {
  const refusal = await request.room.keptNames.keep(player, request.field("password"));
  if (!refusal) return redirect(request, "/account");
  return refuse(request, refusal, () => ({ page: pageOf(request, player), path: "/account" }));
}

function rename(request: RequestContext, { id }: Player): Reply {
  return request.room.admissions.rename(id, request.field("name")) ?? redirect(request, "/");
}

function issueCode(request: RequestContext, { id }: Player): Response {
  request.room.moveCodes.issue(id);
  return redirect(request, "/account?code");
}

function signOut(request: RequestContext, { id, muted }: Player): Response {
  request.room.departures.leave(id, "signedOut");
  // The dead cookie is left with a muted player, so that they are known again under another name.
  return redirect(request, "/", muted ? {} : request.credentialCookie("player", ""));
}

function setPreference(request: RequestContext): Reply {
  const next = localPath(request.field("next"));
  if (request.field("fleet")) {
    return redirect(
      request,
      next,
      preferenceCookie("fleet", request.cookies.preference("fleet") ? "" : "hidden"),
    );
  }
  const language = readChoice(request, "language", LANGUAGES);
  if (language instanceof Refusal) return language;
  if (request.player) request.room.players.rememberLanguage(request.player.id, language);
  return redirect(request, next, preferenceCookie("language", language));
}
