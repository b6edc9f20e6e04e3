import type { Cell } from "../game/grid.ts";
import { Refusal } from "../game/refusal.ts";
import { refuseTarget, type Waters } from "../game/waters.ts";
import type { RequestContext } from "./http/context.ts";
import { readCell } from "./http/fields.ts";

/** A try that is not kept comes in the address, as `?cell=B7`. */
export function readTry(request: RequestContext, waters: Waters): Cell | Refusal | undefined {
  const typed = request.query("cell");
  if (typed === undefined) return undefined;
  const cell = readCell({ field: () => typed });
  return cell instanceof Refusal ? cell : refuseTarget(waters, cell) ?? cell;
}
