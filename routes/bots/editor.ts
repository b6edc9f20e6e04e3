import { Hono } from "hono";
import { MAX_PROGRAM_BYTES, type Program, PROGRAM_LANGUAGES } from "../../game/bots/program.ts";
import { randomCode } from "../../game/code.ts";
import type { Player } from "../../game/player.ts";
import { Refusal } from "../../game/refusal.ts";
import { editorPage, editorPath } from "../../views/bots/editor.ts";
import { exampleIn } from "../../views/bots/examples.ts";
import { takesText } from "../http/body.ts";
import type { Env, RequestContext } from "../http/context.ts";
import { costs } from "../http/costs.ts";
import { readChoice, readVersion } from "../http/fields.ts";
import { anyone, type Reply, signedInPage } from "../http/handlers.ts";
import { refuse } from "../http/refuse.ts";
import { html, redirect, show } from "../http/respond.ts";

const TAB_LENGTH = 12;

export const editorRoutes = new Hono<Env>()
  .get("/", signedInPage(showEditor))
  .post("/", takesText(MAX_PROGRAM_BYTES), costs("savesPerPlayer"), anyone(save));

function showEditor(request: RequestContext, player: Player): Reply {
  const { programs } = request.room.bots;
  const asked = request.query("language") ?? programs.lastLanguage(player.id);
  const language = readChoice({ field: () => asked }, "language", PROGRAM_LANGUAGES);
  if (language instanceof Refusal) return language;
  const { source, revision } = programs.find(player.id, language) ??
    { source: exampleIn(language, request.language), revision: 0 };
  const program = { language, source, revision, tab: newTab(request) };
  programs.notePage(program.tab, player.id);
  return show(request, editorPage(player, program, request.language));
}

/**
 * Even in a freeze, which may have come between the typing and the saving. So may the end of the
 * lesson, and a page whose writer has been signed out has one last save.
 */
function save(request: RequestContext): Reply {
  const { player, room: { players, bots: { programs } } } = request;
  const program = readProgram(request);
  if (program instanceof Refusal) return program;
  const writer = players.find(programs.writerAt(program.tab) ?? player?.id ?? 0);
  if (!writer || writer.removed) return new Refusal("not-named");
  // A restart forgets whose each page is, and the next pupil may be at that browser by now.
  if (!["", String(writer.id)].includes(request.field("writer"))) return new Refusal("not-named");
  const isHere = writer.id === player?.id;
  if (!isHere) programs.forgetPage(program.tab);
  const refusal = programs.save(writer.id, program);
  const path = editorPath(program.language);
  if (!refusal) return request.isHtmx ? html(request, "") : redirect(request, path);
  if (!isHere) return refusal;
  const page = editorPage(writer, program, request.language);
  return refuse(request, refusal, () => ({ page, path }));
}

function readProgram(request: RequestContext): Program | Refusal {
  const language = readChoice(request, "language", PROGRAM_LANGUAGES);
  if (language instanceof Refusal) return language;
  const revision = readVersion(request.field("revision")) ?? 0;
  if (revision instanceof Refusal) return revision;
  const source = request.field("source").replaceAll("\r\n", "\n");
  const tab = request.field("tab").slice(0, TAB_LENGTH) || newTab(request);
  return { language, source, revision, tab };
}

function newTab({ room }: RequestContext): string {
  return randomCode(TAB_LENGTH, room.random);
}
