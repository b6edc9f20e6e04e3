import { Hono } from "hono";
import type { LiveView } from "../game/live_view.ts";
import { Refusal } from "../game/refusal.ts";
import { costliestMove } from "../game/review.ts";
import { type BySeat, bySeat } from "../game/seat.ts";
import { nameAt } from "../views/format.ts";
import { withTellingNames } from "../views/match/page_data.ts";
import { renderRemark } from "../views/review/remark.ts";
import { renderReplay } from "../views/review/replay.ts";
import { retryPage } from "../views/review/retry.ts";
import { hidingRegions, reviewPage } from "../views/review/review.ts";
import { swapAll } from "./push/feed.ts";
import { wholeNumber } from "./http/fields.ts";
import { anyone, type Reply, withMatch } from "./http/handlers.ts";
import { html, show } from "./http/respond.ts";
import type { Env, RequestContext } from "./http/context.ts";
import { readTry, refuseTry } from "./tries.ts";

export const reviewRoutes = new Hono<Env>()
  .get("/matches/:code/review", anyone(withMatch(review)))
  .get("/matches/:code/review/shots/:number", anyone(withMatch(retry)))
  .get("/matches/:code/remark", anyone(withMatch(remark)));

async function review(request: RequestContext, view: LiveView): Promise<Reply> {
  const { room, language } = request;
  const analysis = await room.reviews.of(view, request.waiter);
  if (analysis instanceof Refusal) return analysis;

  const asked = wholeNumber(request.query("move"));
  const move = analysis
    ? Math.min(
      asked ?? costliestMove(analysis, view.setup.oneScreen ? null : view.seat),
      analysis.plays.length,
    )
    : 0;
  const wantsHiding = analysis !== null && request.query("hiding") !== undefined;
  const hiding = wantsHiding ? await room.reviews.hiding(view, request.waiter) : undefined;
  if (hiding instanceof Refusal) return hiding;
  const shown = withTellingNames(view);
  const data = { view: shown, names: namesIn(request, shown), move, hiding, language };
  if (!request.isHtmx || !analysis) {
    return show(request, reviewPage(data, analysis, await room.memories.remarkFor(view)));
  }
  return html(
    request,
    swapAll(hiding ? hidingRegions(data) : { replay: renderReplay(data, analysis) }),
  );
}

async function retry(request: RequestContext, view: LiveView): Promise<Reply> {
  const analysis = await request.room.reviews.of(view, request.waiter);
  if (analysis instanceof Refusal) return analysis;
  const index = (wholeNumber(request.param("number")) ?? 0) - 1;
  const shot = analysis?.shots[index];
  if (!analysis || !shot) return new Refusal("no-such-page", request.path);
  const chosen = readTry(request, shot.before);
  const data = { view, names: namesIn(request, view), index, language: request.language };
  return chosen instanceof Refusal
    ? refuseTry(request, chosen, view.setup.rules, () => retryPage(data, analysis))
    : show(request, retryPage({ ...data, chosen }, analysis));
}

async function remark(request: RequestContext, view: LiveView): Promise<Reply> {
  const noticed = await request.room.memories.remarkFor(view);
  return html(request, noticed ? renderRemark(noticed, request.language) : "");
}

function namesIn({ language }: RequestContext, view: LiveView): BySeat<string> {
  return bySeat((seat) => nameAt({ ...view, language }, seat), view.players.length);
}
