import { Hono } from "hono";
import { dateAndTime } from "../../views/format.ts";
import { resultsHeader, resultsRows, standingsCsv } from "../../views/host/csv.ts";
import { hostOnly } from "../http/handlers.ts";
import { download } from "../http/respond.ts";
import type { Env, RequestContext } from "../http/context.ts";

const CSV = "text/csv; charset=utf-8";
const MATCHES_PER_SLICE = 50;

export const exportRoutes = new Hono<Env>()
  .get("/host/results.csv", hostOnly(exportResults))
  .get("/host/standings.csv", hostOnly(exportStandings))
  .get("/host/backup", hostOnly(exportBackup));

function exportResults(request: RequestContext): Response {
  const text = ReadableStream.from(results(request)).pipeThrough(new TextEncoderStream());
  return download(fileName(request, "results.csv"), CSV, text);
}

function exportStandings(request: RequestContext): Response {
  const { tournaments, players } = request.room;
  const text = standingsCsv(tournaments.state?.standings ?? [], players.get, request.language);
  return download(fileName(request, "standings.csv"), CSV, text);
}

async function exportBackup(request: RequestContext): Promise<Response> {
  const file = await request.room.backUp();
  return download(fileName(request, "backup.db"), "application/vnd.sqlite3", file);
}

function fileName({ room }: RequestContext, ending: string): string {
  return `armada-${dateAndTime(room.time.wall()).replace(/\W/g, "-")}-${ending}`;
}

/** A slice at a time, so that a year of results does not hold up the matches. */
async function* results({ room, language }: RequestContext): AsyncGenerator<string> {
  yield resultsHeader(language);
  let lines = room.results.after(0, MATCHES_PER_SLICE);
  while (lines.length > 0) {
    yield resultsRows(lines, room.players.get, language);
    const { matchId } = lines.at(-1)!;
    lines = await room.workQueue.run(
      "patient",
      () => room.results.after(matchId, MATCHES_PER_SLICE),
    );
  }
}
