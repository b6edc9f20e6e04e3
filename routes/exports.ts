import { Hono } from "hono";
import { snapshotOf } from "../store/snapshot.ts";
import { dateAndTime } from "../views/format.ts";
import { resultsHeader, resultsRows, standingsCsv } from "../views/host/csv.ts";
import { hostOnly } from "./kit/handlers.ts";
import { download } from "./kit/respond.ts";
import type { Env, Visit } from "./kit/visit.ts";

const CSV = "text/csv; charset=utf-8";
const MATCHES_PER_SLICE = 50;

export const exportRoutes = new Hono<Env>()
  .get("/host/results.csv", hostOnly(exportResults))
  .get("/host/standings.csv", hostOnly(exportStandings))
  .get("/host/backup", hostOnly(exportBackup));

function exportResults(visit: Visit): Response {
  const text = ReadableStream.from(results(visit)).pipeThrough(new TextEncoderStream());
  return download(fileName(visit, "results.csv"), CSV, text);
}

function exportStandings(visit: Visit): Response {
  const { arena, roster } = visit.room;
  const text = standingsCsv(arena.state?.standings ?? [], roster.get, visit.language);
  return download(fileName(visit, "standings.csv"), CSV, text);
}

async function exportBackup(visit: Visit): Promise<Response> {
  const file = await snapshotOf(visit.room.store.database);
  return download(fileName(visit, "backup.db"), "application/vnd.sqlite3", file);
}

function fileName({ room }: Visit, ending: string): string {
  return `armada-${dateAndTime(room.time.wall()).replace(/\W/g, "-")}-${ending}`;
}

/** A slice at a time, so that a year of results does not hold up the matches. */
async function* results({ room, language }: Visit): AsyncGenerator<string> {
  yield resultsHeader(language);
  let lines = room.store.results.after(0, MATCHES_PER_SLICE);
  while (lines.length > 0) {
    yield resultsRows(lines, room.roster.get, language);
    const { matchId } = lines.at(-1)!;
    lines = await room.thinker.run(
      "patient",
      () => room.store.results.after(matchId, MATCHES_PER_SLICE),
    );
  }
}
