import { Hono } from "hono";
import type { Lesson } from "../../game/classes/school_class.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import type { Room } from "../../live/room.ts";
import { dateAndTime } from "../../views/format.ts";
import { type AnswersData, answersPage } from "../../views/questions/answers.ts";
import type { Page } from "../../views/site/layout.ts";
import type { Env, RequestContext } from "../http/context.ts";
import { optional, readSwitch, wholeNumber } from "../http/fields.ts";
import { livePage } from "../push/live_page.ts";
import { button } from "./button.ts";

export const answerRoutes = new Hono<Env>()
  .route("/host/answers", livePage(["progress", "settings", "names"], readPage))
  .post("/host/answers/accept", button(accept))
  .post("/host/answers/wall", button(putOnWall))
  .post("/host/answers/wall/clear", button(({ room }) => room.answers.takeOffWall()));

export function answersIn(
  { answers, settings, players }: Room,
  lesson: Lesson | null,
): AnswersData {
  return {
    ...answers.of(lesson),
    lesson: lesson?.id ?? null,
    isToday: lesson?.id === settings.current.lesson?.id,
    onWall: answers.onWall,
    playerOf: players.getForHost,
  };
}

/** Today's, unless one is named. */
function lessonNamed({ corrections, settings }: Room, id = ""): Lesson | null | Refusal {
  return id ? corrections.lesson(wholeNumber(id) ?? 0) : settings.current.lesson;
}

function readPage(request: RequestContext): (() => Page) | Refusal {
  if (!request.isHost) return new Refusal("not-host");
  const { room, language } = request;
  const lesson = lessonNamed(room, request.query("lesson"));
  if (lesson instanceof Refusal) return lesson;
  const schoolClass = lesson && room.classes.find(lesson.classId);
  if (schoolClass instanceof Refusal) return schoolClass;
  const occasion = lesson ? `${schoolClass!.name}, ${dateAndTime(lesson.startedAt)}` : "";
  return () => answersPage(answersIn(room, lesson), occasion, language);
}

const questionIn = (request: RequestContext): number => wholeNumber(request.field("question")) ?? 0;

function accept(request: RequestContext): MaybeRefusal {
  const lesson = lessonNamed(request.room, request.field("lesson"));
  if (lesson instanceof Refusal) return lesson;
  return request.room.answers.accept(lesson, questionIn(request), request.field("answer"));
}

function putOnWall(request: RequestContext): MaybeRefusal {
  const reveal = optional(request, "reveal", readSwitch) ?? false;
  if (reveal instanceof Refusal) return reveal;
  const seen = Number(request.field("seen")) || undefined;
  return request.room.answers.putOnWall(questionIn(request), reveal, seen);
}
