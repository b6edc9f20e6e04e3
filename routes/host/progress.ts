import { Hono } from "hono";
import type { SchoolClass } from "../../game/classes/school_class.ts";
import { parseSet } from "../../game/practice/exercise.ts";
import { LADDER } from "../../game/practice/stages.ts";
import { type Grid, gridOf } from "../../game/progress/grid.ts";
import type { Period, Report } from "../../game/progress/work.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import type { Room } from "../../live/room.ts";
import { csvFile } from "../../views/host/csv.ts";
import { xlsxFile } from "../../views/host/xlsx.ts";
import type { Language } from "../../views/language.ts";
import { type LiveData, liveRegions, progressPage } from "../../views/progress/live.ts";
import { reportTable, termTable } from "../../views/progress/measures.ts";
import { termPage } from "../../views/progress/reports.ts";
import { onWallRegion } from "../../views/progress/wall.ts";
import { hardestRegion } from "../../views/questions/answers.ts";
import type { Regions } from "../../views/template.ts";
import type { Env, RequestContext } from "../http/context.ts";
import { optional, readSwitch, wholeNumber } from "../http/fields.ts";
import { anyone, hostOnly, type Reply } from "../http/handlers.ts";
import { download, show } from "../http/respond.ts";
import { channel } from "../push/channel.ts";
import { answersIn } from "./answers.ts";
import { button, stay } from "./button.ts";
import { withClass } from "./classes.ts";
import { pupilsFeed, rollOf } from "./console_feed.ts";
import { askHostToSignIn } from "./enter.ts";
import { classFileName, CSV, fileName, XLSX } from "./exports.ts";

const LIVE = "/host/progress";

/** The live view's panels, above the pupils. Each is hidden while it has nothing to say. */
const PANELS: readonly ((room: Room, language: Language) => Regions)[] = [
  ({ wallPosition }, language) => onWallRegion(wallPosition.chosen, language),
  (room, language) => hardestRegion(answersIn(room, room.settings.current.lesson), language),
];

export const progressRoutes = new Hono<Env>()
  .get(LIVE, anyone(showLive))
  .get(`${LIVE}/socket`, hostOnly(followLive))
  .get(`${LIVE}.csv`, hostOnly(exportLesson))
  .post(`${LIVE}/wall`, button(putOnWall, stay))
  .post(`${LIVE}/wall/clear`, button(({ room }) => room.wallPosition.takeDown(), stay))
  .get("/host/classes/:id/progress", withClass(showTerm))
  .get("/host/classes/:id/progress.csv", withClass(exportTermCsv))
  .get("/host/classes/:id/progress.xlsx", withClass(exportTermXlsx));

/** The set in the address, if there is one. */
export function chosenSet(request: RequestContext): string | undefined | Refusal {
  const typed = request.query("set");
  return typed ? parseSet(typed) : undefined;
}

export function gridIn({ reports, steering }: Room, period: Period, set: string | undefined): Grid {
  return gridOf(reports.triesIn(period), set, steering.practiceSet);
}

function liveData(room: Room, set: string | undefined, language: Language): LiveData {
  const report = room.reports.today();
  return {
    today: room.classes.today,
    report,
    grid: gridIn(room, report, set),
    roll: new Map(rollOf(room).map((attendee) => [attendee.player.id, attendee])),
    onWall: room.wallPosition.chosen,
    panels: Object.assign({}, ...PANELS.map((panel) => panel(room, language))),
  };
}

function showLive(request: RequestContext): Reply {
  if (!request.isHost) return askHostToSignIn(request);
  const { room, language } = request;
  const set = chosenSet(request);
  if (set instanceof Refusal) return set;
  const socket = `${LIVE}/socket${set ? `?set=${set}` : ""}`;
  return show(request, progressPage(liveData(room, set, language), socket, language));
}

function followLive(request: RequestContext): Reply {
  const { room, language } = request;
  const set = chosenSet(request);
  if (set instanceof Refusal) return set;
  const render = (): Regions => liveRegions(liveData(room, set, language), language);
  return channel(request, LIVE, pupilsFeed(room, ["lobby", "settings", "classes"], render));
}

async function putOnWall(request: RequestContext): Promise<MaybeRefusal> {
  const { practice, wallPosition } = request.room;
  const set = parseSet(request.field("set"));
  if (set instanceof Refusal) return set;
  const number = wholeNumber(request.field("number")) ?? 0;
  if (!LADDER[number - 1]) return new Refusal("bad-field", `number (1–${LADDER.length})`);
  const revealed = optional(request, "reveal", readSwitch) ?? false;
  if (revealed instanceof Refusal) return revealed;
  const exercise = await practice.exercise(set, number, request.waiter);
  if (exercise instanceof Refusal) return exercise;
  wallPosition.putUp(exercise, revealed);
}

/** With no class on there is no list, so it has those who are signed in. */
function reportAsked(request: RequestContext): Report | Refusal {
  const { reports, corrections, settings } = request.room;
  const id = request.query("lesson");
  const lesson = id ? corrections.lesson(wholeNumber(id) ?? 0) : settings.current.lesson;
  if (lesson instanceof Refusal) return lesson;
  return lesson ? reports.ofLesson(lesson) : reports.today();
}

function exportLesson(request: RequestContext): Reply {
  const report = reportAsked(request);
  if (report instanceof Refusal) return report;
  const text = csvFile(reportTable([report], request.language), request.language);
  return download(fileName(request, "progress.csv"), CSV, text);
}

function showTerm(request: RequestContext, schoolClass: SchoolClass): Reply {
  const term = request.room.reports.ofTerm(schoolClass);
  const { lessons } = term;
  const [from, to] = ["from", "to"].map((name, end) => {
    const id = request.query(name);
    return id ? lessons.find(({ lesson }) => lesson.id === wholeNumber(id)) : lessons.at(-end);
  });
  if (lessons.length > 1 && (!from || !to)) return new Refusal("no-such-lesson");
  const compared = lessons.length > 1 ? [from!, to!] : lessons;
  return show(request, termPage(term, compared, request.language));
}

function exportTermCsv(request: RequestContext, schoolClass: SchoolClass): Response {
  const { room, language } = request;
  const text = csvFile(termTable(room.reports.ofTerm(schoolClass), language), language);
  return download(classFileName(request, schoolClass, "progress.csv"), CSV, text);
}

async function exportTermXlsx(
  request: RequestContext,
  schoolClass: SchoolClass,
): Promise<Response> {
  const file = await xlsxFile(
    termTable(request.room.reports.ofTerm(schoolClass), request.language),
  );
  return download(classFileName(request, schoolClass, "progress.xlsx"), XLSX, file);
}
