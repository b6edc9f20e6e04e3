import { type Handler, Hono, type MiddlewareHandler } from "hono";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import { ANSWERS, type Disk } from "../../live/data/disk.ts";
import { MAX_BACKUP_BYTES } from "../../live/data/restores.ts";
import { dataPage, renderDataNotices, restorePage, restorePath } from "../../views/host/data.ts";
import type { Page } from "../../views/site/layout.ts";
import { isMultipart, takesFile } from "../http/body.ts";
import type { Env, RequestContext } from "../http/context.ts";
import { type Fields, readChoice } from "../http/fields.ts";
import { hostOnly, type Reply } from "../http/handlers.ts";
import { refuse } from "../http/refuse.ts";
import { redirect, show } from "../http/respond.ts";
import { readUpload } from "../http/upload.ts";
import { checkWord } from "./erase_word.ts";

const PATH = "/host/data";
const MAX_GIGABYTES = MAX_BACKUP_BYTES / 2 ** 30;

/** A page gives up on an answer after 5 s. */
const SCRUB_PATIENCE_MS = 3000;

/** After any deleting, the answer waits for the backups. An erase leads to those that it missed. */
const scrubbing: MiddlewareHandler<Env> = async (hono, next) => {
  await next();
  const request = hono.get("request");
  const { disk, time } = request.room;
  if (request.method !== "POST" || !disk?.hasNewScrub) return;
  const late = Promise.withResolvers<boolean>();
  const cancel = time.after(SCRUB_PATIENCE_MS, () => late.resolve(true));
  const isLate = await Promise.race([disk.scrub().then(() => false), late.promise]);
  cancel();
  // The console shows the others, for as long as they last.
  if (isLate || !request.path.endsWith("/erase") || disk.unscrubbed().length === 0) return;
  // Without this, Hono would keep the headers of the answer that is replaced.
  hono.res = undefined;
  hono.res = redirect(request, PATH);
};

/** To be mounted before the host's other routes. */
export const dataRoutes = new Hono<Env>()
  .basePath("/host")
  .use("/*", scrubbing)
  .get("/data", onDisk((request, disk) => show(request, pageFor(request, disk))))
  .post("/data/answer", onDisk(answer))
  .post("/data/move", changing((disk, form) => disk.move(form.field("to"))))
  .post("/data/scrub", changing((disk) => disk.scrub().then(() => undefined)))
  .post("/data/delete", changing((disk, form) => disk.remove(form.field("backup"))))
  .get("/restore", onDisk((request, disk) => preview(request, disk, request.query("backup") ?? "")))
  .post("/restore/preview", takesFile, withBackup(preview))
  .post("/restore", takesFile, withBackup(restore));

/** For the page of a class, which is where the host is when the first one has been saved. */
export function withDataNotices({ room, language }: RequestContext, page: Page): Page {
  return { ...page, body: renderDataNotices(room.disk?.notices() ?? [], language) + page.body };
}

/** A refusal comes on the page of the backups, where the host can try something else. */
function onDisk(
  route: (request: RequestContext, disk: Disk) => Reply | Promise<Reply>,
): Handler<Env> {
  return hostOnly(async (request) => {
    const { disk } = request.room;
    if (!disk) return new Refusal("no-such-page", request.path);
    const reply = await route(request, disk);
    // The sign-in may have ended while this was waiting.
    if (!(reply instanceof Refusal) || !request.isHost) return reply;
    return refuse(request, reply, () => ({ page: pageFor(request, disk), path: PATH }));
  });
}

function changing(act: (disk: Disk, form: Fields) => Promise<MaybeRefusal>): Handler<Env> {
  return onDisk(async (request, disk) => await act(disk, request) ?? redirect(request, PATH));
}

function pageFor(request: RequestContext, disk: Disk): Page {
  return dataPage({
    folder: disk.path,
    notices: disk.notices(),
    backups: disk.backups(),
    unscrubbed: disk.unscrubbed(),
    isWiped: request.query("wiped") !== undefined,
    typedPlace: request.field("to"),
    restored: request.query("restored") !== undefined,
    maxGigabytes: MAX_GIGABYTES,
  }, request.language);
}

function answer(request: RequestContext, disk: Disk): Reply {
  const given = readChoice(request, "answer", ANSWERS);
  if (given instanceof Refusal) return given;
  disk.answer(given);
  return redirect(request, request.referrer ?? "/host");
}

/** Gives `route` the name of the file that came with the form, or else of the backup that it names. */
function withBackup(
  route: (request: RequestContext, disk: Disk, name: string, form: Fields) => Promise<Reply>,
): Handler<Env> {
  return onDisk(async (request, disk) => {
    if (!isMultipart(request.hono.req.raw)) {
      return route(request, disk, request.field("backup"), request);
    }
    const upload = await readUpload(request, {
      maxBytes: MAX_BACKUP_BYTES,
      tooLarge: new Refusal("backup-too-large", String(MAX_GIGABYTES)),
      keep: (chunks) => disk.restores.receive(chunks),
    });
    if (upload instanceof Refusal) return upload;
    return route(request, disk, upload.file ?? upload.field("backup"), upload);
  });
}

async function preview(request: RequestContext, disk: Disk, name: string): Promise<Reply> {
  const page = await previewOf(request, disk, name);
  return page instanceof Refusal ? page : show(request, page, { path: restorePath(name) });
}

async function previewOf(
  request: RequestContext,
  { restores }: Disk,
  name: string,
): Promise<Page | Refusal> {
  const backup = await restores.examine(name);
  if (!request.isHost) return new Refusal("not-host");
  if (backup instanceof Refusal) return backup;
  return restorePage(backup, restores.present, request.language);
}

async function restore(
  request: RequestContext,
  disk: Disk,
  name: string,
  form: Fields,
): Promise<Reply> {
  const unconfirmed = checkWord(request, form.field("confirm"), ({ data }) => data.restoreWord);
  if (unconfirmed) {
    const page = await previewOf(request, disk, name);
    if (page instanceof Refusal) return page;
    return refuse(request, unconfirmed, () => ({ page, path: restorePath(name) }));
  }
  return await disk.restores.restore(name, () => request.hostSignIn) ??
    redirect(request, `${PATH}?restored`);
}
