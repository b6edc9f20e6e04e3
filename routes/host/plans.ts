import { type Handler, Hono } from "hono";
import { PLAN_NAMES, type PlanName, PLANS } from "../../game/plans.ts";
import { Refusal } from "../../game/refusal.ts";
import { planPage } from "../../views/plans/plans.ts";
import { mainRegion, type Page } from "../../views/site/layout.ts";
import type { Env, RequestContext, Viewer } from "../http/context.ts";
import { wholeNumber } from "../http/fields.ts";
import { hostOnly, type Reply } from "../http/handlers.ts";
import { show } from "../http/respond.ts";
import { channel, perform } from "../push/channel.ts";
import { type Feed, regionFeed, SLOWLY_MS } from "../push/feed.ts";
import { roomInUse } from "./classes.ts";

export const planRoutes = new Hono<Env>()
  .get("/host/plans", withPlan(showPlan))
  .get("/host/plans/:name", withPlan(showPlan))
  .get("/host/plans/:name/socket", withPlan(follow))
  .post("/host/plans/:name/steps/:number", withPlan(runStep));

const pathOf = (name: PlanName): string => `/host/plans/${name}`;

function withPlan(route: (request: RequestContext, name: PlanName) => Reply): Handler<Env> {
  return hostOnly((request) => {
    const asked = request.param("name") || PLAN_NAMES[0];
    const name = PLAN_NAMES.find((name) => name === asked);
    return name ? route(request, name) : new Refusal("no-such-page", request.path);
  });
}

function pageOf({ room, language }: Viewer, name: PlanName, address: string): Page {
  const { classes, deals, settings, steering, tournaments } = room;
  const { planStep } = settings.current;
  return planPage(name, {
    address,
    set: steering.practiceSet,
    current: planStep?.plan === name ? planStep.number : 0,
    warning: tournaments.running ? "leaveTournament" : deals.running ? "endMelees" : undefined,
    classes: classes.all().filter(({ archived }) => !archived),
    today: classes.today,
    roomInUse: roomInUse(room),
  }, language);
}

function feedOf({ viewer, shareableOrigin }: RequestContext, name: PlanName): Feed {
  const render = () => mainRegion(pageOf(viewer, name, shareableOrigin));
  return regionFeed(viewer.room, ["settings", "tournament", "classes", "lobby"], render, SLOWLY_MS);
}

function showPlan(request: RequestContext, name: PlanName): Response {
  return show(request, pageOf(request.viewer, name, request.shareableOrigin));
}

function follow(request: RequestContext, name: PlanName): Reply {
  return channel(request, pathOf(name), feedOf(request, name));
}

function runStep(request: RequestContext, name: PlanName): Reply {
  const number = wholeNumber(request.param("number")) ?? 0;
  if (!PLANS[name][number - 1]) return new Refusal("no-such-page", request.path);
  const run = () => request.room.steering.runStep(name, number);
  return perform(request, pathOf(name), () => feedOf(request, name), run);
}
