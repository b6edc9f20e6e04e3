import type { MatchEvent } from "../../game/event.ts";
import type { Cell } from "../../game/grid.ts";
import type { Match } from "../../game/match.ts";
import { orderOf } from "../../game/plays/aim.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Seat } from "../../game/seat.ts";
import type { TurnCommand } from "./command.ts";

/** The events that a player means by a command on their turn. */
export function turnEvents(match: Match, seat: Seat, command: TurnCommand): MatchEvent[] | Refusal {
  const { turn, turnBegan, version } = match.position;
  const { aimedAt = version } = command;
  if (turn === seat && (aimedAt < turnBegan || aimedAt > version)) {
    return new Refusal("stale-turn", String(aimedAt));
  }
  switch (command.type) {
    case "fire":
      return [{ type: "shot", seat, cell: command.cell }];
    case "order":
      return [{ ...command.order, seat }];
    case "point":
      return pointing(match, seat, command.cells);
    case "fire-marked":
      return firingMarked(match, seat);
    case "arm":
      return [{ type: "arm", seat, weapon: command.weapon }];
  }
}

/** A weapon is aimed by one click, so that its reach can be seen, and fired by the next. */
function pointing(match: Match, seat: Seat, cells: readonly Cell[]): MatchEvent[] | Refusal {
  const { armed, marked } = match.viewFor(seat);
  if (!armed && !match.setup.rules.salvo) return [{ type: "volley", seat, cells }];
  if (armed && cells.every((cell) => marked.includes(cell))) return firingMarked(match, seat);
  return cells.map((cell) => ({ type: "mark", seat, cell, on: !marked.includes(cell) }));
}

function firingMarked(match: Match, seat: Seat): MatchEvent[] | Refusal {
  const order = orderOf(match.viewFor(seat));
  if (order) return [{ ...order, seat }];
  return new Refusal(match.position.turn === seat ? "nothing-marked" : "not-your-turn");
}
