// What the ways into a match share: the redirect to it, and the memory of the rules last chosen.
import { Refusal } from "../game/refusal.ts";
import { RULE_SETS, type Rules } from "../game/rules.ts";
import type { RequestContext } from "./http/context.ts";
import { preferenceCookie } from "./http/cookies.ts";
import type { Reply } from "./http/handlers.ts";
import { redirect } from "./http/respond.ts";
import { readRuleSet } from "./http/terms.ts";

export function enter(request: RequestContext, code: string | Refusal): Reply {
  if (code instanceof Refusal) return code;
  return redirect(request, `/matches/${code}`, remembering(request));
}

/** It only fills in forms: a request that names no rules still means `sea`. */
export function chosenRules({ cookies }: RequestContext): Rules {
  const chosen = cookies.preference("rules");
  return Object.values(RULE_SETS).find(({ name }) => name === chosen) ?? RULE_SETS.sea;
}

/** The header that remembers the rule set of this form, if it names one. */
export function remembering(request: RequestContext): Record<string, string> | undefined {
  const rules = readRuleSet(request);
  if (request.field("rules") === "" || rules instanceof Refusal) return undefined;
  return preferenceCookie("rules", rules.name);
}
