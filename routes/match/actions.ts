import { type Handler, Hono } from "hono";
import { PHRASES } from "../../game/chat.ts";
import type { DockMove } from "../../game/dock.ts";
import type { Fleet } from "../../game/fleet.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Chair } from "../../live/matches/matches.ts";
import type { LiveMatch } from "../../live/matches/live_match.ts";
import { matchPage } from "../../views/match/match_page.ts";
import type { Page } from "../../views/site/layout.ts";
import { type Regions, swap } from "../../views/template.ts";
import { channel } from "../push/channel.ts";
import { regionFeed } from "../push/feed.ts";
import { readCell, readChoice, readShot, readSwitch } from "../http/fields.ts";
import { anyone, askName, atTable, seated } from "../http/handlers.ts";
import { refuse } from "../http/refuse.ts";
import { done, html, redirect, show } from "../http/respond.ts";
import type { Env, RequestContext } from "../http/context.ts";
import { MatchFeed } from "./feed.ts";
import { chatOf, pageDataOf, viewerOf } from "./page_data.ts";

type Outcome = Refusal | undefined;

export const matchRoutes = new Hono<Env>()
  .get("/matches/:code", anyone(atTable(showMatch)))
  .get("/matches/:code/socket", anyone(atTable(follow)))
  .post("/matches/:code/shots", action(fire))
  .post("/matches/:code/dock", action(handleShips))
  .post("/matches/:code/fleet", action(layFleet))
  .post("/matches/:code/ready", action(({ room }, chair) => room.play.ready(chair)))
  .post("/matches/:code/coach", action(switchCoach))
  .post("/matches/:code/claim", action(({ room }, chair) => room.play.claim(chair)))
  .post("/matches/:code/resign", seated(resign))
  .post("/matches/:code/chat", seated(chat));

const pathOf = (table: LiveMatch): string => `/matches/${table.code}`;

function pageOf(request: RequestContext, table: LiveMatch): Page {
  const viewer = viewerOf(request);
  const holdStill = request.query("still") !== undefined || request.field("text") !== "";
  const chat = chatOf(viewer, table, request.field("text"));
  return matchPage(pageDataOf(viewer, table), chat, holdStill);
}

function showMatch(request: RequestContext, table: LiveMatch): Response {
  if (!request.player && table.match.position.phase === "waiting") return askName(request);
  table.noteOpened(request.player?.id ?? null);
  return show(request, pageOf(request, table), { path: pathOf(table) });
}

function follow(request: RequestContext, table: LiveMatch): Response | Refusal {
  const viewer = viewerOf(request);
  table.noteOpened(viewer.player);
  const chatFeed = regionFeed([`chat:${table.code}`, "settings"], (): Regions => {
    const chat = chatOf(viewer, table);
    return chat ? { chat } : {};
  }, 0);
  const matchFeed = new MatchFeed(viewer, table, request.query("tab") ?? "");
  return channel(request, pathOf(table), matchFeed, chatFeed);
}

function refuseAtTable(request: RequestContext, table: LiveMatch, refusal: Refusal): Response {
  return refuse(request, refusal, () => ({ page: pageOf(request, table), path: pathOf(table) }));
}

function action(act: (request: RequestContext, chair: Chair) => Outcome): Handler<Env> {
  return seated((request, chair) => perform(request, chair, () => act(request, chair)));
}

/** Does something at the table, and answers with the fragments that it changed. */
function perform(request: RequestContext, { table }: Chair, act: () => Outcome): Response {
  const feed = request.isHtmx ? MatchFeed.of(request, table) : undefined;
  const refusal = feed ? feed.withheld(act) : act();
  if (refusal) return refuseAtTable(request, table, refusal);
  return feed ? html(request, feed.next()) : redirect(request, pathOf(table));
}

function fire(request: RequestContext, chair: Chair): Outcome {
  const shot = readShot(request);
  return shot instanceof Refusal ? shot : request.room.play.fire(chair, shot.cell, shot.aimedAt);
}

function layFleet(request: RequestContext, chair: Chair): Outcome {
  const move = laying(request.room.play.readFleet(chair, request.field("fleet")));
  return move instanceof Refusal ? move : request.room.play.arrange(chair, move);
}

function laying(fleet: Fleet | Refusal): DockMove | Refusal {
  return fleet instanceof Refusal ? fleet : { type: "lay", layout: fleet };
}

function handleShips(request: RequestContext, chair: Chair): Outcome {
  const move = readDockMove(request, chair);
  return move instanceof Refusal ? move : request.room.play.arrange(chair, move);
}

function readDockMove(request: RequestContext, chair: Chair): DockMove | Refusal {
  if (request.field("select")) {
    const kinds = chair.table.match.setup.rules.classes.map(({ kind }) => kind);
    const kind = readChoice(request, "select", kinds);
    return kind instanceof Refusal ? kind : { type: "select", kind };
  }
  const verb = request.field("do")
    ? readChoice(request, "do", ["touch", "rotate", "clear", "last", "turn", "drag"])
    : "touch";
  if (verb instanceof Refusal) return verb;
  if (verb === "rotate") return { type: verb };
  if (verb === "clear") return { type: "lay", layout: [] };
  if (verb === "last") return laying(request.room.play.lastFleet(chair));

  const cell = readCell(request);
  if (cell instanceof Refusal) return cell;
  if (verb !== "drag") return { type: verb, cell };
  const to = readCell(request, "to");
  return to instanceof Refusal ? to : { type: verb, from: cell, to };
}

function switchCoach(request: RequestContext, chair: Chair): Outcome {
  const on = readSwitch(request, "coach");
  return on instanceof Refusal ? on : request.room.play.coach(chair, on);
}

function resign(request: RequestContext, chair: Chair): Response | Refusal {
  const concede = (): Outcome => request.room.play.concede(chair, "resigned");
  const withdrawing = chair.table.match.position.phase === "waiting";
  return withdrawing ? concede() ?? redirect(request, "/") : perform(request, chair, concede);
}

function chat(request: RequestContext, chair: Chair): Response {
  const { table } = chair;
  const refusal = speak(request, chair);
  if (refusal) return refuseAtTable(request, table, refusal);
  return done(request, pathOf(table), () => swap("chat", chatOf(viewerOf(request), table)));
}

function speak(request: RequestContext, chair: Chair): Outcome {
  if (!request.field("phrase")) return request.room.chat.write(chair, request.field("text"));
  const phrase = readChoice(request, "phrase", PHRASES);
  return phrase instanceof Refusal ? phrase : request.room.chat.say(chair, phrase);
}
