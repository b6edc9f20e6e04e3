import { type Handler, Hono } from "hono";
import { PHRASES } from "../game/chat.ts";
import type { DockMove } from "../game/dock.ts";
import type { Fleet } from "../game/fleet.ts";
import { Refusal } from "../game/refusal.ts";
import type { Chair } from "../live/play.ts";
import type { Table } from "../live/table.ts";
import { matchPage } from "../views/match/stage.ts";
import type { Page } from "../views/site/layout.ts";
import { type Regions, swap } from "../views/template.ts";
import { channel } from "./kit/channel.ts";
import { regionFeed } from "./kit/feed.ts";
import { readCell, readChoice, readShot, readSwitch } from "./kit/fields.ts";
import { askName, atTable, open, seated } from "./kit/handlers.ts";
import { refuse } from "./kit/refuse.ts";
import { done, html, redirect, show } from "./kit/respond.ts";
import type { Env, Visit } from "./kit/visit.ts";
import { MatchFeed } from "./match_feed.ts";
import { chatOf, onlookerOf, sceneOf } from "./match_scene.ts";

type Outcome = Refusal | undefined;

export const matchRoutes = new Hono<Env>()
  .get("/matches/:code", open(atTable(showMatch)))
  .get("/matches/:code/socket", open(atTable(follow)))
  .post("/matches/:code/shots", action(fire))
  .post("/matches/:code/dock", action(handleShips))
  .post("/matches/:code/fleet", action(layFleet))
  .post("/matches/:code/ready", action(({ room }, chair) => room.play.ready(chair)))
  .post("/matches/:code/coach", action(switchCoach))
  .post("/matches/:code/claim", action(({ room }, chair) => room.play.claim(chair)))
  .post("/matches/:code/resign", seated(resign))
  .post("/matches/:code/chat", seated(chat));

const pathOf = (table: Table): string => `/matches/${table.code}`;

function pageOf(visit: Visit, table: Table): Page {
  const onlooker = onlookerOf(visit);
  const holdStill = visit.query("still") !== undefined || visit.field("text") !== "";
  const chat = chatOf(onlooker, table, visit.field("text"));
  return matchPage(sceneOf(onlooker, table), chat, holdStill);
}

function showMatch(visit: Visit, table: Table): Response {
  if (!visit.player && table.match.position.phase === "waiting") return askName(visit);
  table.noteOpened(visit.player?.id ?? null);
  return show(visit, pageOf(visit, table), { path: pathOf(table) });
}

function follow(visit: Visit, table: Table): Response | Refusal {
  const onlooker = onlookerOf(visit);
  table.noteOpened(onlooker.player);
  const chatFeed = regionFeed([`chat:${table.code}`, "settings"], (): Regions => {
    const chat = chatOf(onlooker, table);
    return chat ? { chat } : {};
  }, 0);
  const matchFeed = new MatchFeed(onlooker, table, visit.query("tab") ?? "");
  return channel(visit, pathOf(table), matchFeed, chatFeed);
}

function refuseAtTable(visit: Visit, table: Table, refusal: Refusal): Response {
  return refuse(visit, refusal, () => ({ page: pageOf(visit, table), path: pathOf(table) }));
}

function action(act: (visit: Visit, chair: Chair) => Outcome): Handler<Env> {
  return seated((visit, chair) => perform(visit, chair, () => act(visit, chair)));
}

/** Does something at the table, and answers with the fragments that it changed. */
function perform(visit: Visit, { table }: Chair, act: () => Outcome): Response {
  const feed = visit.isHtmx ? MatchFeed.of(visit, table) : undefined;
  const refusal = feed ? feed.withheld(act) : act();
  if (refusal) return refuseAtTable(visit, table, refusal);
  return feed ? html(visit, feed.next()) : redirect(visit, pathOf(table));
}

function fire(visit: Visit, chair: Chair): Outcome {
  const shot = readShot(visit);
  return shot instanceof Refusal ? shot : visit.room.play.fire(chair, shot.cell, shot.aimedAt);
}

function layFleet(visit: Visit, chair: Chair): Outcome {
  const move = laying(visit.room.play.readFleet(chair, visit.field("fleet")));
  return move instanceof Refusal ? move : visit.room.play.arrange(chair, move);
}

function laying(fleet: Fleet | Refusal): DockMove | Refusal {
  return fleet instanceof Refusal ? fleet : { type: "lay", layout: fleet };
}

function handleShips(visit: Visit, chair: Chair): Outcome {
  const move = readDockMove(visit, chair);
  return move instanceof Refusal ? move : visit.room.play.arrange(chair, move);
}

function readDockMove(visit: Visit, chair: Chair): DockMove | Refusal {
  if (visit.field("select")) {
    const kinds = chair.table.match.setup.rules.classes.map(({ kind }) => kind);
    const kind = readChoice(visit, "select", kinds);
    return kind instanceof Refusal ? kind : { type: "select", kind };
  }
  const verb = visit.field("do")
    ? readChoice(visit, "do", ["touch", "rotate", "clear", "last", "turn", "drag"])
    : "touch";
  if (verb instanceof Refusal) return verb;
  if (verb === "rotate") return { type: verb };
  if (verb === "clear") return { type: "lay", layout: [] };
  if (verb === "last") return laying(visit.room.play.lastFleet(chair));

  const cell = readCell(visit);
  if (cell instanceof Refusal) return cell;
  if (verb !== "drag") return { type: verb, cell };
  const to = readCell(visit, "to");
  return to instanceof Refusal ? to : { type: verb, from: cell, to };
}

function switchCoach(visit: Visit, chair: Chair): Outcome {
  const on = readSwitch(visit, "coach");
  return on instanceof Refusal ? on : visit.room.play.coach(chair, on);
}

function resign(visit: Visit, chair: Chair): Response | Refusal {
  const concede = (): Outcome => visit.room.play.concede(chair, "resigned");
  const withdrawing = chair.table.match.position.phase === "waiting";
  return withdrawing ? concede() ?? redirect(visit, "/") : perform(visit, chair, concede);
}

function chat(visit: Visit, chair: Chair): Response {
  const { table } = chair;
  const refusal = speak(visit, chair);
  if (refusal) return refuseAtTable(visit, table, refusal);
  return done(visit, pathOf(table), () => swap("chat", chatOf(onlookerOf(visit), table)));
}

function speak(visit: Visit, chair: Chair): Outcome {
  if (!visit.field("phrase")) return visit.room.chat.write(chair, visit.field("text"));
  const phrase = readChoice(visit, "phrase", PHRASES);
  return phrase instanceof Refusal ? phrase : visit.room.chat.say(chair, phrase);
}
