import { Hono } from "hono";
import { checkEntries, type ClassList, readClassList } from "../../game/classes/list.ts";
import { planMerge } from "../../game/classes/merge.ts";
import { MAX_LIST_BYTES, MAX_PUPILS, type SchoolClass } from "../../game/classes/school_class.ts";
import { Refusal } from "../../game/refusal.ts";
import {
  layoutOf,
  type Preview,
  previewPage,
  renderPreview,
} from "../../views/host/classes/preview.ts";
import { swap } from "../../views/template.ts";
import { takesText } from "../http/body.ts";
import type { Env, RequestContext } from "../http/context.ts";
import { wholeNumber } from "../http/fields.ts";
import { hostOnly, type Reply } from "../http/handlers.ts";
import { refuse } from "../http/refuse.ts";
import { html, redirect, show } from "../http/respond.ts";
import { classesPageFor, classPageFor } from "./classes.ts";

/** A pasted list makes a new class, or with the field `class` is merged into that one. */
export const classListRoutes = new Hono<Env>()
  .post("/host/classes/preview", takesText(MAX_LIST_BYTES), hostOnly(withPreview(showPreview)))
  .post("/host/classes", takesText(MAX_LIST_BYTES), hostOnly(withPreview(save)));

type Route = (request: RequestContext, preview: Preview) => Reply;

/** A refusal comes on the page that the form was on, with the list still in it. */
function withPreview(route: Route): (request: RequestContext) => Reply {
  return (request) => {
    const id = request.field("class");
    const target = id ? request.room.classes.find(wholeNumber(id) ?? 0) : undefined;
    if (target instanceof Refusal) return target;
    const picks = { column: request.field("column"), number: request.field("number") };
    const list = readClassList(request.field("list"), picks);
    const preview = list instanceof Refusal ? list : previewOf(request, list, target);
    const reply = preview instanceof Refusal ? preview : route(request, preview);
    if (!(reply instanceof Refusal)) return reply;
    return refuse(request, reply, () => ({
      page: request.field("shown") && !(preview instanceof Refusal)
        ? previewPage(preview, request.language)
        : target
        ? classPageFor(request, target)
        : classesPageFor(request),
      path: pathOf(target),
    }));
  };
}

const pathOf = (target?: { id: number }): string => `/host/classes${target ? `/${target.id}` : ""}`;

/** Ticks and answers hold only for the columns that they were given for. */
const isOutdated = (request: RequestContext, list: ClassList): boolean =>
  !["", layoutOf(list)].includes(request.field("shown"));

function previewOf(request: RequestContext, list: ClassList, target?: SchoolClass): Preview {
  const { classes } = request.room;
  const field = (name: string): string => isOutdated(request, list) ? "" : request.field(name);
  const hasTicks = field("shown") !== "";
  const ticked = list.entries.map((entry, at) => ({ ...entry, at })).filter((
    { isPupil, name, at },
  ) => name !== "" && (hasTicks ? field(`row-${at}`) !== "" : isPupil));
  const pasted = ticked.slice(0, MAX_PUPILS).map(({ name, number, at }) => {
    const who = field(`who-${at}`);
    return { name, number, answer: who === "new" ? "new" as const : wholeNumber(who) ?? undefined };
  });
  const roll = target ? classes.rollOf(target.id) : { listed: [], former: [] };
  const merge = planMerge(roll, pasted, list.hasSchoolNumbers);
  const leaving = new Set(merge.unlisted.map(({ id }) => id).filter((id) => field(`leave-${id}`)));
  const [name, text] = [request.field("name"), request.field("list")];
  return { name, text, target, list, ticked, roll, merge, leaving };
}

function showPreview(request: RequestContext, preview: Preview): Reply {
  const { language } = request;
  if (request.isHtmx) return html(request, swap("preview", renderPreview(preview, language)));
  return show(request, previewPage(preview, language), { path: pathOf(preview.target) });
}

function save(request: RequestContext, preview: Preview): Reply {
  const { classes } = request.room;
  const { name, target, list, ticked, merge, leaving } = preview;
  // Without scripts, other columns may have been picked than those that the host has seen.
  if (isOutdated(request, list)) return showPreview(request, preview);
  if (list.isUnclear) return new Refusal("list-unclear", list.readings.join(", "));
  const refusal = checkEntries(ticked);
  if (refusal) return refusal;
  const doubtful = merge.links.find(({ isDoubtful }) => isDoubtful);
  if (doubtful) return new Refusal("list-doubtful", doubtful.listing.name);
  const id = target
    ? classes.merge(target.id, merge, leaving) ?? target.id
    : classes.create(name, merge);
  return id instanceof Refusal ? id : redirect(request, pathOf({ id }));
}
