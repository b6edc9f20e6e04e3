import { type Handler, Hono } from "hono";
import {
  MAX_QUESTION_LENGTH,
  MAX_QUESTIONS,
  MAX_SET_BYTES,
  type Question,
  type QuestionList,
  readQuestions,
  type Undecided,
  writeQuestions,
} from "../../game/questions/reader.ts";
import {
  LONGEST_SET_NAME,
  type QuestionSet,
  SHELL_CHOICES,
  USUAL_SHELLS,
} from "../../game/questions/sets.ts";
import { Refusal } from "../../game/refusal.ts";
import { parseName, tidy } from "../../game/text.ts";
import type { Room } from "../../live/room.ts";
import {
  nameOfSet,
  type Pasted,
  previewPage,
  setPage,
  type SetsData,
  setsPage,
} from "../../views/questions/sets.ts";
import type { Page } from "../../views/site/layout.ts";
import { TEXTS } from "../../views/texts.ts";
import { takesText } from "../http/body.ts";
import type { Env, RequestContext } from "../http/context.ts";
import { type Fields, readChoice, wholeNumber } from "../http/fields.ts";
import { hostOnly, type Reply } from "../http/handlers.ts";
import { refuse } from "../http/refuse.ts";
import { download, json, redirect, show } from "../http/respond.ts";
import { button, reload } from "./button.ts";

const PATH = "/host/questions";

export const questionRoutes = new Hono<Env>()
  .basePath(PATH)
  .get("/", hostOnly((request) => show(request, pastePage(request))))
  .post("/", takesText(MAX_SET_BYTES), withPaste(save))
  .post("/preview", takesText(MAX_SET_BYTES), withPaste(preview))
  .post("/stop", button(({ room }) => room.questionSets.stop()))
  .get("/:id", withSet(showSet))
  .get("/:id/questions.json", withSet((_request, { questions }) => json(questions)))
  .get("/:id/questions.txt", withSet(share))
  .post("/:id/start", withSet(start))
  .post("/:id/copy", withSet(copy))
  .post("/:id/delete", withSet(remove));

export function setsData({ questionSets }: Room): SetsData {
  return { sets: questionSets.all(), on: questionSets.on?.id };
}

function withSet(route: (request: RequestContext, set: QuestionSet) => Reply): Handler<Env> {
  return hostOnly((request) => {
    const set = request.room.questionSets.find(request.param("id"));
    return set instanceof Refusal ? set : route(request, set);
  });
}

function showSet(request: RequestContext, set: QuestionSet): Response {
  const { room: { questionSets, settings }, language } = request;
  const page = setPage({
    set,
    text: writeQuestions(set.questions),
    isOn: questionSets.on?.id === set.id,
    shells: settings.current.questions?.shells ?? USUAL_SHELLS,
  }, language);
  return show(request, page);
}

function share(_request: RequestContext, { id, questions }: QuestionSet): Response {
  return download(`questions-${id}.txt`, "text/plain; charset=utf-8", writeQuestions(questions));
}

function start(request: RequestContext, set: QuestionSet): Reply {
  const shells = request.field("shells").trim()
    ? readChoice(request, "shells", SHELL_CHOICES.map(String))
    : USUAL_SHELLS;
  if (shells instanceof Refusal) return shells;
  request.room.questionSets.start(set, Number(shells));
  return reload(request);
}

function copy(request: RequestContext, set: QuestionSet): Reply {
  const { room, language } = request;
  const name = TEXTS[language].questions.copyOf({ name: nameOfSet(set, language) });
  const fitting = [...name].slice(0, LONGEST_SET_NAME).join("");
  return toSet(request, room.questionSets.add({ ...set, name: fitting }));
}

function remove(request: RequestContext, set: QuestionSet): Reply {
  return request.room.questionSets.delete(set) ?? redirect(request, PATH);
}

function toSet(request: RequestContext, id: string | Refusal): Reply {
  return id instanceof Refusal ? id : redirect(request, `${PATH}/${id}`);
}

function pastedIn(form: Fields): Pasted {
  return {
    id: form.field("id"),
    name: form.field("name"),
    text: form.field("text"),
    ignoresAccents: form.field("accents") === "ignore",
  };
}

function pastePage(request: RequestContext): Page {
  return setsPage(setsData(request.room), pastedIn(request), request.language);
}

/** Whatever is refused comes back in its form. */
function withPaste(
  route: (request: RequestContext, name: string, list: QuestionList) => Reply,
): Handler<Env> {
  return hostOnly((request) => {
    const list = readQuestions(request.field("text"));
    const name = parseName(request.field("name"), LONGEST_SET_NAME);
    const reply = list instanceof Refusal
      ? list
      : name instanceof Refusal
      ? name
      : route(request, name, list);
    if (!(reply instanceof Refusal)) return reply;
    const isInDoubt = reply.code === "answers-undecided" && !(list instanceof Refusal);
    const page = (): Page => isInDoubt ? previewOf(request, list) : pastePage(request);
    return refuse(request, reply, () => ({ page: page(), path: PATH }));
  });
}

function previewOf(request: RequestContext, list: QuestionList): Page {
  return previewPage(pastedIn(request), list, (name) => request.field(name), request.language);
}

function preview(request: RequestContext, _name: string, list: QuestionList): Response {
  return show(request, previewOf(request, list), { path: PATH });
}

function save(request: RequestContext, name: string, list: QuestionList): Reply {
  const { questionSets } = request.room;
  const { id, ignoresAccents } = pastedIn(request);
  const questions = settled(request, list);
  if (questions instanceof Refusal) return questions;
  const draft = { name, questions, ignoresAccents };
  // A set that was deleted while it was being edited is saved as a new one.
  const set = questionSets.find(id);
  const saved = set instanceof Refusal ? questionSets.add(draft) : questionSets.replace(set, draft);
  return toSet(request, saved);
}

/** The whole set, with what the host has said of each question that was in doubt. */
function settled(form: Fields, list: QuestionList): Question[] | Refusal {
  const questions: Question[] = [...list.questions];
  const wanted = [...list.undecided.entries()].filter(([number]) => !form.field(`skip-${number}`));
  for (const [added, [number, doubt]] of wanted.entries()) {
    const question = decided(doubt, tidy(form.field(`right-${number}`)));
    if (!question) return new Refusal("answers-undecided", doubt.question);
    questions.splice(doubt.at + added, 0, question);
  }
  if (questions.length === 0) return new Refusal("questions-none");
  return questions.length > MAX_QUESTIONS
    ? new Refusal("too-many-questions", String(MAX_QUESTIONS))
    : questions;
}

/** `said` is a choice's place, or else the answer to be typed. */
function decided({ question, choices }: Undecided, said: string): Question | undefined {
  const right = choices.length > 0 ? choices[wholeNumber(said) ?? -1] : said;
  if (!right || choices.length === 0 && right.length > MAX_QUESTION_LENGTH) return undefined;
  return { question, right: [right], wrong: choices.filter((choice) => choice !== right) };
}
