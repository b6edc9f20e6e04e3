import { Hono } from "hono";
import type { Player } from "../game/player.ts";
import { Refusal } from "../game/refusal.ts";
import { LANGUAGES } from "../views/language.ts";
import { accountPage, welcomePage } from "../views/site/account.ts";
import { readChoice } from "./http/fields.ts";
import { anyone, signedIn, signedInPage } from "./http/handlers.ts";
import { refuse } from "./http/refuse.ts";
import { cookie, redirect, show } from "./http/respond.ts";
import { type Env, localPath, type RequestContext } from "./http/context.ts";

export const accountRoutes = new Hono<Env>()
  .post("/players", anyone(enrol))
  .post("/players/move", anyone(moveHere))
  .get("/account", signedInPage(showAccount))
  .post("/account/name", signedIn(rename))
  .post("/account/code", signedIn(issueCode))
  .post("/account/sign-out", signedIn(signOut))
  .post("/preferences", anyone(setPreference));

/** For someone already named this is a rename: a second tab must not orphan their matches. */
function enrol(request: RequestContext): Response {
  const { room, player, language } = request;
  const [name, next] = [request.field("name"), localPath(request.field("next"))];
  const result = player
    ? room.players.rename(player.id, name)
    : room.classes.admit("person", name, request.address);
  if (result instanceof Refusal) {
    return refuse(request, result, () => ({ page: welcomePage(name, next, language), path: next }));
  }
  return redirect(request, next, result && cookie("player", result.token));
}

function moveHere(request: RequestContext): Response | Refusal {
  const signIn = request.room.moveCodes.redeem(request.field("name"), request.field("code"));
  if (signIn instanceof Refusal) return signIn;
  const latest = request.room.referee.tablesOf(signIn.player.id).at(-1);
  return redirect(
    request,
    latest ? `/matches/${latest.code}` : "/",
    cookie("player", signIn.token),
  );
}

function showAccount(request: RequestContext, player: Player): Response {
  const code = request.query("code") === undefined
    ? null
    : request.room.moveCodes.pending(player.id);
  return show(request, accountPage(player, code, request.language));
}

function rename(request: RequestContext, { id }: Player): Response | Refusal {
  return request.room.players.rename(id, request.field("name")) ?? redirect(request, "/");
}

function issueCode(request: RequestContext, { id }: Player): Response {
  request.room.moveCodes.issue(id);
  return redirect(request, "/account?code");
}

function signOut(request: RequestContext, { id }: Player): Response {
  request.room.classes.signOut(id);
  return redirect(request, "/", cookie("player", ""));
}

function setPreference(request: RequestContext): Response | Refusal {
  const next = localPath(request.field("next"));
  if (request.field("fleet")) {
    return redirect(request, next, cookie("fleet", request.cookie("fleet") ? "" : "hidden"));
  }
  const language = readChoice(request, "language", LANGUAGES);
  return language instanceof Refusal
    ? language
    : redirect(request, next, cookie("language", language));
}
