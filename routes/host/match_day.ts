import { Hono } from "hono";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import { DEFAULT_CLOCK, type Rules } from "../../game/rules.ts";
import type { Terms } from "../../game/setup.ts";
import { FIELDS } from "../../game/tournament.ts";
import { PLAYOFF_SIZES } from "../../game/tournaments/playoff.ts";
import { cutPage } from "../../views/host/contest.ts";
import { readBell } from "../http/bell.ts";
import type { Env, RequestContext } from "../http/context.ts";
import { type Fields, optional, readChoice, readSwitch, wholeNumber } from "../http/fields.ts";
import { codeInPath, hostOnly, type Reply } from "../http/handlers.ts";
import { refuse } from "../http/refuse.ts";
import { redirect } from "../http/respond.ts";
import { readTerms } from "../http/terms.ts";
import { command } from "./console_feed.ts";

export const matchDayRoutes = new Hono<Env>()
  .post("/host/tournament", command(startTournament))
  .post("/host/tournament/bell", command(moveBell))
  .post("/host/tournament/end", command(({ room }) => room.tournaments.ringBell()))
  .post("/host/playoff", hostOnly(startPlayoff))
  .post("/host/playoff/cancel", command(({ room }) => room.playoffs.callOff()))
  .post("/host/playoff/replay", hostOnly(replay))
  .post(
    "/host/matches/:code/feature",
    command((request) => request.room.wall.pick(codeInPath(request))),
  )
  .post("/host/wall/clear", command(({ room }) => room.wall.pick(null)));

function readClockedTerms(fields: Fields, usualClock: number, usualRules?: Rules): Terms | Refusal {
  const terms = readTerms(fields, usualClock, usualRules);
  return terms instanceof Refusal || terms.clock > 0 ? terms : new Refusal("clock-required");
}

function startTournament(request: RequestContext): MaybeRefusal {
  const { steering, tournaments } = request.room;
  const terms = readClockedTerms(request, request.room.questionSets.clockOr(DEFAULT_CLOCK));
  if (terms instanceof Refusal) return terms;
  const field = request.field("field") ? readChoice(request, "field", FIELDS) : "people";
  if (field instanceof Refusal) return field;
  const everyone = optional(request, "everyone", readSwitch) ?? false;
  if (everyone instanceof Refusal) return everyone;
  const bellAt = readBell(request, tournaments.now);
  return bellAt instanceof Refusal
    ? bellAt
    : steering.startTournament({ ...terms, field, everyone }, bellAt);
}

function moveBell(request: RequestContext): MaybeRefusal {
  const { tournaments } = request.room;
  const bellAt = readBell(request, tournaments.now, tournaments.running?.tournament.bellAt);
  return bellAt instanceof Refusal ? bellAt : tournaments.moveBell(bellAt);
}

/** Under the tournament's own rules and clock, unless others are named. */
function startPlayoff(request: RequestContext): Reply {
  const { tournaments, playoffs, players } = request.room;
  const size = readChoice(request, "size", PLAYOFF_SIZES.map(String));
  if (size instanceof Refusal) return size;
  const tournament = tournaments.state?.tournament;
  if (!tournament) return new Refusal("no-tournament");
  // In this form `size` is the play-off's, and not a board's.
  const fields = { field: (name: string): string => name === "size" ? "" : request.field(name) };
  const terms = readClockedTerms(fields, tournament.clock, tournament.rules);
  if (terms instanceof Refusal) return terms;
  const form = new URLSearchParams(request.body);
  const chosen = form.getAll("through").flatMap((ids) => ids.split(/[\s,]+/)).map(Number);
  const refusal = playoffs.start(Number(size), terms, chosen);
  if (refusal?.code !== "tie-at-cut") return refusal ?? redirect(request, "/host");
  form.delete("through");
  const level = playoffs.cutAt(Number(size)).level.map(players.get);
  const page = cutPage(level, Number(refusal.detail), [...form], request.language);
  return refuse(request, refusal, () => ({ page, path: "/host" }));
}

function replay(request: RequestContext): Reply {
  const { playoffs, tournaments } = request.room;
  return playoffs.replay(wholeNumber(request.field("tie")) ?? 0) ??
    redirect(
      request,
      request.referrer === "/host"
        ? "/host"
        : `/host/tournaments/${tournaments.state!.tournament.id}`,
    );
}
