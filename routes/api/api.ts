import { type Handler, Hono } from "hono";
import type { Player } from "../../game/player.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Chair, Play } from "../../live/matches/matches.ts";
import type { LiveMatch } from "../../live/matches/live_match.ts";
import { type Fields, readNewMatch, readShot, readVersion } from "../http/fields.ts";
import { anyone, atTable, seated, signedIn } from "../http/handlers.ts";
import { json } from "../http/respond.ts";
import type { Env, RequestContext } from "../http/context.ts";
import { jsonFields } from "./body.ts";
import { listingJson, matchJson, pairingOf, tournamentJson } from "./json.ts";
import { waitUntil } from "./wait.ts";

export const apiRoutes = new Hono<Env>()
  .post("/players", anyone(enrol))
  .get("/me", signedIn(describeBot))
  .get("/matches", signedIn(listOffers))
  .post("/matches", signedIn(create))
  .get("/matches/:code", signedIn(atTable(watch)))
  .post("/matches/:code/join", signedIn(atTable(join)))
  .post("/matches/:code/fleet", action(lockIn))
  .post("/matches/:code/shots", action(fire))
  .post("/matches/:code/resign", action((play, chair) => play.concede(chair, "resigned")))
  .post("/matches/:code/claim", action((play, chair) => play.claim(chair)))
  .get("/tournament", signedIn(awaitPairing))
  .post("/tournament/join", signedIn(enterTournament))
  .post("/tournament/leave", signedIn(leaveTournament));

function view({ room, player }: RequestContext, table: LiveMatch, status = 200): Response {
  table.noteOpened(player!.id);
  return json(matchJson(room, table, player!), status);
}

function action(
  act: (play: Play, chair: Chair, fields: Fields) => Refusal | undefined,
): Handler<Env> {
  return seated((request, chair) => {
    const fields = jsonFields(request.body);
    return fields instanceof Refusal
      ? fields
      : act(request.room.play, chair, fields) ?? view(request, chair.table);
  });
}

function enrol(request: RequestContext): Response | Refusal {
  const fields = jsonFields(request.body);
  if (fields instanceof Refusal) return fields;
  const signIn = request.room.classes.admit("bot", fields.field("name"), request.address);
  if (signIn instanceof Refusal) return signIn;
  return json({ name: signIn.player.name, token: signIn.token }, 201);
}

function describeBot({ room }: RequestContext, bot: Player): Response {
  const matches = room.lobby.matchesOf(bot).map((view) => listingJson(room, view));
  return json({ name: bot.name, rating: bot.rating, matches });
}

function listOffers({ room }: RequestContext, bot: Player): Response {
  return json({ matches: room.lobby.offers(bot).map((view) => listingJson(room, view)) });
}

function create(request: RequestContext, bot: Player): Response | Refusal {
  const fields = jsonFields(request.body);
  const wanted = fields instanceof Refusal ? fields : readNewMatch(fields);
  if (wanted instanceof Refusal) return wanted;
  const table = request.room.lobby.create(bot, wanted.opponent, wanted.terms);
  return table instanceof Refusal ? table : view(request, table, 201);
}

function join(request: RequestContext, table: LiveMatch, bot: Player): Response | Refusal {
  const joined = request.room.lobby.join(bot, table);
  return joined instanceof Refusal ? joined : view(request, table);
}

function lockIn(play: Play, chair: Chair, fields: Fields): Refusal | undefined {
  return play.lockIn(chair, fields.field("fleet"));
}

function fire(play: Play, chair: Chair, fields: Fields): Refusal | undefined {
  const shot = readShot(fields);
  return shot instanceof Refusal ? shot : play.fire(chair, shot.cell, shot.aimedAt);
}

async function watch(
  request: RequestContext,
  table: LiveMatch,
  bot: Player,
): Promise<Response | Refusal> {
  const after = readVersion(request.query("after")) ?? -1;
  if (after instanceof Refusal) return after;
  table.noteOpened(bot.id);
  const hasNews = (): boolean =>
    table.match.position.version > after || table.match.position.phase === "over";
  return await waitUntil(request.room, bot, [`match:${table.code}`], hasNews) ??
    view(request, table);
}

function tournament({ room }: RequestContext, bot: Player): Response | Refusal {
  const body = tournamentJson(room, bot);
  return body ? json(body) : new Refusal("no-tournament");
}

function enterTournament(request: RequestContext, bot: Player): Response | Refusal {
  return request.room.tournaments.enter(bot) ?? tournament(request, bot);
}

function leaveTournament(request: RequestContext, bot: Player): Response | Refusal {
  return request.room.tournaments.withdraw(bot.id, "left") ?? tournament(request, bot);
}

async function awaitPairing(request: RequestContext, bot: Player): Promise<Response | Refusal> {
  const { room } = request;
  const settled = (): boolean =>
    request.query("wait") === undefined || pairingOf(room, bot) !== null ||
    room.tournaments.running?.entries.get(bot.id) !== "playing";
  return await waitUntil(room, bot, ["tournament", `player:${bot.id}`], settled) ??
    tournament(request, bot);
}
