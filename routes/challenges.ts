import { Hono } from "hono";
import type { Player, PlayerId } from "../game/player.ts";
import { type MaybeRefusal, Refusal } from "../game/refusal.ts";
import { DEFAULT_CLOCK } from "../game/rules.ts";
import type { Room } from "../live/room.ts";
import { challengePage, presentRegion } from "../views/site/challenge.ts";
import type { Page } from "../views/site/layout.ts";
import { chosenRules, enter } from "./entering.ts";
import type { Env, RequestContext } from "./http/context.ts";
import { costsAnOffer } from "./http/costs.ts";
import { codeInPath, type Reply, signedIn, signedInPage } from "./http/handlers.ts";
import { refuse } from "./http/refuse.ts";
import { redirect, show } from "./http/respond.ts";
import { readOffer } from "./http/terms.ts";
import { channel, perform } from "./push/channel.ts";
import { regionFeed, SLOWLY_MS } from "./push/feed.ts";
import { noticeFeed } from "./push/notices.ts";

const PATH = "/challenges";

export const challengeRoutes = new Hono<Env>()
  .get(PATH, signedInPage((request, player) => show(request, pageOf(request, player))))
  .get(`${PATH}/socket`, signedIn(follow))
  .post(PATH, costsAnOffer, signedIn(challenge))
  .post("/matches/:code/decline", costsAnOffer, signedIn(decline));

function othersPresent(room: Room, me: PlayerId): Player[] {
  return room.lobby.available().filter(({ id }) => id !== me);
}

function pageOf(request: RequestContext, { id }: Player): Page {
  return challengePage({
    present: othersPresent(request.room, id),
    chosen: chosenRules(request),
    typed: request.field("name"),
  }, request.language);
}

function follow(request: RequestContext, { id }: Player): Reply {
  const { room, language } = request;
  const render = () => presentRegion(othersPresent(room, id), language);
  return channel(request, PATH, regionFeed(room, ["lobby"], render, SLOWLY_MS));
}

/** A name that is clicked counts for more than one left half typed. */
function challenge(request: RequestContext, player: Player): Reply {
  const name = request.field("pick") || request.field("name");
  const offer = readOffer(request, request.room.questionSets.clockOr(DEFAULT_CLOCK));
  const code = offer instanceof Refusal
    ? offer
    : request.room.invitations.challenge(player, name, offer.terms, offer.extras);
  if (!(code instanceof Refusal)) return enter(request, code);
  return refuse(request, code, () => ({ page: pageOf(request, player), path: PATH }));
}

/** The question can be answered on any page, and the player stays where they are. */
function decline(request: RequestContext, player: Player): Reply {
  const code = codeInPath(request);
  const answer = (): MaybeRefusal => request.room.invitations.decline(player, code);
  const from = request.referrer ?? "/";
  const nowhereToStay = from.startsWith(`/matches/${code}`) || from === "/notices";
  if (nowhereToStay) return answer() ?? redirect(request, "/");
  return perform(request, from, () => noticeFeed(request.viewer, from), answer);
}
