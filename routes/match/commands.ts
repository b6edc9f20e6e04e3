import type { DockMove } from "../../game/dock.ts";
import { Refusal } from "../../game/refusal.ts";
import type { MatchView } from "../../game/view.ts";
import type { Command } from "../../live/matches/command.ts";
import { type Fields, readCell, readChoice, readSwitch } from "../http/fields.ts";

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
