import { type Handler, Hono } from "hono";
import { PHRASES } from "../../game/chat.ts";
import type { LiveView } from "../../game/live_view.ts";
import type { Player } from "../../game/player.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import type { Command } from "../../live/matches/command.ts";
import { matchPage } from "../../views/match/match_page.ts";
import { invitePage } from "../../views/match/melee/table.ts";
import type { Page } from "../../views/site/layout.ts";
import type { Env, RequestContext } from "../http/context.ts";
import { costs, costsAnOffer } from "../http/costs.ts";
import { readChoice, wholeNumber } from "../http/fields.ts";
import {
  anyone,
  askName,
  codeInPath,
  type Reply,
  seated,
  signedIn,
  signedInPage,
  withMatch,
} from "../http/handlers.ts";
import { refuse } from "../http/refuse.ts";
import { redirect, show } from "../http/respond.ts";
import { readMeleeOffer, readSeats } from "../http/terms.ts";
import { channel, perform } from "../push/channel.ts";
import type { Feed } from "../push/feed.ts";
import { onAxes, readAim, readCoach, readDock, readShot } from "./commands.ts";
import { chatFeed, chatOf, matchFeed, pageDataOf } from "./feed.ts";
import { questionFeed, questionFeeds, withQuestion } from "./questions.ts";
import { seatComputer, startMelee, type TableAction } from "./table.ts";

type Reader = (request: RequestContext, view: LiveView) => Command | Refusal;

export const matchRoutes = new Hono<Env>()
  .get("/matches/:code", anyone(withMatch(showMatch)))
  .get("/matches/:code/socket", anyone(withMatch(follow)))
  .get("/matches/:code/invite", signedInPage(showInviting))
  .post("/matches/:code/terms", costsAnOffer, seated(changeTerms))
  .post("/matches/:code/computer", costsAnOffer, atTable(seatComputer))
  .post("/matches/:code/start", costsAnOffer, atTable(startMelee))
  .post("/matches/:code/shots", firing(readShot))
  .post("/matches/:code/aim", firing(readAim))
  .post("/matches/:code/answers", seated(answer))
  .post("/matches/:code/take-over", action(() => ({ type: "take-over" })))
  .post("/matches/:code/dock", action(readDock))
  .post(
    "/matches/:code/fleet",
    costs("fleetsPerPlayer"),
    action((form) => ({ type: "lay", fleet: form.field("fleet") })),
  )
  .post("/matches/:code/ready", action(() => ({ type: "ready" })))
  .post("/matches/:code/coach", action(readCoach))
  .post("/matches/:code/claim", action(() => ({ type: "claim" })))
  .post("/matches/:code/resign", seated(resign))
  .post("/matches/:code/cancel", costsAnOffer, seated(cancel))
  .post("/matches/:code/chat", seated(chat));

const pathOf = ({ setup }: LiveView): string => `/matches/${setup.code}`;

function action(read: Reader): Handler<Env> {
  return seated((request, view, player) => act(request, view, player, read(request, view)));
}

/** Under axes, the points that were typed are counted for the teacher, refused or not. */
function firing(read: Reader): Handler<Env> {
  return seated((request, view, player) => {
    const command = read(request, view);
    if (!view.setup.rules.axes) return act(request, view, player, command);
    const [{ matches, reports }, { code }] = [request.room, view.setup];
    const move = (): MaybeRefusal =>
      command instanceof Refusal ? command : matches.act(player.id, code, command);
    const reply = perform(
      request,
      pathOf(view),
      () => matchFeed(request, code, view),
      () => reports.countTyped(player.id, code, cellsSent(request), move),
    );
    return onMatchPage(request, view, reply);
  });
}

function cellsSent(request: RequestContext): string {
  return request.field("cell") || request.field("cells");
}

/** Passes a command through the door, and answers with the fragments that it changed. */
function act(
  request: RequestContext,
  view: LiveView,
  { id }: Player,
  command: Command | Refusal,
): Response {
  const { code } = view.setup;
  const reply = command instanceof Refusal ? command : perform(
    request,
    pathOf(view),
    () => matchFeed(request, code, view),
    () => request.room.matches.act(id, code, command),
  );
  return onMatchPage(request, view, reply);
}

function answer(request: RequestContext, view: LiveView, { id }: Player): Response {
  const { code } = view.setup;
  const give = (): MaybeRefusal =>
    request.room.quiz.answer(id, code, request.field("answer"), request.field("asked"));
  const reply = perform(request, pathOf(view), () => questionFeed(request.viewer, code), give);
  return onMatchPage(request, view, reply);
}

function resign(request: RequestContext, view: LiveView, player: Player): Response {
  if (view.position.phase === "waiting") return cancel(request, view, player);
  return act(request, view, player, { type: "resign" });
}

function cancel(request: RequestContext, view: LiveView, { id }: Player): Response {
  const refusal = request.room.matches.act(id, view.setup.code, { type: "cancel" });
  return onMatchPage(request, view, refusal ?? redirect(request, "/"));
}

function atTable(change: TableAction): Handler<Env> {
  return signedIn((request, player) => {
    const [{ room }, code] = [request, codeInPath(request)];
    const view = room.matches.view(player.id, code);
    if (view instanceof Refusal) return view;
    const feed = (): Feed => matchFeed(request, code, view);
    return perform(request, pathOf(view), feed, () => change(room, player, code, request));
  });
}

function showInviting(request: RequestContext, { id }: Player): Reply {
  const { room, language } = request;
  const view = room.matches.view(id, codeInPath(request));
  if (view instanceof Refusal) return view;
  if (!isGathering(view)) return redirect(request, pathOf(view));
  const present = room.lobby.available().filter((player) => player.id !== id);
  return show(request, invitePage(view.setup.code, present, language));
}

/** A match's terms are fixed, so a new table takes the place of one at which nobody else sits yet. */
function changeTerms(request: RequestContext, view: LiveView, player: Player): Response {
  const reopen = (): string | Refusal => {
    const table = readSeats(request) ?? new Refusal("not-a-melee");
    if (table instanceof Refusal) return table;
    const offer = readMeleeOffer(request, request.room, view.setup.rules);
    if (offer instanceof Refusal) return offer;
    return request.room.tables.reopen(player, view.setup.code, offer.terms, table, offer.extras);
  };
  const code = reopen();
  const reply = code instanceof Refusal ? code : redirect(request, `/matches/${code}`);
  return onMatchPage(request, view, reply);
}

function isGathering({ setup, position, seat }: LiveView): boolean {
  return setup.melee !== undefined && position.phase === "waiting" && seat === 0;
}

function chat(request: RequestContext, view: LiveView, { id }: Player): Response {
  const { code } = view.setup;
  const speak = (): MaybeRefusal => {
    if (!request.field("phrase")) return request.room.chat.write(id, code, request.field("text"));
    const phrase = readChoice(request, "phrase", PHRASES);
    return phrase instanceof Refusal ? phrase : request.room.chat.say(id, code, phrase);
  };
  const reply = perform(request, pathOf(view), () => chatFeed(request.viewer, code), speak);
  return onMatchPage(request, view, reply);
}

function showMatch(request: RequestContext, view: LiveView): Response {
  if (!request.player && view.position.phase === "waiting") return askName(request);
  request.room.matches.attend(request.viewer.player, view.setup.code);
  const { page, path } = pageOf(request, view, request.query("front") ?? "");
  return show(request, page, { path });
}

function follow(request: RequestContext, view: LiveView): Reply {
  const { viewer } = request;
  const { code } = view.setup;
  viewer.room.matches.attend(viewer.player, code);
  const feeds = [matchFeed(request, code), chatFeed(viewer, code), ...questionFeeds(viewer, view)];
  return channel(request, pathOf(view), ...feeds);
}

/** Without scripts, a refusal is shown on the match's own page. */
function onMatchPage(request: RequestContext, view: LiveView, reply: Reply): Response {
  if (!(reply instanceof Refusal)) return reply;
  const refusal = onAxes(reply, view, cellsSent(request));
  return refuse(request, refusal, () => pageOf(request, view, request.field("target")));
}

/** Without scripts the page reloads itself, so its path keeps the rival that was chosen in a melee. */
function pageOf(
  request: RequestContext,
  view: LiveView,
  rival: string,
): { page: Page; path: string } {
  const front = view.setup.melee && wholeNumber(rival);
  const { viewer, shareableOrigin } = request;
  const chat = chatOf(viewer, view.setup.code, request.field("text"));
  const data = pageDataOf(viewer, view, shareableOrigin);
  return {
    page: withQuestion(viewer, view, (beside) => matchPage(data, chat, front, beside)),
    path: pathOf(view) + (front === undefined ? "" : `?front=${front}`),
  };
}
