import { type Handler, Hono } from "hono";
import type { Lesson } from "../../game/classes/school_class.ts";
import { Refusal } from "../../game/refusal.ts";
import { lessonPage } from "../../views/host/classes/lesson.ts";
import { byMatch, RESULTS_PER_PAGE, resultsPage } from "../../views/host/results.ts";
import type { Env, RequestContext } from "../http/context.ts";
import { readSwitch, wholeNumber } from "../http/fields.ts";
import { codeInPath, hostOnly, type Reply } from "../http/handlers.ts";
import { html, redirect, show } from "../http/respond.ts";
import { answersIn } from "./answers.ts";
import { checkEraseWord } from "./erase_word.ts";
import { chosenSet, gridIn } from "./progress.ts";

export const correctionRoutes = new Hono<Env>()
  .basePath("/host")
  .get("/results", hostOnly(showResults))
  .post("/matches/:code/void", hostOnly((request) => setVoid(request, true)))
  .post("/matches/:code/restore", hostOnly((request) => setVoid(request, false)))
  .get("/lessons/:id", withLesson(showLesson))
  .post("/lessons/:id/attendance", withLesson(setAttendance))
  .post("/lessons/:id/delete", withLesson(deleteLesson));

function showResults(request: RequestContext): Response {
  const { room: { record, classes, settings, players }, language } = request;
  const page = wholeNumber(request.query("page")) || 1;
  const lines = record.latestIn(
    settings.classId,
    RESULTS_PER_PAGE + 1,
    (page - 1) * RESULTS_PER_PAGE,
  );
  const data = { matches: byMatch(lines), page, playerOf: players.getForHost };
  return show(request, resultsPage(classes.today?.name, data, language));
}

function setVoid(request: RequestContext, voided: boolean): Reply {
  const { referrer, room: { corrections, record } } = request;
  const code = codeInPath(request);
  const refusal = corrections.setVoid(code, voided);
  if (refusal) return refusal;
  // A reload keeps its place in a long list, and so does an anchor where scripts are off.
  if (referrer?.startsWith("/host/")) {
    return request.isHtmx
      ? html(request, "", 200, { "hx-refresh": "true" })
      : redirect(request, `${referrer}#result-${code}`);
  }
  const { tournament } = record.ofMatch(code)[0]!;
  return redirect(request, tournament ? `/host/tournaments/${tournament}` : "/host/results");
}

function withLesson(route: (request: RequestContext, lesson: Lesson) => Reply): Handler<Env> {
  return hostOnly((request) => {
    const lesson = request.room.corrections.lesson(wholeNumber(request.param("id")) ?? 0);
    return lesson instanceof Refusal ? lesson : route(request, lesson);
  });
}

function showLesson(request: RequestContext, lesson: Lesson): Reply {
  const { room, language } = request;
  const schoolClass = room.classes.find(lesson.classId);
  if (schoolClass instanceof Refusal) return schoolClass;
  const set = chosenSet(request);
  if (set instanceof Refusal) return set;
  const page = wholeNumber(request.query("page")) || 1;
  const report = room.reports.ofLesson(lesson);
  return show(
    request,
    lessonPage({
      lesson,
      schoolClass,
      report,
      grid: gridIn(room, report, set),
      answers: answersIn(room, lesson),
      isOn: lesson.id === room.settings.current.lesson?.id,
      matches: byMatch(room.record.ofLesson(lesson)).slice((page - 1) * RESULTS_PER_PAGE),
      page,
      playerOf: room.players.getForHost,
    }, language),
  );
}

function setAttendance(request: RequestContext, lesson: Lesson): Reply {
  const present = readSwitch(request, "present");
  if (present instanceof Refusal) return present;
  const pupil = wholeNumber(request.field("pupil")) ?? 0;
  return request.room.corrections.setPresent(lesson, pupil, present) ??
    redirect(request, `/host/lessons/${lesson.id}`);
}

function deleteLesson(request: RequestContext, lesson: Lesson): Reply {
  return checkEraseWord(request) ?? request.room.corrections.deleteLesson(lesson) ??
    redirect(request, `/host/classes/${lesson.classId}/markbook`);
}
