import type { Handler } from "hono";
import { parseCode, randomCode } from "../../game/code.ts";
import type { LiveView } from "../../game/live_view.ts";
import type { Player } from "../../game/player.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Page } from "../../views/site/layout.ts";
import { type Welcome, welcomePage } from "../../views/site/welcome.ts";
import { asFirstPage } from "../lan/parts.ts";
import { type Env, localPath, type RequestContext } from "./context.ts";
import { wholeNumber } from "./fields.ts";
import { refuse } from "./refuse.ts";
import { show } from "./respond.ts";

/** Returning a refusal is all that it takes to say no. */
export type Reply = Response | Refusal;

export type Route<Given extends unknown[] = []> = (
  request: RequestContext,
  ...given: Given
) => Reply | Promise<Reply>;

export function anyone(route: Route): Handler<Env> {
  return (hono) => {
    const request = hono.get("request");
    const settle = (reply: Reply): Response =>
      reply instanceof Refusal ? refuse(request, reply) : reply;
    const reply = route(request);
    return reply instanceof Promise ? reply.then(settle) : settle(reply);
  };
}

export function signedIn(route: Route<[Player]>): Handler<Env> {
  return anyone((request) => {
    const { player, isApi, method, room } = request;
    if (!player) {
      return isApi ? new Refusal("bad-token", request.bearerToken) : new Refusal("not-named");
    }
    // A bot has no eyes to turn to the front, and may not know what to do with this refusal.
    return method === "POST" && !isApi && room.freeze.isOn
      ? new Refusal("frozen")
      : route(request, player);
  });
}

/** A page for a player. Anyone else is asked for a name, and then comes back. */
export function signedInPage(route: Route<[Player]>): Handler<Env> {
  return anyone((request) => request.player ? route(request, request.player) : askName(request));
}

export function hostOnly(route: Route): Handler<Env> {
  return anyone((request) => request.isHost ? route(request) : new Refusal("not-host"));
}

/** Gives `route` this visitor's view of the match in the address. */
export function withMatch<Given extends unknown[]>(
  route: Route<[LiveView, ...Given]>,
): Route<Given> {
  return (request, ...given) => {
    const view = request.room.matches.view(request.player?.id ?? null, codeInPath(request));
    return view instanceof Refusal ? view : route(request, view, ...given);
  };
}

/** A route for one of the two players of the match in the address. */
export function seated(route: Route<[LiveView, Player]>): Handler<Env> {
  return signedIn(
    withMatch((request, view, player) =>
      view.seat === null ? new Refusal("not-seated") : route(request, view, player)
    ),
  );
}

export function askName(request: RequestContext): Response {
  return show(request, welcomeFor(request, "", localPath(request.path)));
}

export function welcomeFor(request: RequestContext, typed: string, next: string): Page {
  return asFirstPage(request, welcomePage(welcomeData(request, typed, next), request.language));
}

export function welcomeData(
  { room, isInRoom }: RequestContext,
  typed: string,
  next: string,
): Welcome {
  // A class may have begun while a password was being checked.
  const today = isInRoom ? room.classes.today : undefined;
  const names = today
    ? room.classes.pupilsOf(today.id).map(({ id }) => room.players.get(id).name)
    : [];
  return { typed, next, once: randomCode(16, room.random), today: today && { ...today, names } };
}

export function codeInPath(request: RequestContext): string {
  return parseCode(request.param("code"));
}

/** The person or bot whose id is in the address. */
export function playerInPath(request: RequestContext): Player | Refusal {
  const player = request.room.players.find(wholeNumber(request.param("id")) ?? 0);
  return player && player.kind !== "computer" ? player : new Refusal("no-such-player");
}
