import { type Handler, Hono } from "hono";
import { questionAbout } from "../../game/bots/turn.ts";
import type { LiveView } from "../../game/live_view.ts";
import type { Player } from "../../game/player.ts";
import { tallyOf } from "../../game/position.ts";
import { Refusal } from "../../game/refusal.ts";
import { other } from "../../game/seat.ts";
import { explainBlunder } from "../../views/bots/blunder.ts";
import { renderEntry } from "../../views/bots/entry.ts";
import { TEXTS } from "../../views/texts.ts";
import { waitUntil } from "../api/wait.ts";
import type { Env, RequestContext } from "../http/context.ts";
import { costs } from "../http/costs.ts";
import { wholeNumber } from "../http/fields.ts";
import { type Reply, signedIn } from "../http/handlers.ts";
import { sendStep, type Step } from "./step.ts";

const PATH = "/bots/editor/league";

/** Slow enough for onlookers to follow, and for a class's bots to cost the server little. */
const SHOT_MS = 250;
const SEEK_MS = 1000;

export const leagueRoutes = new Hono<Env>()
  .post("/", costs("savesPerPlayer"), signedIn(enter))
  .post("/play", forOwnBot(play))
  .post("/quit", forOwnBot(quit));

type BotRoute = (request: RequestContext, bot: Player) => Reply | Promise<Reply>;

function forOwnBot(route: BotRoute): Handler<Env> {
  return signedIn((request, owner) => {
    const bot = request.room.bots.register.ownedBy(owner.id);
    if (!bot) return new Refusal("no-such-player");
    return bot.signedIn && !bot.removed ? route(request, bot) : shutOut(request);
  });
}

function enter(request: RequestContext, owner: Player): Reply {
  const { register, league } = request.room.bots;
  const bot = register.signInFor(owner);
  if (bot instanceof Refusal) return bot;
  if (bot.removed) return shutOut(request);
  league.enter(bot);
  return goOn(request, bot, undefined, 0);
}

async function play(request: RequestContext, bot: Player): Promise<Reply> {
  const { room, language } = request;
  const { league } = room.bots;
  room.presence.see(bot.id);
  const shots = wholeNumber(request.query("shots")) ?? -1;
  const blunder = league.fire(bot, request.query("match") ?? "", shots, request.body);
  if (blunder) {
    league.leave(bot);
    const fault = { message: explainBlunder(blunder, language), game: blunder.game };
    return sendStep(request, { panel: "", fault });
  }
  const code = league.matchFor(bot)?.setup.code;
  if (code === undefined) return goOn(request, bot, undefined, SEEK_MS);

  const view = (): LiveView | undefined =>
    room.matches.unfinishedOf(bot.id).find(({ setup }) => setup.code === code);
  const isDue = (): boolean => {
    const now = view();
    return !now || now.position.turn === now.seat;
  };
  const refusal = await waitUntil(
    room,
    bot,
    (told) => room.matches.watch(bot.id, code, told),
    isDue,
  );
  if (refusal) return refusal.code === "removed" ? shutOut(request) : refusal;
  return goOn(request, bot, view(), SHOT_MS);
}

function quit(request: RequestContext, bot: Player): Response {
  request.room.bots.league.leave(bot);
  return sendStep(request, { panel: "" });
}

function shutOut(request: RequestContext): Response {
  return sendStep(request, {
    panel: "",
    fault: { message: TEXTS[request.language].editor.shutOut },
  });
}

function goOn(
  request: RequestContext,
  bot: Player,
  view: LiveView | undefined,
  pauseMs: number,
): Response {
  const { room, language } = request;
  const panel = renderEntry({
    bot,
    view,
    last: room.record.latestOf(bot, 1)[0],
    inTournament: room.tournaments.running?.entries.get(bot.id) === "playing",
    playerOf: room.players.get,
  }, language);
  const step = { panel, pauseMs, next: `${PATH}/play`, quit: `${PATH}/quit` };
  return sendStep(request, { ...step, ...view && askForShot(view) });
}

function askForShot({ setup: { code, rules }, position, seat }: LiveView): Partial<Step> {
  if (seat === null || position.turn !== seat) return {};
  return {
    questions: [questionAbout(code, position.sides[other(seat)].waters, rules)],
    next: `${PATH}/play?match=${code}&shots=${tallyOf(position, seat).shots}`,
  };
}
