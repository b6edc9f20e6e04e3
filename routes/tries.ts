import { nameCell } from "../game/axes.ts";
import { type Cell, parseCell } from "../game/grid.ts";
import { Refusal } from "../game/refusal.ts";
import type { Rules } from "../game/rules.ts";
import { refuseTarget, type Waters } from "../game/waters.ts";
import type { Page } from "../views/site/layout.ts";
import type { RequestContext } from "./http/context.ts";
import { readCell } from "./http/fields.ts";
import { refuse } from "./http/refuse.ts";

/** A try that is not kept comes in the address, as `?cell=B7`. */
export function readTry(request: RequestContext, waters: Waters): Cell | Refusal | undefined {
  const typed = request.query("cell");
  if (typed === undefined) return undefined;
  const cell = readCell({ field: () => typed });
  return cell instanceof Refusal ? cell : refuseTarget(waters, cell) ?? cell;
}

/** Refuses a try on the board where it was made, and names the cell as that board does. */
export function refuseTry(
  request: RequestContext,
  refusal: Refusal,
  rules: Rules,
  page: () => Page,
): Response {
  return refuse(request, inAxesOf(rules, refusal), () => ({ page: page(), path: request.path }));
}

function inAxesOf(rules: Rules, { code, detail }: Refusal): Refusal {
  if (code === "bad-cell") return new Refusal(rules.axes ? "bad-point" : code, detail);
  return new Refusal(code, nameCell(parseCell(detail)!, rules));
}
