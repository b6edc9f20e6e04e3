import { type Handler, Hono } from "hono";
import type { Player } from "../../game/player.ts";
import { Refusal } from "../../game/refusal.ts";
import { isBasic, type Rules } from "../../game/rules.ts";
import type { MatchView } from "../../game/view.ts";
import type { Command } from "../../live/matches/command.ts";
import type { Env, RequestContext } from "../http/context.ts";
import { costs, costsAnOffer } from "../http/costs.ts";
import { type Fields, readVersion } from "../http/fields.ts";
import { anyone, codeInPath, type Reply, seated, signedIn } from "../http/handlers.ts";
import { json } from "../http/respond.ts";
import { createMatch, OPPONENTS_OF_BOTS, readOffer } from "../http/terms.ts";
import { readBotShot } from "../match/commands.ts";
import { seatComputer, startMelee, type TableAction } from "../match/table.ts";
import { jsonFields } from "./body.ts";
import { listingJson, matchJson, pairingOf, tournamentJson } from "./json.ts";
import { waitUntil } from "./wait.ts";

export const apiRoutes = new Hono<Env>()
  .post("/players", anyone(enrol))
  .post("/lesson", signedIn(enterLesson))
  .get("/me", signedIn(describeBot))
  .get("/matches", signedIn(listOffers))
  .post("/matches", costsAnOffer, signedIn(create))
  .post("/challenges", costsAnOffer, signedIn(challenge))
  .get("/matches/:code", signedIn(watch))
  .post("/matches/:code/join", costsAnOffer, signedIn(join))
  .post("/matches/:code/computer", costsAnOffer, atTable(seatComputer))
  .post("/matches/:code/start", costsAnOffer, atTable(startMelee))
  .post("/matches/:code/decline", costsAnOffer, signedIn(decline))
  .post(
    "/matches/:code/fleet",
    costs("fleetsPerPlayer"),
    action((body) => ({ type: "lock-in", fleet: body.field("fleet") })),
  )
  .post("/matches/:code/shots", action(readBotShot))
  .post("/matches/:code/resign", action(() => ({ type: "resign" })))
  .post("/matches/:code/cancel", costsAnOffer, action(() => ({ type: "cancel" })))
  .post("/matches/:code/claim", action(() => ({ type: "claim" })))
  .get("/tournament", costs("pagesPerPlayer"), signedIn(awaitPairing))
  .post("/tournament/join", costsAnOffer, signedIn(enterTournament))
  .post("/tournament/leave", costsAnOffer, signedIn(leaveTournament));

function describeMatch(
  request: RequestContext,
  bot: Player,
  code: string | Refusal,
  status = 200,
): Reply {
  if (code instanceof Refusal) return code;
  const { matches } = request.room;
  matches.attend(bot.id, code);
  const view = matches.view(bot.id, code);
  return view instanceof Refusal ? view : json(matchJson(request, view), status);
}

function action(read: (body: Fields, view: MatchView) => Command | Refusal): Handler<Env> {
  return seated((request, view, bot) => {
    const { code } = view.setup;
    const body = jsonFields(request.body);
    const command = body instanceof Refusal ? body : read(body, view);
    if (command instanceof Refusal) return command;
    return request.room.matches.act(bot.id, code, command) ?? describeMatch(request, bot, code);
  });
}

function atTable(act: TableAction): Handler<Env> {
  return signedIn((request, bot) => {
    const [code, fields] = [codeInPath(request), jsonFields(request.body)];
    if (fields instanceof Refusal) return fields;
    return act(request.room, bot, code, fields) ?? describeMatch(request, bot, code);
  });
}

function enrol(request: RequestContext): Reply {
  const fields = jsonFields(request.body);
  if (fields instanceof Refusal) return fields;
  const [name, code] = [fields.field("name"), fields.field("lesson")];
  const signIn = request.room.arrivals.bot(name, code, request.guesser);
  if (signIn instanceof Refusal) return signIn;
  return json({ name: request.room.players.get(signIn.id).name, token: signIn.token }, 201);
}

function enterLesson(request: RequestContext, bot: Player): Reply {
  const { lessonCode } = request.room;
  const fields = jsonFields(request.body);
  if (fields instanceof Refusal) return fields;
  // A program keeps no cookie, so it is known by its token.
  const refusal = lessonCode.check(fields.field("code"), {
    ...request.guesser,
    browser: `${bot.id}`,
  });
  if (refusal) return refusal;
  lessonCode.admitBot(bot.id);
  return describeBot(request, bot);
}

function describeBot(request: RequestContext, bot: Player): Response {
  const matches = request.room.matches.unfinishedOf(bot.id).map((view) =>
    listingJson(request, view)
  );
  return json({ name: bot.name, rating: bot.rating, matches });
}

/** A bot is led to volleys, weapons or another board only if it says that it knows them. */
function knows(request: RequestContext, rules: Rules): boolean {
  return isBasic(rules) || request.query("rules")?.toLowerCase() === "all";
}

function listOffers(request: RequestContext, bot: Player): Response {
  const offers = request.room.lobby.offers(bot).filter(({ setup }) =>
    setup.melee ? request.query("seats")?.toLowerCase() === "all" : knows(request, setup.rules)
  );
  return json({ matches: offers.map((view) => listingJson(request, view)) });
}

function create(request: RequestContext, bot: Player): Reply {
  const fields = jsonFields(request.body);
  if (fields instanceof Refusal) return fields;
  const code = createMatch(request.room, bot, fields, OPPONENTS_OF_BOTS);
  return describeMatch(request, bot, code, 201);
}

function challenge(request: RequestContext, bot: Player): Reply {
  const fields = jsonFields(request.body);
  if (fields instanceof Refusal) return fields;
  const offer = readOffer(fields);
  if (offer instanceof Refusal) return offer;
  const { invitations, players } = request.room;
  // Any other answer would say whether the class has such a pupil.
  if (!request.isInRoom && players.byName(fields.field("name"))?.kind !== "bot") {
    return new Refusal("lesson-code-needed");
  }
  const code = invitations.challenge(bot, fields.field("name"), offer.terms, offer.extras);
  return describeMatch(request, bot, code, 201);
}

function decline(request: RequestContext, bot: Player): Reply {
  const code = codeInPath(request);
  return request.room.invitations.decline(bot, code) ?? describeMatch(request, bot, code);
}

function join(request: RequestContext, bot: Player): Reply {
  return describeMatch(request, bot, request.room.lobby.join(bot, codeInPath(request)));
}

async function watch(request: RequestContext, bot: Player): Promise<Reply> {
  const [{ matches }, code] = [request.room, codeInPath(request)];
  const after = readVersion(request.query("after")) ?? -1;
  if (after instanceof Refusal) return after;
  matches.attend(bot.id, code);
  const hasNews = (): boolean => {
    const view = matches.view(bot.id, code);
    return view instanceof Refusal || view.position.version > after ||
      view.position.phase === "over";
  };
  return await waitUntil(request.room, bot, (told) => matches.watch(bot.id, code, told), hasNews) ??
    describeMatch(request, bot, code);
}

function tournament(request: RequestContext, bot: Player): Reply {
  const body = tournamentJson(request, bot);
  return body ? json(body) : new Refusal("no-tournament");
}

function enterTournament(request: RequestContext, bot: Player): Reply {
  const rules = request.room.tournaments.running?.tournament.rules;
  if (rules && !knows(request, rules)) return new Refusal("unknown-rules", rules.name);
  return request.room.tournaments.enter(bot) ?? tournament(request, bot);
}

function leaveTournament(request: RequestContext, bot: Player): Reply {
  return request.room.tournaments.withdraw(bot.id, "left") ?? tournament(request, bot);
}

async function awaitPairing(request: RequestContext, bot: Player): Promise<Reply> {
  const { room } = request;
  const topics = ["tournament", `player:${bot.id}`] as const;
  const settled = (): boolean =>
    request.query("wait") === undefined || pairingOf(room, bot) !== null ||
    room.tournaments.running?.entries.get(bot.id) !== "playing";
  return await waitUntil(room, bot, (told) => room.hub.on(topics, told), settled) ??
    tournament(request, bot);
}
