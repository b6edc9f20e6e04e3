import { Hono } from "hono";
import { LEVEL_NAMES } from "../../game/ai/levels.ts";
import { questionsOf, type Trial, TRIAL_KINDS } from "../../game/bots/trial.ts";
import type { Blunder } from "../../game/bots/turn.ts";
import type { Player } from "../../game/player.ts";
import { Refusal } from "../../game/refusal.ts";
import { BASIC_RULE_SETS, RULE_SETS } from "../../game/rules.ts";
import { explainBlunder } from "../../views/bots/blunder.ts";
import { renderProgress, renderScores, renderTarget } from "../../views/bots/trial.ts";
import { TEXTS } from "../../views/texts.ts";
import type { Env, RequestContext } from "../http/context.ts";
import { costs } from "../http/costs.ts";
import { readChoice, wholeNumber } from "../http/fields.ts";
import { type Reply, signedIn } from "../http/handlers.ts";
import { sendStep, type Step } from "./step.ts";

const LEVELS_POLL_MS = 1000;

export const trialRoutes = new Hono<Env>()
  .post("/", costs("savesPerPlayer"), signedIn(start))
  .post("/:id", signedIn(answer))
  .post("/:id/quit", signedIn(quit));

async function start(request: RequestContext, player: Player): Promise<Reply> {
  const kind = readChoice(request, "kind", TRIAL_KINDS);
  if (kind instanceof Refusal) return kind;
  const rules = readChoice(request, "rules", BASIC_RULE_SETS);
  if (rules instanceof Refusal) return rules;
  const id = await request.room.bots.trials.start(player.id, kind, RULE_SETS[rules]);
  return withTrial(request, player, id, (trial) => goOn(request, id, trial));
}

/** A round of a test is a hundred shots, so it waits its turn behind the matches. */
function answer(request: RequestContext, player: Player): Promise<Reply> {
  const { bots: { trials }, workQueue } = request.room;
  const [id, round] = [request.param("id"), wholeNumber(request.query("round")) ?? -1];
  return workQueue.run("patient", () => {
    const blunder = trials.answer(player.id, id, round, request.body.split("\n"));
    const describe = (trial: Trial): Step =>
      blunder ? blundered(request, trial, blunder) : goOn(request, id, trial);
    return withTrial(request, player, id, describe);
  }, player.id);
}

function quit(request: RequestContext, player: Player): Response {
  return withTrial(request, player, request.param("id"), (trial) => ({
    panel: renderTarget(trial, request.body, request.language),
  }));
}

function withTrial(
  request: RequestContext,
  player: Player,
  id: string,
  describe: (trial: Trial) => Step,
): Response {
  const trial = request.room.bots.trials.find(player.id, id);
  if (!(trial instanceof Refusal)) return sendStep(request, describe(trial));
  return sendStep(request, {
    panel: "",
    fault: { message: TEXTS[request.language].editor.interrupted },
  });
}

function goOn({ room, language }: RequestContext, id: string, trial: Trial): Step {
  const path = `/bots/editor/trials/${id}`;
  const [questions, next] = [questionsOf(trial), `${path}?round=${trial.rounds}`];
  const asking = questions.length > 0 && { questions, next, quit: `${path}/quit` };
  if (trial.kind === "watch") return { panel: renderTarget(trial, "0", language), ...asking };
  if (asking) return { panel: renderProgress(trial, language), ...asking };

  const means = room.bots.levelScores.means(trial.rules);
  const panel = renderScores(trial, means, language);
  const complete = LEVEL_NAMES.every((level) => level in means);
  return complete ? { panel } : { panel, next, pauseMs: LEVELS_POLL_MS };
}

function blundered({ language }: RequestContext, trial: Trial, blunder: Blunder): Step {
  const { game } = blunder;
  const fault = { message: explainBlunder(blunder, language), game };
  return { panel: renderTarget(trial, game, language), fault };
}
