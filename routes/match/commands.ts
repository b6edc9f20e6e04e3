// Reads what a player asks of a match, as it was clicked or typed.
import { cellOf, nameCell, parsePoints } from "../../game/axes.ts";
import type { DockMove } from "../../game/dock.ts";
import { type Cell, isWithin, parseCell, splitCells } from "../../game/grid.ts";
import { hasOpenTwin } from "../../game/plays/mix_up.ts";
import type { Order } from "../../game/plays/play.ts";
import { Refusal, type RefusalCode } from "../../game/refusal.ts";
import { type Rules, WEAPONS } from "../../game/rules.ts";
import { MOST_SEATS, other, type Seat } from "../../game/seat.ts";
import type { MatchView } from "../../game/view.ts";
import type { Command, TurnCommand } from "../../live/matches/command.ts";
import {
  type Fields,
  optional,
  readCell,
  readChoice,
  readSwitch,
  readVersion,
  wholeNumber,
} from "../http/fields.ts";

const VERBS = ["touch", "rotate", "clear", "last", "turn", "drag"] as const;

const arranging = (move: DockMove): Command => ({ type: "arrange", move });

export function readDock(form: Fields, { setup }: MatchView): Command | Refusal {
  if (form.field("select")) {
    const kind = readChoice(form, "select", setup.rules.classes.map(({ kind }) => kind));
    return kind instanceof Refusal ? kind : arranging({ type: "select", kind });
  }
  const verb = form.field("do") ? readChoice(form, "do", VERBS) : "touch";
  if (verb instanceof Refusal) return verb;
  if (verb === "rotate") return arranging({ type: verb });
  if (verb === "clear") return arranging({ type: "lay", layout: [] });
  if (verb === "last") return { type: "lay-last" };

  const cell = readCell(form);
  if (cell instanceof Refusal) return cell;
  if (verb !== "drag") return arranging({ type: verb, cell });
  const to = readCell(form, "to");
  return to instanceof Refusal ? to : arranging({ type: verb, from: cell, to });
}

export function readCoach(form: Fields): Command | Refusal {
  const on = readSwitch(form, "coach");
  return on instanceof Refusal ? on : { type: "coach", on };
}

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
  if (aimedAt instanceof Refusal) return aimedAt;
  const target = readTarget(fields);
  return target instanceof Refusal ? target : { type: "order", order, aimedAt, target };
}

function readTarget(fields: Fields): Seat | undefined | Refusal {
  return optional(fields, "target", (form, name) => {
    const seat = wholeNumber(form.field(name)) ?? MOST_SEATS;
    return seat < MOST_SEATS ? seat as Seat : new Refusal("bad-target", "nobody");
  });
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
  const target = readTarget(fields);
  return target instanceof Refusal ? target : { type: "point", cells, aimedAt, target };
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

const ABOUT_CELLS: readonly RefusalCode[] = [
  "off-board",
  "overlapping",
  "touching",
  "no-ship-there",
  "already-fired",
  "known-water",
  "nothing-in-reach",
];

/** A click sends `B7` whatever the axes, so that is understood wherever a click fires. */
function cellsIn(text: string, labelling: Rules): Cell[] | Refusal {
  const points = labelling.axes && parsePoints(text);
  const cells = points?.map((point) => cellOf(point, labelling)) ??
    splitCells(text).map((word) => lettered(word, labelling, text));
  return cells.find((cell) => cell instanceof Refusal) ?? cells as Cell[];
}

function cellIn(text: string, labelling: Rules): Cell | Refusal {
  const points = labelling.axes && parsePoints(text);
  return points?.length === 1 ? cellOf(points[0]!, labelling) : lettered(text, labelling, text);
}

function lettered(word: string, { axes, size, typing }: Rules, whole: string): Cell | Refusal {
  const cell = axes && typing ? undefined : parseCell(word);
  if (cell !== undefined && isWithin(cell, size)) return cell;
  return axes ? new Refusal("bad-point", whole) : new Refusal("bad-cell", word);
}

/** A refusal in the words of a match with axes. `typed` is the cell or cells that were sent. */
export function onAxes(refusal: Refusal, view: MatchView, typed: string): Refusal {
  const { setup: { rules }, position, seat } = view;
  if (!rules.axes || !ABOUT_CELLS.includes(refusal.code)) return refusal;
  const detail = refusal.detail.replaceAll("-", " – ")
    .replace(/\b[A-J](?:10|[1-9])\b/g, (name) => nameCell(parseCell(name)!, rules));
  const mayBeSwapped = parsePoints(typed) !== undefined && !position.melee &&
    hasOpenTwin(refusal, position.sides[other(seat!)].waters);
  return new Refusal(mayBeSwapped ? "swapped-point" : refusal.code, detail);
}
