import { Hono } from "hono";
import type { Player } from "../game/player.ts";
import { type Exercise, parseSet } from "../game/practice/exercise.ts";
import { type Attempt, nextUntried } from "../game/practice/progress.ts";
import { LADDER } from "../game/practice/stages.ts";
import { Refusal } from "../game/refusal.ts";
import { practicePage, practicePath } from "../views/practice/practice.ts";
import type { Env, RequestContext } from "./http/context.ts";
import { costs } from "./http/costs.ts";
import { readCell, wholeNumber } from "./http/fields.ts";
import { anyone, askName, type Reply, signedIn } from "./http/handlers.ts";
import { redirect, show } from "./http/respond.ts";
import { readTry, refuseTry } from "./tries.ts";

export const practiceRoutes = new Hono<Env>()
  .get("/practice", anyone(showExercise))
  .get("/practice/:set", anyone(showExercise))
  .get("/practice/:set/:number", anyone(showExercise))
  .post("/practice/:set/:number", costs("savesPerPlayer"), signedIn(answer));

async function showExercise(request: RequestContext): Promise<Reply> {
  const { room: { practice, freeze }, player, isHost, language } = request;
  if (!player && !isHost) return askName(request);
  // The host shows positions to the class with no name, or while everyone else is frozen.
  const counts = player !== null && !(isHost && freeze.isOn);

  const set = parseSet(request.param("set") || practice.currentSet(player?.id ?? 0));
  if (set instanceof Refusal) return set;
  const kept = counts ? practice.attempts(player.id, set) : [];
  const number = request.param("number") ? numberInPath(request) : nextUntried(kept);
  if (number instanceof Refusal) return number;
  const exercise = await practice.exercise(set, number ?? LADDER.length, request.waiter);
  if (exercise instanceof Refusal) return exercise;

  const cell = counts ? undefined : readTry(request, exercise.waters);
  if (cell instanceof Refusal) return refuseOn(request, cell, exercise, kept, counts);
  const attempts: Attempt[] = cell === undefined
    ? kept
    : [{ number: exercise.number, cell, solved: exercise.right.includes(cell) }];
  const origin = request.shareableOrigin;
  return show(request, practicePage({ exercise, attempts, counts, origin }, language));
}

async function answer(request: RequestContext, player: Player): Promise<Reply> {
  const { practice, players } = request.room;
  const set = parseSet(request.param("set"));
  if (set instanceof Refusal) return set;
  const number = numberInPath(request);
  if (number instanceof Refusal) return number;
  const exercise = await practice.exercise(set, number, request.waiter);
  if (exercise instanceof Refusal) return exercise;
  // The host may have ended the lesson, or erased it, while the position was being dealt.
  if (!players.find(player.id)?.signedIn) return new Refusal("not-named");
  const cell = readCell(request);
  const refusal = cell instanceof Refusal ? cell : practice.answer(player.id, exercise, cell);
  return refusal
    ? refuseOn(request, refusal, exercise, practice.attempts(player.id, set), true)
    : redirect(request, practicePath(set, number));
}

function refuseOn(
  request: RequestContext,
  refusal: Refusal,
  exercise: Exercise,
  attempts: Attempt[],
  counts: boolean,
): Response {
  const data = { exercise, attempts, counts, origin: request.shareableOrigin };
  return refuseTry(request, refusal, exercise.rules, () => practicePage(data, request.language));
}

function numberInPath(request: RequestContext): number | Refusal {
  const number = wholeNumber(request.param("number")) ?? 0;
  return LADDER[number - 1] ? number : new Refusal("no-such-page", request.path);
}
