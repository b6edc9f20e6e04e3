import { Hono } from "hono";
import type { Player } from "../game/player.ts";
import { Refusal } from "../game/refusal.ts";
import { LANGUAGES } from "../views/language.ts";
import { accountPage, welcomePage } from "../views/site/account.ts";
import { readChoice } from "./kit/fields.ts";
import { named, namedPage, open } from "./kit/handlers.ts";
import { refuse } from "./kit/refuse.ts";
import { cookie, redirect, show } from "./kit/respond.ts";
import { type Env, localPath, type Visit } from "./kit/visit.ts";

export const accountRoutes = new Hono<Env>()
  .post("/players", open(enrol))
  .post("/players/move", open(moveHere))
  .get("/account", namedPage(showAccount))
  .post("/account/name", named(rename))
  .post("/account/code", named(issueCode))
  .post("/account/sign-out", named(signOut))
  .post("/preferences", open(setPreference));

/** For someone already named this is a rename: a second tab must not orphan their matches. */
function enrol(visit: Visit): Response {
  const { room, player, language } = visit;
  const [name, next] = [visit.field("name"), localPath(visit.field("next"))];
  const result = player
    ? room.roster.rename(player.id, name)
    : room.classroom.admit("person", name, visit.address);
  if (result instanceof Refusal) {
    return refuse(visit, result, () => ({ page: welcomePage(name, next, language), path: next }));
  }
  return redirect(visit, next, result && cookie("player", result.token));
}

function moveHere(visit: Visit): Response | Refusal {
  const signIn = visit.room.moveCodes.redeem(visit.field("name"), visit.field("code"));
  if (signIn instanceof Refusal) return signIn;
  const latest = visit.room.referee.tablesOf(signIn.player.id).at(-1);
  return redirect(visit, latest ? `/matches/${latest.code}` : "/", cookie("player", signIn.token));
}

function showAccount(visit: Visit, player: Player): Response {
  const code = visit.query("code") === undefined ? null : visit.room.moveCodes.pending(player.id);
  return show(visit, accountPage(player, code, visit.language));
}

function rename(visit: Visit, { id }: Player): Response | Refusal {
  return visit.room.roster.rename(id, visit.field("name")) ?? redirect(visit, "/");
}

function issueCode(visit: Visit, { id }: Player): Response {
  visit.room.moveCodes.issue(id);
  return redirect(visit, "/account?code");
}

function signOut(visit: Visit, { id }: Player): Response {
  visit.room.classroom.signOut(id);
  return redirect(visit, "/", cookie("player", ""));
}

function setPreference(visit: Visit): Response | Refusal {
  const next = localPath(visit.field("next"));
  if (visit.field("fleet")) {
    return redirect(visit, next, cookie("fleet", visit.cookie("fleet") ? "" : "hidden"));
  }
  const language = readChoice(visit, "language", LANGUAGES);
  return language instanceof Refusal
    ? language
    : redirect(visit, next, cookie("language", language));
}
