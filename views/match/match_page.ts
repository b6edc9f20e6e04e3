import { isDeepStrictEqual } from "node:util";
import { hasBegun } from "../../game/position.ts";
import { hasSpecialTurns, isBasic } from "../../game/rules.ts";
import { type Seat, seatsOf } from "../../game/seat.ts";
import { refuseWithoutScripts } from "../access/needs_scripts.ts";
import { explainRules } from "../format.ts";
import type { Page } from "../site/layout.ts";
import { swap, template } from "../template.ts";
import { TEXTS } from "../texts.ts";
import { bannerChanges, battleWords, renderBanner } from "./banner.ts";
import { boardStyles } from "./board.ts";
import { handOverHeadline, renderHandOver } from "./hand_over.ts";
import { frontOf, meleeChanges, renderMelee } from "./melee/battle.ts";
import { renderTable, tableHeadline } from "./melee/table.ts";
import { explainMelee } from "./melee/words.ts";
import { renderOrders } from "./orders.ts";
import pageSource from "./page.eta" with { type: "text" };
import { nextAtScreen, type PageData, sameAim, seatsInOrder } from "./page_data.ts";
import { placingWords, renderPlacing } from "./placing.ts";
import { renderResult, resultHeadline } from "./result.ts";
import { renderSide, sideChanges } from "./side.ts";
import stageSource from "./stage.eta" with { type: "text" };
import stageChangeSource from "./stage_change.eta" with { type: "text" };
import { typingTip } from "./tip.ts";
import { renderTools } from "./tools.ts";
import { renderWaiting, waitingHeadline } from "./waiting.ts";

const page = template<
  {
    beside: string;
    noScripts: string;
    stage: string;
    chat: string;
    melee: boolean;
    front: Seat | "";
  }
>(pageSource);
const stage = template<{ layout: string; content: string; rule: string }>(stageSource);
const stageChange = template<{ layout: string }>(stageChangeSource);

const REFRESH_SECONDS = { waiting: 3, over: 5, acting: 30 };

/** `front` is the rival that a melee's page is asked to open with. `beside` is a question. */
export function matchPage(data: PageData, chat: string, front?: number, beside = ""): Page {
  const { code, rules, oneScreen, melee } = data.setup;
  const special = hasSpecialTurns(rules);
  return {
    kind: "match",
    title: headline(data),
    body: page({
      beside,
      noScripts: refuseWithoutScripts(data),
      stage: renderStage(data),
      chat,
      melee: melee !== undefined,
      front: frontOf(data, front) ?? "",
    }),
    live: `/matches/${code}/socket`,
    refreshSeconds: refreshSeconds(data),
    styles: [
      ...boardStyles(rules),
      ...oneScreen ? ["css/one_screen.css"] : [],
      ...melee ? ["melee/melee.css"] : [],
    ],
    scripts: [
      "js/match.js",
      ...special ? ["js/turns.js"] : [],
      ...oneScreen ? ["js/one_screen.js"] : [],
      ...melee ? ["melee/front.js"] : [],
    ],
  };
}

/** A refresh loses the keyboard's focus, so a player who is to act is left alone until time is up. */
function refreshSeconds(data: PageData): number {
  const { position: { phase, turn, sides }, seat, clock } = data;
  if (phase === "over") return REFRESH_SECONDS.over;
  const acting = seat !== null && (turn === seat || phase === "placing" && !sides[seat].ready);
  if (!acting && nextAtScreen(data) === null) return REFRESH_SECONDS.waiting;
  return Math.min(REFRESH_SECONDS.acting, Math.ceil((clock?.msLeft ?? Infinity) / 1000) + 1);
}

/** The swaps that bring a page from `old` to `now`; the whole stage if there is no `old`. */
export function pageChanges(old: PageData | undefined, now: PageData): string {
  if (old && isPlainBattle(old) && samePlayers(old, now)) {
    if (isPlainBattle(now)) return battleChanges(old, now);
    if (isResultOfBattle(now)) return endingChanges(old, now);
  }
  if (old && looksAlike(old, now)) return "";
  if (old && isResultOfBattle(old) && samePlayers(old, now)) return resultChanges(old, now);
  return swap("stage", renderStage(now));
}

function battleChanges(old: PageData, now: PageData): string {
  let html = boardsChanges(old, now);
  if (!sameMoment(old, now)) html += bannerChanges(old, now);
  if (now.seat === null) return html;
  if (!sameTools(old, now)) html += swap("tools", renderTools(now));
  const orders = sameMoment(old, now) && sameAim(old, now) ? "" : renderOrders(now);
  return orders ? html + swap("orders", orders) : html;
}

function boardsChanges(old: PageData, now: PageData): string {
  let sides = "";
  for (const seat of seatsOf(now.position)) sides += sideChanges(old, now, seat);
  return now.setup.melee ? sides + meleeChanges(old, now) : sides;
}

/** The boards stay, the result takes the banner's place, and the controls go. */
function endingChanges(old: PageData, now: PageData): string {
  const cards = now.setup.melee && now.seat !== null ? ["table"] : [];
  const gone = ["tools", "orders", "rule", ...cards].map((id) => swap(id, "")).join("");
  return stageChange({ layout: layoutAtEnd(now) + crowdOf(now) }) + resultChanges(old, now) + gone;
}

function resultChanges(old: PageData, now: PageData): string {
  return boardsChanges(old, now) + swap("turn", renderResult(now));
}

const layoutAtEnd = ({ seat }: PageData): string => seat === null ? "over watching" : "over";

const crowdOf = ({ position }: PageData): string =>
  position.melee ? ` seats${position.sides.length}` : "";

function isPlainBattle(data: PageData): boolean {
  return data.position.phase === "battle" && nextAtScreen(data) === null;
}

function isResultOfBattle({ position, setup }: PageData): boolean {
  return position.phase === "over" && hasBegun(position) && !setup.oneScreen;
}

function sameTools(old: PageData, now: PageData): boolean {
  return old.canClaim === now.canClaim && old.armed === now.armed &&
    old.position.coaching === now.position.coaching && typingTip(old) === typingTip(now);
}

function samePlayers(old: PageData, now: PageData): boolean {
  return old.seat === now.seat &&
    old.position.melee?.leavers.length === now.position.melee?.leavers.length &&
    seatsOf(now.position).every((seat) => {
      const [was, is] = [old.players[seat], now.players[seat]];
      return was?.name === is?.name && was?.emblem === is?.emblem;
    });
}

/** The page counts the time down by itself, so the clock's reading is no difference. */
function sameMoment({ position, clock }: PageData, now: PageData): boolean {
  return position.version === now.position.version && clock?.paused === now.clock?.paused &&
    clock?.waitsFor === now.clock?.waitsFor;
}

function looksAlike(old: PageData, now: PageData): boolean {
  const rest = (data: PageData): object => ({ ...data, position: null, clock: null, opened: null });
  return sameMoment(old, now) && isDeepStrictEqual(rest(old), rest(now));
}

function headline(data: PageData): string {
  const next = nextAtScreen(data);
  if (next !== null) return handOverHeadline(data, next);
  switch (data.position.phase) {
    case "waiting":
      return data.setup.melee ? tableHeadline(data) : waitingHeadline(data);
    case "placing":
      return placingWords(data).headline;
    case "battle":
      return battleWords(data).headline;
    case "over":
      return resultHeadline(data);
  }
}

function renderStage(data: PageData): string {
  const { setup: { rules, melee }, position: { phase }, seat, dock } = data;
  const alone = (content: string): string => stage({ layout: "waiting", content, rule: "" });
  if (phase === "waiting") return alone(melee ? renderTable(data) : renderWaiting(data));
  if (phase === "over" && !hasBegun(data.position)) return alone(renderResult(data));
  const withBoards = (layout: string, rule: string): string =>
    stage({ layout: `battle ${layout}${crowdOf(data)}`, content: renderBattle(data), rule });
  if (phase === "over") return withBoards(layoutAtEnd(data), "");
  const rule = ruleFor(data);
  if (phase === "placing" && seat !== null && dock) {
    return stage({ layout: phase, content: renderPlacing(data, seat, dock), rule });
  }
  if (seat === null) return withBoards("watching", rule);
  if (nextAtScreen(data) !== null) return withBoards("handing-over", "");
  const aids = [typingTip(data) && "tipped", rules.typing && "typing-only"].filter(Boolean);
  return withBoards(["playing", ...aids].join(" "), "");
}

/** Everyone knows the basic rules, and players read the others while they place their ships. */
function ruleFor(data: PageData): string {
  const { setup: { rules, melee }, players, seat, viewer, language } = data;
  const { melee: t, game: g } = TEXTS[language];
  const rule = isBasic(rules) ? "" : explainRules(rules, language);
  if (!melee) return rule;
  if (seat !== null) return `${explainMelee(language)} ${rule}`.trim();
  return players.some((player) => player?.id === viewer)
    ? t.youLeft({ level: g.levels.hunter })
    : "";
}

function renderBattle(data: PageData): string {
  const sides = data.setup.melee
    ? [renderMelee(data)]
    : seatsInOrder(data).map((seat) => renderSide(data, seat));
  const controls = nextAtScreen(data) === null ? [renderOrders(data), renderTools(data)] : [];
  return [renderTop(data), ...sides, ...controls].join("");
}

function renderTop(data: PageData): string {
  const { phase } = data.position;
  if (phase === "over") return renderResult(data);
  const next = nextAtScreen(data);
  if (next !== null) return renderHandOver(data, next);
  return renderBanner(data, phase === "battle" ? battleWords(data) : placingWords(data));
}
