import { Hono } from "hono";
import type { SchoolClass } from "../../game/classes/school_class.ts";
import { Refusal } from "../../game/refusal.ts";
import type { ResultLine } from "../../game/result.ts";
import type { TournamentState } from "../../game/tournament.ts";
import type { Room } from "../../live/room.ts";
import { dateAndTime } from "../../views/format.ts";
import { markbookPage, markbookTable } from "../../views/host/classes/markbook.ts";
import {
  csvFile,
  csvRows,
  resultsHeader,
  resultsRows,
  standingsTable,
  type Value,
} from "../../views/host/csv.ts";
import { pastTournamentPage } from "../../views/host/past_tournament.ts";
import { xlsxFile, xlsxInSlices } from "../../views/host/xlsx.ts";
import type { Env, RequestContext } from "../http/context.ts";
import { wholeNumber } from "../http/fields.ts";
import { hostOnly, type Reply } from "../http/handlers.ts";
import { download, show } from "../http/respond.ts";
import { withClass } from "./classes.ts";

export const CSV = "text/csv; charset=utf-8";
export const XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
const MATCHES_PER_SLICE = 50;

export const exportRoutes = new Hono<Env>()
  .get("/host/results.xlsx", hostOnly(exportResultsXlsx))
  .get("/host/results.csv", hostOnly(exportResultsCsv))
  .get("/host/standings.xlsx", hostOnly(exportStandings("xlsx")))
  .get("/host/standings.csv", hostOnly(exportStandings("csv")))
  .get("/host/classes/:id/markbook", withClass(showMarkbook))
  .get("/host/classes/:id/markbook.xlsx", withClass(exportMarkbook("xlsx")))
  .get("/host/classes/:id/markbook.csv", withClass(exportMarkbook("csv")))
  .get("/host/tournaments/:id", hostOnly(showTournament))
  .get("/host/backup", hostOnly(exportBackup));

type Format = "xlsx" | "csv";

async function downloadTable(
  { language }: RequestContext,
  name: string,
  format: Format,
  table: readonly Value[][],
): Promise<Response> {
  return format === "csv"
    ? download(`${name}.csv`, CSV, csvFile(table, language))
    : download(`${name}.xlsx`, XLSX, await xlsxFile(table));
}

async function exportResultsXlsx(request: RequestContext): Promise<Response> {
  const slices = results(request);
  const file = xlsxInSlices((await slices.next()).value, slices);
  return download(fileName(request, "results.xlsx"), XLSX, ReadableStream.from(file));
}

function exportResultsCsv(request: RequestContext): Response {
  async function* lines(): AsyncGenerator<string> {
    yield csvFile([], request.language);
    for await (const rows of results(request)) yield csvRows(rows, request.language);
  }
  const text = ReadableStream.from(lines()).pipeThrough(new TextEncoderStream());
  return download(fileName(request, "results.csv"), CSV, text);
}

function tournamentAt({ record }: Room, id: string): TournamentState | Refusal {
  return record.tournament(wholeNumber(id) ?? 0) ?? new Refusal("no-such-tournament", id);
}

function exportStandings(format: Format): (request: RequestContext) => Reply | Promise<Reply> {
  return (request) => {
    const { room, language } = request;
    const id = request.query("tournament");
    const state = id === undefined ? room.tournaments.state : tournamentAt(room, id);
    if (state instanceof Refusal) return state;
    const table = standingsTable(state, room.players.getForHost, language);
    return downloadTable(request, fileName(request, "standings"), format, table);
  };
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

function exportMarkbook(
  format: Format,
): (request: RequestContext, schoolClass: SchoolClass) => Promise<Response> {
  return (request, schoolClass) => {
    const table = markbookTable(request.room.markbookOf(schoolClass), request.language);
    return downloadTable(request, classFileName(request, schoolClass, "markbook"), format, table);
  };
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
async function* results({ room, language }: RequestContext): AsyncGenerator<Value[][]> {
  const extras = room.record.oddities();
  const rowsFor = (lines: readonly ResultLine[]): Value[][] =>
    resultsRows(lines, extras, room.players.getForHost, language);
  let lines = room.record.after(0, MATCHES_PER_SLICE);
  yield [resultsHeader(extras, language), ...rowsFor(lines)];
  while (lines.length > 0) {
    const { matchId } = lines.at(-1)!;
    lines = await room.workQueue.run(
      "patient",
      () => room.record.after(matchId, MATCHES_PER_SLICE),
      "export",
    );
    yield rowsFor(lines);
  }
}
