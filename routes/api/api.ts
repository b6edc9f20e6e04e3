import { type Handler, Hono } from "hono";
import type { Player } from "../../game/player.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Chair, Play } from "../../live/play.ts";
import type { Table } from "../../live/table.ts";
import { type Fields, readNewMatch, readShot, readVersion } from "../kit/fields.ts";
import { atTable, named, open, seated } from "../kit/handlers.ts";
import { json } from "../kit/respond.ts";
import type { Env, Visit } from "../kit/visit.ts";
import { jsonFields } from "./body.ts";
import { listingJson, matchJson, pairingOf, tournamentJson } from "./json.ts";
import { waitUntil } from "./wait.ts";

export const apiRoutes = new Hono<Env>()
  .post("/players", open(enrol))
  .get("/me", named(describeBot))
  .get("/matches", named(listOffers))
  .post("/matches", named(create))
  .get("/matches/:code", named(atTable(watch)))
  .post("/matches/:code/join", named(atTable(join)))
  .post("/matches/:code/fleet", action(lockIn))
  .post("/matches/:code/shots", action(fire))
  .post("/matches/:code/resign", action((play, chair) => play.concede(chair, "resigned")))
  .post("/matches/:code/claim", action((play, chair) => play.claim(chair)))
  .get("/tournament", named(awaitPairing))
  .post("/tournament/join", named(enterTournament))
  .post("/tournament/leave", named(leaveTournament));

function view({ room, player }: Visit, table: Table, status = 200): Response {
  table.noteOpened(player!.id);
  return json(matchJson(room, table, player!), status);
}

function action(
  act: (play: Play, chair: Chair, fields: Fields) => Refusal | undefined,
): Handler<Env> {
  return seated((visit, chair) => {
    const fields = jsonFields(visit.body);
    return fields instanceof Refusal
      ? fields
      : act(visit.room.play, chair, fields) ?? view(visit, chair.table);
  });
}

function enrol(visit: Visit): Response | Refusal {
  const fields = jsonFields(visit.body);
  if (fields instanceof Refusal) return fields;
  const signIn = visit.room.classroom.admit("bot", fields.field("name"), visit.address);
  if (signIn instanceof Refusal) return signIn;
  return json({ name: signIn.player.name, token: signIn.token }, 201);
}

function describeBot({ room }: Visit, bot: Player): Response {
  const matches = room.lobby.matchesOf(bot).map((view) => listingJson(room, view));
  return json({ name: bot.name, rating: bot.rating, matches });
}

function listOffers({ room }: Visit, bot: Player): Response {
  return json({ matches: room.lobby.offers(bot).map((view) => listingJson(room, view)) });
}

function create(visit: Visit, bot: Player): Response | Refusal {
  const fields = jsonFields(visit.body);
  const wanted = fields instanceof Refusal ? fields : readNewMatch(fields);
  if (wanted instanceof Refusal) return wanted;
  const table = visit.room.lobby.create(bot, wanted.opponent, wanted.terms);
  return table instanceof Refusal ? table : view(visit, table, 201);
}

function join(visit: Visit, table: Table, bot: Player): Response | Refusal {
  const joined = visit.room.lobby.join(bot, table);
  return joined instanceof Refusal ? joined : view(visit, table);
}

function lockIn(play: Play, chair: Chair, fields: Fields): Refusal | undefined {
  return play.lockIn(chair, fields.field("fleet"));
}

function fire(play: Play, chair: Chair, fields: Fields): Refusal | undefined {
  const shot = readShot(fields);
  return shot instanceof Refusal ? shot : play.fire(chair, shot.cell, shot.aimedAt);
}

async function watch(visit: Visit, table: Table, bot: Player): Promise<Response | Refusal> {
  const after = readVersion(visit.query("after")) ?? -1;
  if (after instanceof Refusal) return after;
  table.noteOpened(bot.id);
  const hasNews = (): boolean =>
    table.match.position.version > after || table.match.position.phase === "over";
  return await waitUntil(visit.room, bot, [`match:${table.code}`], hasNews) ?? view(visit, table);
}

function tournament({ room }: Visit, bot: Player): Response | Refusal {
  const body = tournamentJson(room, bot);
  return body ? json(body) : new Refusal("no-tournament");
}

function enterTournament(visit: Visit, bot: Player): Response | Refusal {
  return visit.room.arena.enter(bot) ?? tournament(visit, bot);
}

function leaveTournament(visit: Visit, bot: Player): Response | Refusal {
  return visit.room.arena.withdraw(bot.id, "left") ?? tournament(visit, bot);
}

async function awaitPairing(visit: Visit, bot: Player): Promise<Response | Refusal> {
  const { room } = visit;
  const settled = (): boolean =>
    visit.query("wait") === undefined || pairingOf(room, bot) !== null ||
    room.arena.running?.entries.get(bot.id) !== "playing";
  return await waitUntil(room, bot, ["tournament", `player:${bot.id}`], settled) ??
    tournament(visit, bot);
}
