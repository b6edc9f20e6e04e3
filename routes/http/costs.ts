import type { Rate } from "../../live/runtime/limits.ts";
import type { RequestContext } from "./context.ts";

/** What begins or ends a match, or changes the field, and so draws every lobby again. */
const OFFERS =
  /^\/(matches|challenges|lobby\/(quick|join)|tournament\/\w+|matches\/[^/]+\/(join|cancel|decline|rematch|next-level))$/;

/** Posts that cost more than a shot. */
const COSTLY: readonly (readonly [RegExp, Rate])[] = [
  [OFFERS, "offersPerPlayer"],
  [/^\/matches\/[^/]+\/fleet$/, "fleetsPerPlayer"],
  [/^\/account\//, "namesPerPlayer"],
  [/^\/(preferences|practice.*|bots\/editor(\/\w+)?)$/, "savesPerPlayer"],
];

/** The allowances that a request draws on, beside the general one. */
export function ratesFor(request: RequestContext): Rate[] {
  const { method, path, player, isApi } = request;
  if (method !== "POST") {
    return isApi && path !== "/api/v1/tournament"
      ? []
      : [player ? "pagesPerPlayer" : "pagesPerAddress"];
  }
  if (!player) return [];
  const action = path.replace(/^\/api\/v1/, "");
  const rate = COSTLY.find(([paths]) => paths.test(action))?.[1];
  if (rate !== "offersPerPlayer") return rate ? [rate] : [];
  // Finding out whether a fleet of one's own fits its board is a search.
  const ownRules = isApi
    ? /"(size|ships|touching)"/.test(request.body)
    : request.field("ships") + request.field("size") !== "";
  return [isApi ? "offersPerBot" : rate, ...ownRules ? ["ownRulesPerPlayer" as const] : []];
}
