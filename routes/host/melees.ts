import { Hono } from "hono";
import { LEVEL_NAMES } from "../../game/ai/levels.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import type { Env, RequestContext } from "../http/context.ts";
import { readChoice } from "../http/fields.ts";
import { readMeleeOffer, readSeats } from "../http/terms.ts";
import { command } from "./console_feed.ts";

const USUAL_SEATS = "4";
/** About as strong as a pupil who has played a little. */
const USUAL_LEVEL = "gunner";

export const hostMeleeRoutes = new Hono<Env>()
  .post("/host/melees", command(deal))
  .post("/host/melees/bell", command(({ room }) => room.deals.ringBell()))
  .post("/host/melees/clear", command(({ room }) => room.deals.putAway()));

function deal(request: RequestContext): MaybeRefusal {
  const seats = request.field("seats") || USUAL_SEATS;
  const table = readSeats({ field: (name) => name === "seats" ? seats : request.field(name) });
  if (table === null) return new Refusal("too-few-seated", seats);
  if (table instanceof Refusal) return table;
  const offer = readMeleeOffer(request, request.room);
  if (offer instanceof Refusal) return offer;
  // With no clock, one pupil who walks away holds up a whole table.
  if (offer.terms.clock === 0) return new Refusal("clock-required");
  const level = request.field("level") ? readChoice(request, "level", LEVEL_NAMES) : USUAL_LEVEL;
  return level instanceof Refusal
    ? level
    : request.room.steering.dealMelees(offer.terms, table, level);
}
