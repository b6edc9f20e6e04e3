import { Hono } from "hono";
import type { Player } from "../game/player.ts";
import { Refusal } from "../game/refusal.ts";
import { LANGUAGES } from "../views/language.ts";
import { accountPage } from "../views/site/account.ts";
import { readChoice } from "./http/fields.ts";
import { anyone, askName, type Reply, signedIn, welcomeFor } from "./http/handlers.ts";
import { refuse } from "./http/refuse.ts";
import { preferenceCookie } from "./http/cookies.ts";
import { livePage } from "./push/live_page.ts";
import type { Page } from "../views/site/layout.ts";
import { redirect } from "./http/respond.ts";
import { type Env, localPath, type RequestContext } from "./http/context.ts";

export const accountRoutes = new Hono<Env>()
  .post("/players", anyone(enrol))
  .post("/players/move", anyone(moveHere))
  .route("/account", livePage(["names"], readAccount))
  .post("/account/name", signedIn(rename))
  .post("/account/code", signedIn(issueCode))
  .post("/account/sign-out", signedIn(signOut))
  .post("/preferences", anyone(setPreference));

/** For someone already named this is a rename: a second tab must not orphan their matches. */
function enrol(request: RequestContext): Response {
  const { room, player } = request;
  const [name, next] = [request.field("name"), localPath(request.field("next"))];
  const result = player
    ? room.players.rename(player.id, name)
    : room.classes.admit("person", name, request.address);
  if (result instanceof Refusal) {
    return refuse(request, result, () => ({ page: welcomeFor(request, name, next), path: next }));
  }
  return redirect(request, next, result && request.credentialCookie("player", result.token));
}

function moveHere(request: RequestContext): Reply {
  const signIn = request.room.moveCodes.redeem(request.field("name"), request.field("code"));
  if (signIn instanceof Refusal) return signIn;
  const latest = request.room.matches.unfinishedOf(signIn.id).at(-1);
  return redirect(
    request,
    latest ? `/matches/${latest.setup.code}` : "/",
    request.credentialCookie("player", signIn.token),
  );
}

function readAccount(request: RequestContext): (() => Page) | Response {
  const { room, player, language } = request;
  if (!player) return askName(request);
  const showsCode = request.query("code") !== undefined;
  return () => {
    const code = showsCode ? room.moveCodes.pending(player.id) : null;
    return accountPage(room.players.get(player.id), code, language);
  };
}

function rename(request: RequestContext, { id }: Player): Reply {
  return request.room.players.rename(id, request.field("name")) ?? redirect(request, "/");
}

function issueCode(request: RequestContext, { id }: Player): Response {
  request.room.moveCodes.issue(id);
  return redirect(request, "/account?code");
}

function signOut(request: RequestContext, { id }: Player): Response {
  request.room.classes.signOut(id);
  return redirect(request, "/", request.credentialCookie("player", ""));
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
  return language instanceof Refusal
    ? language
    : redirect(request, next, preferenceCookie("language", language));
}
