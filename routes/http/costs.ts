import type { MiddlewareHandler } from "hono";
import { Refusal } from "../../game/refusal.ts";
import type { Rate } from "../../live/runtime/limits.ts";
import { jsonFields } from "../api/body.ts";
import type { Env, RequestContext } from "./context.ts";
import { refuse } from "./refuse.ts";

/** Put before a route that costs more than a shot: a player's request draws on these allowances. */
export function costs(
  ratesFor: Rate | ((request: RequestContext) => Rate[]),
): MiddlewareHandler<Env> {
  return async (hono, next) => {
    const request = hono.get("request");
    const { player, room: { limits } } = request;
    const rates = typeof ratesFor === "string" ? [ratesFor] : ratesFor(request);
    const spent = player !== null && rates.some((rate) => !limits.allows(rate, player.id));
    return spent ? refuse(request, new Refusal("too-fast")) : await next();
  };
}

/** What begins or ends a match, or changes the field, and so draws every lobby again. */
export const costsAnOffer = costs((request) => {
  const offer = request.isApi ? "offersPerBot" : "offersPerPlayer";
  const fields = request.isApi ? jsonFields(request.body) : request;
  // Finding out whether a fleet of one's own fits its board is a search.
  const ownRules = !(fields instanceof Refusal) &&
    ["ships", "size", "touching"].some((name) => fields.field(name) !== "");
  return ownRules ? [offer, "ownRulesPerPlayer"] : [offer];
});
