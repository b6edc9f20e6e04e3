import { Hono } from "hono";
import { parseCode } from "../game/code.ts";
import type { Player, PlayerId } from "../game/player.ts";
import { attendedSeats, hasBegun } from "../game/position.ts";
import { Refusal } from "../game/refusal.ts";
import { DEFAULT_CLOCK, type Rules } from "../game/rules.ts";
import type { MatchView } from "../game/view.ts";
import type { Room } from "../live/room.ts";
import type { Topic } from "../live/runtime/hub.ts";
import { rivalsPage } from "../views/rivals/ladder.ts";
import { mainRegion, type Page } from "../views/site/layout.ts";
import { type LobbyData, lobbyPage, lobbyRegions } from "../views/site/lobby.ts";
import { challengeRoutes } from "./challenges.ts";
import { chosenRules, enter, remembering } from "./entering.ts";
import type { Env, RequestContext } from "./http/context.ts";
import { costsAnOffer } from "./http/costs.ts";
import { codeInPath, type Reply, signedIn, signedInPage } from "./http/handlers.ts";
import { html, redirect, show } from "./http/respond.ts";
import { createMatch, OPPONENTS, readRuleSet } from "./http/terms.ts";
import { neighboursFeed, withNeighbours } from "./lan/parts.ts";
import { channel } from "./push/channel.ts";
import { regionFeed, SLOWLY_MS, swapAll } from "./push/feed.ts";
import { goWithClass } from "./push/following.ts";

export const lobbyRoutes = new Hono<Env>()
  .get("/", signedInPage(showLobby))
  .get("/follow", signedInPage(followClass))
  .get("/rivals", signedInPage(showRivals))
  .get("/lobby/socket", signedIn(follow))
  .post("/lobby/rules", signedIn(chooseRules))
  .post("/lobby/quick", costsAnOffer, signedIn(quick))
  .post("/lobby/join", costsAnOffer, signedIn(joinByCode))
  .post("/matches", costsAnOffer, signedIn(create))
  .post("/matches/:code/join", costsAnOffer, signedIn(join))
  .post("/matches/:code/invite", costsAnOffer, signedIn(inviteToTable))
  .post("/matches/:code/rematch", costsAnOffer, signedIn(rematch))
  .post("/matches/:code/next-level", costsAnOffer, signedIn(nextLevel))
  .route("/", challengeRoutes);

function dataOf(room: Room, id: PlayerId): LobbyData {
  const me = room.players.get(id);
  const notMine = ({ position }: MatchView): boolean =>
    attendedSeats(position).every((seat) => position.sides[seat].player!.id !== id);
  return {
    me,
    connected: room.presence.connected().length,
    mine: room.matches.unfinishedOf(id).reverse(),
    offers: room.lobby.offers(me).filter(notMine),
    live: room.lobby.attended().filter(notMine),
    tournament: room.tournaments.state?.tournament ?? null,
    mayEnter: room.tournaments.mayEnter(me),
    playerOf: room.players.get,
  };
}

function pageOf(request: RequestContext, player: Player, chosen: Rules): Page {
  const { room, language } = request;
  const couldLoseName = player.role === "guest" && !room.keptNames.has(player.id) &&
    room.record.latestOf(player, 1).length > 0;
  const choices = { chosen, beaten: room.lobby.levelsBeaten(player), couldLoseName };
  return withNeighbours(request, lobbyPage(dataOf(room, player.id), choices, language));
}

function showLobby(request: RequestContext, player: Player): Response {
  return show(request, pageOf(request, player, chosenRules(request)));
}

function followClass(request: RequestContext, player: Player): Reply {
  const path = goWithClass(request, player);
  return path instanceof Refusal ? path : redirect(request, path);
}

function showRivals(request: RequestContext, player: Player): Response {
  const choices = { chosen: chosenRules(request), beaten: request.room.lobby.levelsBeaten(player) };
  return show(request, rivalsPage(choices, request.language));
}

function chooseRules(request: RequestContext, player: Player): Reply {
  const rules = readRuleSet(request);
  if (rules instanceof Refusal) return rules;
  if (!request.isHtmx) return redirect(request, "/", remembering(request));
  const lobby = mainRegion(pageOf(request, player, rules));
  return html(request, swapAll(lobby), 200, remembering(request));
}

function quick(request: RequestContext, player: Player): Reply {
  const rules = readRuleSet(request);
  if (rules instanceof Refusal) return rules;
  const { lobby, questionSets } = request.room;
  return enter(request, lobby.quick(player, { rules, clock: questionSets.clockOr(DEFAULT_CLOCK) }));
}

function follow(request: RequestContext, { id }: Player): Reply {
  const { room, language } = request;
  const feed = regionFeed(
    room,
    (): Topic[] => ["lobby", "tournament", ...room.matches.topicsOf(id)],
    () => lobbyRegions(dataOf(room, id), language),
    SLOWLY_MS,
  );
  return channel(request, "/", feed, neighboursFeed(request));
}

function create(request: RequestContext, player: Player): Reply {
  return enter(request, createMatch(request.room, player, request, OPPONENTS));
}

function join(request: RequestContext, player: Player): Reply {
  return enter(request, request.room.lobby.join(player, codeInPath(request)));
}

function inviteToTable(request: RequestContext, player: Player): Reply {
  const [code, name] = [codeInPath(request), request.field("pick") || request.field("name")];
  return request.room.invitations.inviteToTable(player, code, name) ??
    redirect(request, `/matches/${code}`);
}

function rematch(request: RequestContext, player: Player): Reply {
  return enter(request, request.room.invitations.rematch(player, codeInPath(request)));
}

function nextLevel(request: RequestContext, player: Player): Reply {
  return enter(request, request.room.invitations.nextLevel(player, codeInPath(request)));
}

/** Takes the whole link as readily as its code. A match that has begun is there to be watched. */
function joinByCode(request: RequestContext, player: Player): Reply {
  const typed = request.field("code");
  const code = parseCode(/\/matches\/(\w+)/.exec(typed)?.[1] ?? typed);
  const view = request.room.matches.view(player.id, code);
  const isOn = !(view instanceof Refusal) && hasBegun(view.position);
  return enter(request, isOn ? code : request.room.lobby.join(player, code));
}
