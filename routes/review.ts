import { Hono } from "hono";
import type { LiveView } from "../game/live_view.ts";
import { Refusal } from "../game/refusal.ts";
import { bySeat } from "../game/seat.ts";
import { nameAt } from "../views/format.ts";
import { renderReplay } from "../views/review/replay.ts";
import { hidingRegions, reviewPage } from "../views/review/review.ts";
import { swapAll } from "./push/feed.ts";
import { wholeNumber } from "./http/fields.ts";
import { anyone, type Reply, withMatch } from "./http/handlers.ts";
import { html, show } from "./http/respond.ts";
import type { Env, RequestContext } from "./http/context.ts";

export const reviewRoutes = new Hono<Env>()
  .get("/matches/:code/review", anyone(withMatch(review)));

async function review(request: RequestContext, view: LiveView): Promise<Reply> {
  const { room, language } = request;
  const names = bySeat((seat) => nameAt({ ...view, language }, seat));
  const analysis = await room.reviews.of(view);
  if (analysis instanceof Refusal) return analysis;

  const move = Math.min(wholeNumber(request.query("move")) ?? 1, analysis?.plays.length ?? 0);
  const wantsHiding = analysis !== null && request.query("hiding") !== undefined;
  const hiding = wantsHiding ? await room.reviews.hiding(view) : undefined;
  const data = { view, names, move, hiding, language };
  if (!request.isHtmx || !analysis) return show(request, reviewPage(data, analysis));
  return html(
    request,
    swapAll(hiding ? hidingRegions(data) : { replay: renderReplay(data, analysis) }),
  );
}
