import { Hono } from "hono";
import { Refusal } from "../game/refusal.ts";
import { bySeat } from "../game/seat.ts";
import type { LiveMatch } from "../live/matches/live_match.ts";
import { nameOf } from "../views/format.ts";
import { renderReplay } from "../views/review/replay.ts";
import { hidingRegions, reviewPage } from "../views/review/review.ts";
import { swapAll } from "./push/feed.ts";
import { wholeNumber } from "./http/fields.ts";
import { anyone, atTable } from "./http/handlers.ts";
import { html, show } from "./http/respond.ts";
import type { Env, RequestContext } from "./http/context.ts";

export const reviewRoutes = new Hono<Env>()
  .get("/matches/:code/review", anyone(atTable(review)));

async function review(request: RequestContext, { match }: LiveMatch): Promise<Response | Refusal> {
  const { room, language } = request;
  const view = match.viewFor(match.seatOf(request.player?.id ?? null));
  const { sides, shots } = view.position;
  const names = bySeat((seat) => {
    const { player } = sides[seat];
    return player ? nameOf(room.players.get(player.id), language) : "";
  });
  const analysis = await room.reviews.of(view);
  if (analysis instanceof Refusal) return analysis;

  const move = Math.min(wholeNumber(request.query("move")) ?? 1, shots.length);
  const wantsHiding = analysis !== null && request.query("hiding") !== undefined;
  const hiding = wantsHiding ? await room.reviews.hiding(view) : undefined;
  const data = { view, names, move, hiding, language };
  if (!request.isHtmx || !analysis) return show(request, reviewPage(data, analysis));
  return html(
    request,
    swapAll(hiding ? hidingRegions(data) : { replay: renderReplay(data, analysis) }),
  );
}
