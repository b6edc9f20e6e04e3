import { Hono } from "hono";
import { Refusal } from "../game/refusal.ts";
import type { Claim, Visitor } from "../live/people/arrivals.ts";
import type { SignIn } from "../live/people/players.ts";
import { crewPage, guestPasswordPage, pinPage } from "../views/site/welcome.ts";
import { type Env, localPath, type RequestContext } from "./http/context.ts";
import { costs } from "./http/costs.ts";
import { anyone, type Reply, type Route, welcomeData, welcomeFor } from "./http/handlers.ts";
import { letIn, markBrowser, redeemLessonCode, refuseOutsider } from "./http/outsiders.ts";
import { refuse } from "./http/refuse.ts";
import { redirect, show } from "./http/respond.ts";

export const welcomeRoutes = new Hono<Env>()
  .get("/lesson", anyone((request) => enterLesson(request, request.query("code") ?? "")))
  .post("/lesson", anyone((request) => enterLesson(request, request.field("code"))))
  .post("/players", costs("namesPerPlayer"), anyone(withLessonCode(signInAlone)))
  .get("/players/pin", anyone(askPin))
  .get("/players/crew", anyone(askCrew))
  .post("/players/crew", anyone(withLessonCode(signInTogether)))
  .post("/players/move", anyone(moveHere));

const nextOf = (request: RequestContext): string =>
  localPath(request.field("next") || request.query("next") || "/");

function enterLesson(request: RequestContext, code: string): Response {
  const [refusal, next] = [redeemLessonCode(request, code), nextOf(request)];
  if (refusal) return refuseOutsider(request, refusal, next);
  // The answer to a double click repeats this header, and none of the cookies that were given.
  return redirect(request, next, request.cookies.given.pop());
}

/** A script gives the code and the name in one request. */
function withLessonCode(route: Route): Route {
  return (request) => {
    const code = request.field("lesson");
    const refusal = code && redeemLessonCode(request, code);
    return refusal ? refuseOutsider(request, refusal, nextOf(request)) : route(request);
  };
}

function visitorOf({ guesser, isInRoom, cookies, chosenLanguage }: RequestContext): Visitor {
  return { ...guesser, isInRoom, oldTokens: cookies.tokens("player"), language: chosenLanguage };
}

function claimOf(request: RequestContext, suffix: string): Claim {
  return { name: request.field(`name${suffix}`), pin: request.field(`pin${suffix}`) };
}

function goOn(request: RequestContext, path: string, signIn: SignIn | undefined): Response {
  letIn(request);
  return redirect(request, path, signIn && request.credentialCookie("player", signIn.token));
}

/** For someone already named this is a rename: a second tab must not orphan their matches. */
function signInAlone(request: RequestContext): Response | Promise<Response> {
  const { room, player, language } = request;
  const [claim, next] = [claimOf(request, ""), nextOf(request)];
  const result = player
    ? room.admissions.rename(player.id, claim.name)
    : room.arrivals.alone(claim, visitorOf(request));
  if (!(result instanceof Refusal)) return goOn(request, next, result);
  if (!request.isInRoom) return refuseOutsider(request, result, next);
  if (result.code === "guest-password-needed") return signInAsKeeper(request, result);
  const isAsked = request.referrer?.startsWith("/players/pin");
  if (result.code === "pin-needed" && request.isHtmx && !isAsked) return toPin(request, result);
  const aboutPin = result.code === "pin-needed" || result.code === "wrong-pin";
  return refuse(request, result, () => ({
    page: aboutPin
      ? pinPage(welcomeData(request, result.detail, next), language)
      : welcomeFor(request, claim.name, next),
    path: next,
  }));
}

async function signInAsKeeper(request: RequestContext, needed: Refusal): Promise<Response> {
  const [name, next] = [needed.detail, nextOf(request)];
  const typed = request.field("password") || request.field("pin");
  if (!typed && request.isHtmx) return toPin(request, needed);
  const result = typed ? await request.room.keptNames.signIn(name, typed, request.guesser) : needed;
  if (!(result instanceof Refusal)) return goOn(request, next, result);
  if (typed) markBrowser(request);
  return refuse(request, result, () => ({
    page: guestPasswordPage(welcomeData(request, name, next), request.language),
    path: next,
  }));
}

function toPin(request: RequestContext, { detail: name }: Refusal): Response {
  return redirect(request, `/players/pin?${new URLSearchParams({ name, next: nextOf(request) })}`);
}

function askPin(request: RequestContext): Response {
  const { room, player, language } = request;
  const data = welcomeData(request, request.query("name") ?? "", nextOf(request));
  if (player) return redirect(request, "/");
  if (data.today?.usesPins && data.today.names.includes(data.typed)) {
    return show(request, pinPage(data, language));
  }
  return room.keptNames.keeperOf(data.typed)
    ? show(request, guestPasswordPage(data, language))
    : redirect(request, "/");
}

function askCrew(request: RequestContext): Response {
  const data = welcomeData(request, "", nextOf(request));
  if (request.player || !data.today) return redirect(request, "/");
  return show(request, crewPage(data, [], request.language));
}

function signInTogether(request: RequestContext): Reply {
  const next = nextOf(request);
  if (request.player) return redirect(request, next);
  const claims = ["", "2", "3"].map((suffix) => claimOf(request, suffix));
  const named = claims.filter(({ name }) => name.trim() !== "");
  const result = request.room.arrivals.together(named, visitorOf(request));
  if (!(result instanceof Refusal)) return goOn(request, next, result);
  if (!request.isInRoom) return refuseOutsider(request, result, next);
  if (result.code === "no-class") return result;
  const chosen = claims.map(({ name }) => name);
  return refuse(request, result, () => ({
    page: crewPage(welcomeData(request, "", next), chosen, request.language),
    path: "/players/crew",
  }));
}

function moveHere(request: RequestContext): Reply {
  const signIn = request.room.moveCodes.redeem(request.field("name"), request.field("code"));
  if (signIn instanceof Refusal) return signIn;
  const latest = request.room.matches.unfinishedOf(signIn.id).at(-1);
  return goOn(request, latest ? `/matches/${latest.setup.code}` : "/", signIn);
}
