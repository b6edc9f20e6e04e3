import type { Handler } from "hono";
import { parseCode } from "../../game/code.ts";
import type { Player } from "../../game/player.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Chair } from "../../live/play.ts";
import type { Table } from "../../live/table.ts";
import { welcomePage } from "../../views/site/account.ts";
import { wholeNumber } from "./fields.ts";
import { refuse } from "./refuse.ts";
import { show } from "./respond.ts";
import { type Env, localPath, type Visit } from "./visit.ts";

export type Answer = Response | Refusal | Promise<Response | Refusal>;

/** A route for anyone. Returning a refusal is all that it takes to say no. */
export function open(answer: (visit: Visit) => Answer): Handler<Env> {
  return (context) => {
    const visit = context.get("visit");
    const settle = (result: Response | Refusal): Response =>
      result instanceof Refusal ? refuse(visit, result) : result;
    const result = answer(visit);
    return result instanceof Promise ? result.then(settle) : settle(result);
  };
}

/** A route for a player with a name. */
export function named(answer: (visit: Visit, player: Player) => Answer): Handler<Env> {
  return open((visit) => {
    if (visit.player) return answer(visit, visit.player);
    return visit.isApi ? new Refusal("bad-token", visit.token) : new Refusal("not-named");
  });
}

/** A page for a player with a name. Anyone else is asked for one, and then comes back. */
export function namedPage(answer: (visit: Visit, player: Player) => Answer): Handler<Env> {
  return open((visit) => visit.player ? answer(visit, visit.player) : askName(visit));
}

export function askName(visit: Visit): Response {
  return show(visit, welcomePage("", localPath(visit.url.pathname), visit.language));
}

/** Gives `answer` the match named in the address. */
export function atTable<Given extends unknown[]>(
  answer: (visit: Visit, table: Table, ...given: Given) => Answer,
): (visit: Visit, ...given: Given) => Answer {
  return (visit, ...given) => {
    const table = visit.room.referee.find(parseCode(visit.param("code")));
    return table instanceof Refusal ? table : answer(visit, table, ...given);
  };
}

/** A route for one of the two players of the match in the address. */
export function seated(answer: (visit: Visit, chair: Chair) => Answer): Handler<Env> {
  return named(atTable((visit, table, player) => {
    const chair = visit.room.play.chairOf(player.id, table);
    return chair instanceof Refusal ? chair : answer(visit, chair);
  }));
}

export function hostOnly(answer: (visit: Visit) => Answer): Handler<Env> {
  return open((visit) => visit.isHost ? answer(visit) : new Refusal("not-host"));
}

/** The person or bot whose id is in the address. */
export function playerInPath(visit: Visit): Player | Refusal {
  const player = visit.room.roster.find(wholeNumber(visit.param("id")) ?? 0);
  return player && player.kind !== "computer" ? player : new Refusal("no-such-player");
}
