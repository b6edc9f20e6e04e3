import { Hono } from "hono";
import { Refusal } from "../game/refusal.ts";
import { bySeat } from "../game/seat.ts";
import type { Table } from "../live/table.ts";
import { nameOf } from "../views/format.ts";
import { renderReplay } from "../views/review/replay.ts";
import { hidingRegions, reviewPage } from "../views/review/review.ts";
import { swapAll } from "./kit/feed.ts";
import { wholeNumber } from "./kit/fields.ts";
import { atTable, open } from "./kit/handlers.ts";
import { html, show } from "./kit/respond.ts";
import type { Env, Visit } from "./kit/visit.ts";

export const reviewRoutes = new Hono<Env>()
  .get("/matches/:code/review", open(atTable(review)));

async function review(visit: Visit, { match }: Table): Promise<Response | Refusal> {
  const { room, language } = visit;
  const view = match.viewFor(match.seatOf(visit.player?.id ?? null));
  const { sides, shots } = view.position;
  const names = bySeat((seat) => {
    const { player } = sides[seat];
    return player ? nameOf(room.roster.get(player.id), language) : "";
  });
  const analysis = await room.reviews.of(view);
  if (analysis instanceof Refusal) return analysis;

  const move = Math.min(wholeNumber(visit.query("move")) ?? 1, shots.length);
  const wantsHiding = analysis !== null && visit.query("hiding") !== undefined;
  const hiding = wantsHiding ? await room.reviews.hiding(view) : undefined;
  const scene = { view, names, move, hiding, language };
  if (!visit.isHtmx || !analysis) return show(visit, reviewPage(scene, analysis));
  return html(
    visit,
    swapAll(hiding ? hidingRegions(scene) : { replay: renderReplay(scene, analysis) }),
  );
}
