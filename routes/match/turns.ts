// Reads what a player does with a turn.
import type { Order } from "../../game/plays/play.ts";
import { Refusal } from "../../game/refusal.ts";
import { type Rules, WEAPONS } from "../../game/rules.ts";
import type { MatchView } from "../../game/view.ts";
import type { TurnCommand } from "../../live/matches/command.ts";
import { type Fields, optional, readChoice, readVersion } from "../http/fields.ts";
import { cellIn, cellsIn } from "./cells.ts";

/** A whole turn at once: a shot, a volley or a weapon. */
export function readShot(fields: Fields, { setup }: MatchView): TurnCommand | Refusal {
  return readWholeTurn(fields, setup.rules);
}

/** Axes are for pages: a bot writes B7 in every match, and is answered in the same way. */
export function readBotShot(fields: Fields, { setup }: MatchView): TurnCommand | Refusal {
  return readWholeTurn(fields, { ...setup.rules, axes: undefined });
}

function readWholeTurn(fields: Fields, rules: Rules): TurnCommand | Refusal {
  const order = readOrder(fields, rules);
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
  if (cells.length === 0) return new Refusal(setup.rules.axes ? "bad-point" : "bad-cell");
  return { type: "point", cells, aimedAt };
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
