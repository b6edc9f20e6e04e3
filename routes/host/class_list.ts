import { Hono } from "hono";
import { parseClassList, parseClassLists } from "../../game/classes/list.ts";
import { MAX_LIST_BYTES, type SchoolClass } from "../../game/classes/school_class.ts";
import { Refusal } from "../../game/refusal.ts";
import { previewPage } from "../../views/host/classes/preview.ts";
import { takesText } from "../http/body.ts";
import type { Env, RequestContext } from "../http/context.ts";
import { wholeNumber } from "../http/fields.ts";
import { hostOnly, type Reply } from "../http/handlers.ts";
import { refuse } from "../http/refuse.ts";
import { redirect, show } from "../http/respond.ts";
import { classesPageFor, classPageFor } from "./classes.ts";

/** A pasted list makes a new class, or with the field `class` adds to that one. */
export const classListRoutes = new Hono<Env>()
  .post("/host/classes/preview", takesText(MAX_LIST_BYTES), hostOnly(keepingText(preview)))
  .post("/host/classes", takesText(MAX_LIST_BYTES), hostOnly(keepingText(save)));

type Route = (request: RequestContext, target: SchoolClass | undefined) => Reply;

/** A refusal comes on the page that the list was pasted into, with the list still in it. */
function keepingText(route: Route): (request: RequestContext) => Reply {
  return (request) => {
    const id = request.field("class");
    const target = id ? request.room.classes.find(wholeNumber(id) ?? 0) : undefined;
    if (target instanceof Refusal) return target;
    const reply = route(request, target);
    if (!(reply instanceof Refusal)) return reply;
    return refuse(request, reply, () => ({
      page: target ? classPageFor(request, target) : classesPageFor(request),
      path: pathOf(target),
    }));
  };
}

const pathOf = (target?: { id: number }): string => `/host/classes${target ? `/${target.id}` : ""}`;

function preview(request: RequestContext, target: SchoolClass | undefined): Reply {
  const [name, pasted] = [request.field("name"), request.field("list")];
  const lists = parseClassLists(pasted);
  if (lists instanceof Refusal) return lists;
  const chosen = lists.filter(({ id }) => id === request.field("column"));
  const data = { name, pasted, target, lists: chosen.length > 0 ? chosen : lists };
  return show(request, previewPage(data, request.language), { path: pathOf(target) });
}

function save(request: RequestContext, target: SchoolClass | undefined): Reply {
  const { classes } = request.room;
  const list = parseClassList(request.field("list"), request.field("column"));
  if (list instanceof Refusal) return list;
  const id = target
    ? classes.add(target.id, list.pupils) ?? target.id
    : classes.create(request.field("name"), list.pupils);
  return id instanceof Refusal ? id : redirect(request, pathOf({ id }));
}
