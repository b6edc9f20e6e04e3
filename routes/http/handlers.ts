import type { Handler } from "hono";
import { parseCode } from "../../game/code.ts";
import type { Player } from "../../game/player.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Chair } from "../../live/matches/matches.ts";
import type { LiveMatch } from "../../live/matches/live_match.ts";
import { welcomePage } from "../../views/site/account.ts";
import { wholeNumber } from "./fields.ts";
import { refuse } from "./refuse.ts";
import { show } from "./respond.ts";
import { type Env, localPath, type RequestContext } from "./context.ts";

export type Answer = Response | Refusal | Promise<Response | Refusal>;

/** A route for anyone. Returning a refusal is all that it takes to say no. */
export function anyone(answer: (request: RequestContext) => Answer): Handler<Env> {
  return (context) => {
    const request = context.get("request");
    const settle = (result: Response | Refusal): Response =>
      result instanceof Refusal ? refuse(request, result) : result;
    const result = answer(request);
    return result instanceof Promise ? result.then(settle) : settle(result);
  };
}

/** A route for a player with a name. */
export function signedIn(
  answer: (request: RequestContext, player: Player) => Answer,
): Handler<Env> {
  return anyone((request) => {
    if (request.player) return answer(request, request.player);
    return request.isApi ? new Refusal("bad-token", request.token) : new Refusal("not-named");
  });
}

/** A page for a player with a name. Anyone else is asked for one, and then comes back. */
export function signedInPage(
  answer: (request: RequestContext, player: Player) => Answer,
): Handler<Env> {
  return anyone((request) => request.player ? answer(request, request.player) : askName(request));
}

export function askName(request: RequestContext): Response {
  return show(request, welcomePage("", localPath(request.url.pathname), request.language));
}

/** Gives `answer` the match named in the address. */
export function atTable<Given extends unknown[]>(
  answer: (request: RequestContext, table: LiveMatch, ...given: Given) => Answer,
): (request: RequestContext, ...given: Given) => Answer {
  return (request, ...given) => {
    const table = request.room.referee.find(parseCode(request.param("code")));
    return table instanceof Refusal ? table : answer(request, table, ...given);
  };
}

/** A route for one of the two players of the match in the address. */
export function seated(answer: (request: RequestContext, chair: Chair) => Answer): Handler<Env> {
  return signedIn(atTable((request, table, player) => {
    const chair = request.room.play.chairOf(player.id, table);
    return chair instanceof Refusal ? chair : answer(request, chair);
  }));
}

export function hostOnly(answer: (request: RequestContext) => Answer): Handler<Env> {
  return anyone((request) => request.isHost ? answer(request) : new Refusal("not-host"));
}

/** The person or bot whose id is in the address. */
export function playerInPath(request: RequestContext): Player | Refusal {
  const player = request.room.players.find(wholeNumber(request.param("id")) ?? 0);
  return player && player.kind !== "computer" ? player : new Refusal("no-such-player");
}
