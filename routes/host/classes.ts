import { type Handler, Hono } from "hono";
import { parseListing, type Pupil, type SchoolClass } from "../../game/classes/school_class.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import type { Room } from "../../live/room.ts";
import {
  classesPage,
  classPage,
  type RoomInUse,
  slipsPage,
} from "../../views/host/classes/pages.ts";
import type { Page } from "../../views/site/layout.ts";
import type { Env, RequestContext } from "../http/context.ts";
import { readSwitch, wholeNumber } from "../http/fields.ts";
import { hostOnly, type Reply } from "../http/handlers.ts";
import { redirect, show } from "../http/respond.ts";
import { withDataNotices } from "./data.ts";
import { checkEraseWord } from "./erase_word.ts";

export const classRoutes = new Hono<Env>()
  .basePath("/host")
  .get("/classes", hostOnly((request) => show(request, classesPageFor(request))))
  .get("/classes/:id", withClass(showClass))
  .get("/classes/:id/slips", withClass(showSlips))
  .post("/classes/:id/start", withClass(start))
  .post("/classes/:id/rename", changing(rename))
  .post("/classes/:id/pins", changing(flip("usesPins", "pins")))
  .post("/classes/:id/guests", changing(flip("admitsGuests", "guests")))
  .post("/classes/:id/archive", changing(archive))
  .post("/classes/:id/erase", withClass(erase))
  .post("/pupils/:id/edit", onPupil(edit))
  .post("/pupils/:id/move", onPupil(move))
  .post("/pupils/:id/pin", onPupil(({ room }, pupil) => room.classes.resetPin(pupil)))
  .post("/pupils/:id/remove", onPupil(({ room }, pupil) => room.classes.takeOff(pupil)))
  .post("/pupils/:id/restore", hostOnly(putBack));

type Action<Subject> = (request: RequestContext, subject: Subject) => MaybeRefusal;

export function withClass(
  route: (request: RequestContext, schoolClass: SchoolClass) => Reply | Promise<Reply>,
): Handler<Env> {
  return hostOnly((request) => {
    const found = request.room.classes.find(wholeNumber(request.param("id")) ?? 0);
    return found instanceof Refusal ? found : route(request, found);
  });
}

function changing(act: Action<SchoolClass>): Handler<Env> {
  return withClass((request, found) =>
    act(request, found) ?? redirect(request, `/host/classes/${found.id}`)
  );
}

function onPupil(act: Action<Pupil>): Handler<Env> {
  return hostOnly((request) => {
    const pupil = request.room.classes.pupil(wholeNumber(request.param("id")) ?? 0);
    if (pupil instanceof Refusal) return pupil;
    const back = request.referrer === "/host" ? "/host" : `/host/classes/${pupil.classId}`;
    return act(request, pupil) ?? redirect(request, back);
  });
}

function putBack(request: RequestContext): Reply {
  const { classes } = request.room;
  const pupil = classes.formerPupil(wholeNumber(request.param("id")) ?? 0);
  if (pupil?.why !== "takenOff") return new Refusal("no-such-player");
  return classes.putBack(pupil) ?? redirect(request, `/host/classes/${pupil.classId}`);
}

export function roomInUse({ players, tournaments, settings }: Room): RoomInUse {
  if (players.signedIn().length === 0 && !tournaments.running) return null;
  return settings.classId === null ? "firstClass" : "changeClass";
}

export function classesPageFor(request: RequestContext): Page {
  const { classes, settings, tournaments } = request.room;
  return classesPage({
    roomInUse: roomInUse(request.room),
    classes: classes.all().map((each) => ({ ...each, size: classes.pupilsOf(each.id).length })),
    today: settings.classId,
    tournaments: tournaments.ofClass(null),
    typed: { name: request.field("name"), list: request.field("list") },
  }, request.language);
}

export function classPageFor(request: RequestContext, schoolClass: SchoolClass): Page {
  const { classes, settings, tournaments } = request.room;
  return classPage({
    schoolClass,
    roomInUse: roomInUse(request.room),
    takenOff: classes.takenOff(schoolClass.id),
    isToday: settings.classId === schoolClass.id,
    pupils: classes.pupilsOf(schoolClass.id),
    others: classes.all().filter(({ id, archived }) => id !== schoolClass.id && !archived),
    tournaments: tournaments.ofClass(schoolClass.id),
    typedList: request.field("list"),
  }, request.language);
}

function showClass(request: RequestContext, schoolClass: SchoolClass): Response {
  return show(request, withDataNotices(request, classPageFor(request, schoolClass)));
}

function showSlips(request: RequestContext, schoolClass: SchoolClass): Response {
  const { classes, players } = request.room;
  const slips = classes.pupilsOf(schoolClass.id)
    .map(({ id, pin }) => ({ name: players.getForHost(id).name, pin }));
  return show(request, slipsPage(schoolClass, slips, request.language));
}

function start(request: RequestContext, schoolClass: SchoolClass): Reply {
  const back = request.referrer?.startsWith("/host/plans") ? request.referrer : "/host";
  return request.room.lessons.start(schoolClass) ?? redirect(request, back);
}

function rename(request: RequestContext, schoolClass: SchoolClass): MaybeRefusal {
  return request.room.classes.update({ ...schoolClass, name: request.field("name") });
}

function flip(option: "usesPins" | "admitsGuests", field: string): Action<SchoolClass> {
  return (request, schoolClass) => {
    const on = readSwitch(request, field);
    return on instanceof Refusal
      ? on
      : request.room.classes.update({ ...schoolClass, [option]: on });
  };
}

function archive(request: RequestContext, schoolClass: SchoolClass): MaybeRefusal {
  const { classes, lessons } = request.room;
  const archived = readSwitch(request, "archived");
  if (archived instanceof Refusal) return archived;
  const save = (): MaybeRefusal => classes.update({ ...schoolClass, archived });
  return archived ? lessons.without(schoolClass.id, save) : save();
}

function erase(request: RequestContext, { id }: SchoolClass): Reply {
  const refusal = checkEraseWord(request);
  if (refusal) return refusal;
  request.room.erasing.eraseClass(id);
  return redirect(request, "/host/classes");
}

function edit(request: RequestContext, pupil: Pupil): MaybeRefusal {
  const [name, number, typedPlace] = ["name", "number", "place"].map((each) => request.field(each));
  const place = wholeNumber(typedPlace);
  if (typedPlace && !place) return new Refusal("bad-field", `place=“${typedPlace}” (1, 2, 3…)`);
  const listing = parseListing(name!, number!);
  return listing instanceof Refusal ? listing : request.room.classes.edit(pupil, listing, place);
}

function move(request: RequestContext, pupil: Pupil): MaybeRefusal {
  const { classes } = request.room;
  const target = classes.find(wholeNumber(request.field("class")) ?? 0);
  return target instanceof Refusal ? target : classes.move(pupil, target.id);
}
