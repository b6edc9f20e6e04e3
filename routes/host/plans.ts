import { Hono } from "hono";
import { randomCode } from "../../game/code.ts";
import { seededRandom } from "../../game/random.ts";
import { Refusal } from "../../game/refusal.ts";
import { PLAN_NAMES, planPage } from "../../views/plans/plans.ts";
import type { Env, RequestContext } from "../http/context.ts";
import { hostOnly, type Reply } from "../http/handlers.ts";
import { show } from "../http/respond.ts";

export const planRoutes = new Hono<Env>()
  .get("/host/plans", hostOnly(showPlan))
  .get("/host/plans/:name", hostOnly(showPlan));

function showPlan(request: RequestContext): Reply {
  const asked = request.param("name") || PLAN_NAMES[0];
  const name = PLAN_NAMES.find((name) => name === asked);
  if (!name) return new Refusal("no-such-page", request.path);
  // Each class has positions of its own, and a plan that is printed again names the same ones.
  const set = randomCode(4, seededRandom(request.room.settings.classId ?? 0));
  return show(request, planPage(name, { address: request.shareableOrigin, set }, request.language));
}
