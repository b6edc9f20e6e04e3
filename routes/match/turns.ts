// Reads what a player does with a turn.
import { type Cell, isWithin, parseCell, splitCells } from "../../game/grid.ts";
import type { Order } from "../../game/plays/play.ts";
import { Refusal } from "../../game/refusal.ts";
import { boardSize, type Rules, WEAPONS } from "../../game/rules.ts";
import type { MatchView } from "../../game/view.ts";
import type { TurnCommand } from "../../live/matches/command.ts";
import { type Fields, optional, readChoice, readVersion } from "../http/fields.ts";

/** A whole turn at once: a shot, a volley or a weapon. */
export function readShot(fields: Fields, { setup }: MatchView): TurnCommand | Refusal {
  const order = readOrder(fields, setup.rules);
  if (order instanceof Refusal) return order;
  const aimedAt = readVersion(fields.field("version"));
  return aimedAt instanceof Refusal ? aimedAt : { type: "order", order, aimedAt };
}

/** One step of a turn that a page builds click by click. */
export function readAim(fields: Fields, { setup }: MatchView): TurnCommand | Refusal {
  const aimedAt = readVersion(fields.field("version"));
  if (aimedAt instanceof Refusal) return aimedAt;
  if (fields.field("do")) {
    const verb = readChoice(fields, "do", ["fire"]);
    return verb instanceof Refusal ? verb : { type: "fire-marked", aimedAt };
  }
  if (fields.field("weapon")) {
    const weapon = readChoice(fields, "weapon", [...WEAPONS, "none"]);
    if (weapon instanceof Refusal) return weapon;
    return { type: "arm", weapon: weapon === "none" ? null : weapon, aimedAt };
  }
  const cells = cellsIn(fields.field("cell"), setup.rules);
  if (cells instanceof Refusal) return cells;
  return cells.length > 0 ? { type: "point", cells, aimedAt } : new Refusal("bad-cell");
}

function readOrder(fields: Fields, rules: Rules): Order | Refusal {
  const weapon = optional(fields, "weapon", (form, name) => readChoice(form, name, WEAPONS));
  if (weapon instanceof Refusal) return weapon;
  if (!weapon && fields.field("cell") === "" && (rules.salvo || fields.field("cells") !== "")) {
    const cells = cellsIn(fields.field("cells"), rules);
    return cells instanceof Refusal ? cells : { type: "volley", cells };
  }
  const cell = cellIn(fields.field("cell"), rules);
  if (cell instanceof Refusal) return cell;
  return weapon ? { type: "weapon", weapon, cell } : { type: "shot", cell };
}

function cellIn(text: string, rules: Rules): Cell | Refusal {
  const cell = parseCell(text);
  const onBoard = cell !== undefined && isWithin(cell, boardSize(rules));
  return onBoard ? cell : new Refusal("bad-cell", text);
}

function cellsIn(text: string, rules: Rules): Cell[] | Refusal {
  const cells = splitCells(text).map((word) => cellIn(word, rules));
  return cells.find((cell) => cell instanceof Refusal) ?? cells as Cell[];
}
