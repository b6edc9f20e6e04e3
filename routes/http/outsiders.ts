// While a class is on, a browser that has not given the lesson's code is an outsider.
import { randomCode } from "../../game/code.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import { newToken } from "../../live/people/secrets.ts";
import { lessonCodePage } from "../../views/access/lesson_code.ts";
import type { Page } from "../../views/site/layout.ts";
import { asFirstPage } from "../lan/parts.ts";
import { localPath, type RequestContext } from "./context.ts";
import { refuse } from "./refuse.ts";
import { show } from "./respond.ts";

/** All that an outsider may ask for. Each of these is a way in, or shows nothing of the class. */
const OPEN = [
  /^POST \/(lesson|players|players\/crew|players\/move|host\/enter|preferences)$/,
  /^POST \/bots\/editor$/,
  /^GET \/(lesson|host|host\/enter\/[^/]+)$/,
  /^GET \/(help|socket|notices|shortcut|static\/.+)$/,
  /^GET \/(found|start\/[^/]+|welcome\/socket)$/,
  /^GET \/bots\/(openapi\.json|starter\.py|starter\.ts)$/,
];

/** The answer that stands in for every other route, so that no route needs a check of its own. */
export function keepOut(request: RequestContext): Response | undefined {
  // Bots play on, and are told no names.
  if (request.isApi || request.isInRoom) return undefined;
  const { path, location } = request;
  const method = request.method === "HEAD" ? "GET" : request.method;
  if (OPEN.some((route) => route.test(`${method} ${path}`))) return undefined;
  if (path.startsWith("/host/")) return refuse(request, new Refusal("not-host"));
  if (method !== "GET") return refuseOutsider(request, new Refusal("lesson-code-needed"), "/");
  return show(request, codePageFor(request, location), { status: path === "/" ? 200 : 403 });
}

/** Asks for the code again, and then leads to `next`. */
export function refuseOutsider(request: RequestContext, refusal: Refusal, next: string): Response {
  markBrowser(request);
  return refuse(request, refusal, () => ({ page: codePageFor(request, next), path: next }));
}

/** Lets this browser into today's lesson, if it is outside and the code is right. */
export function redeemLessonCode(request: RequestContext, typed: string): MaybeRefusal {
  const refusal = request.isInRoom
    ? undefined
    : request.room.lessonCode.check(typed, request.guesser);
  if (!refusal) letIn(request);
  return refusal;
}

/** The browser stays in the room until the lesson ends, whoever signs in or out on it. */
export function letIn(request: RequestContext): void {
  const { pass } = request.room.lessonCode;
  if (pass && !request.hasPass) request.giveCredential("lesson", pass);
}

/** After a wrong guess, so that the next ones are counted against this browser alone. */
export function markBrowser({ cookies }: RequestContext): void {
  if (!cookies.preference("browser")) cookies.givePreference("browser", newToken(9));
}

function codePageFor(request: RequestContext, next: string): Page {
  const { room, language } = request;
  const usesPins = room.classes.today?.usesPins ?? false;
  const once = randomCode(16, room.random);
  return asFirstPage(request, lessonCodePage({ next: localPath(next), once, usesPins }, language));
}
