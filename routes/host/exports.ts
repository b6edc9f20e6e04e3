import { Hono } from "hono";
import type { SchoolClass } from "../../game/classes/school_class.ts";
import { Refusal } from "../../game/refusal.ts";
import type { TournamentState } from "../../game/tournament.ts";
import type { Room } from "../../live/room.ts";
import { dateAndTime } from "../../views/format.ts";
import { markbookPage, markbookTable } from "../../views/host/classes/markbook.ts";
import { csvFile, resultsHeader, resultsRows, standingsCsv } from "../../views/host/csv.ts";
import { pastTournamentPage } from "../../views/host/past_tournament.ts";
import { xlsxFile } from "../../views/host/xlsx.ts";
import type { Env, RequestContext } from "../http/context.ts";
import { wholeNumber } from "../http/fields.ts";
import { hostOnly, type Reply } from "../http/handlers.ts";
import { download, show } from "../http/respond.ts";
import { withClass } from "./classes.ts";

export const CSV = "text/csv; charset=utf-8";
export const XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
const MATCHES_PER_SLICE = 50;

export const exportRoutes = new Hono<Env>()
  .get("/host/results.csv", hostOnly(exportResults))
  .get("/host/standings.csv", hostOnly(exportStandings))
  .get("/host/classes/:id/markbook", withClass(showMarkbook))
  .get("/host/classes/:id/markbook.csv", withClass(exportMarkbookCsv))
  .get("/host/classes/:id/markbook.xlsx", withClass(exportMarkbookXlsx))
  .get("/host/tournaments/:id", hostOnly(showTournament))
  .get("/host/backup", hostOnly(exportBackup));

function exportResults(request: RequestContext): Response {
  const text = ReadableStream.from(results(request)).pipeThrough(new TextEncoderStream());
  return download(fileName(request, "results.csv"), CSV, text);
}

function tournamentAt({ record }: Room, id: string): TournamentState | Refusal {
  return record.tournament(wholeNumber(id) ?? 0) ?? new Refusal("no-such-tournament", id);
}

function exportStandings(request: RequestContext): Reply {
  const { room, language } = request;
  const id = request.query("tournament");
  const state = id === undefined ? room.tournaments.state : tournamentAt(room, id);
  if (state instanceof Refusal) return state;
  const text = standingsCsv(state, room.players.getForHost, language);
  return download(fileName(request, "standings.csv"), CSV, text);
}

function showTournament(request: RequestContext): Reply {
  const { room, language } = request;
  const state = tournamentAt(room, request.param("id"));
  if (state instanceof Refusal) return state;
  return show(
    request,
    pastTournamentPage({
      state,
      awards: room.awards.of(state),
      isOnShow: state.tournament.id === room.tournaments.state?.tournament.id,
      page: wholeNumber(request.query("page")) || 1,
      playerOf: room.players.getForHost,
    }, language),
  );
}

function showMarkbook(request: RequestContext, schoolClass: SchoolClass): Response {
  return show(request, markbookPage(request.room.markbookOf(schoolClass), request.language));
}

function exportMarkbookCsv(request: RequestContext, schoolClass: SchoolClass): Response {
  const table = markbookTable(request.room.markbookOf(schoolClass), request.language);
  const name = classFileName(request, schoolClass, "markbook.csv");
  return download(name, CSV, csvFile(table, request.language));
}

async function exportMarkbookXlsx(
  request: RequestContext,
  schoolClass: SchoolClass,
): Promise<Response> {
  const table = markbookTable(request.room.markbookOf(schoolClass), request.language);
  return download(
    classFileName(request, schoolClass, "markbook.xlsx"),
    XLSX,
    await xlsxFile(table),
  );
}

/** The name goes into a header, so only its plain letters and digits are kept. */
export function classFileName(
  request: RequestContext,
  { name }: SchoolClass,
  ending: string,
): string {
  return fileName(request, `${name.replace(/\W+/g, "-")}-${ending}`);
}

async function exportBackup(request: RequestContext): Promise<Response> {
  const file = await request.room.downloadBackup();
  return download(fileName(request, "backup.db"), "application/vnd.sqlite3", file);
}

export function fileName({ room }: RequestContext, ending: string): string {
  return `armada-${dateAndTime(room.time.wall()).replace(/\W/g, "-")}-${ending}`;
}

/** A slice at a time, so that a year of results does not hold up the matches. */
async function* results({ room, language }: RequestContext): AsyncGenerator<string> {
  const extras = room.record.oddities();
  yield resultsHeader(extras, language);
  let lines = room.record.after(0, MATCHES_PER_SLICE);
  while (lines.length > 0) {
    yield resultsRows(lines, extras, room.players.getForHost, language);
    const { matchId } = lines.at(-1)!;
    lines = await room.workQueue.run(
      "patient",
      () => room.record.after(matchId, MATCHES_PER_SLICE),
      "export",
    );
  }
}
