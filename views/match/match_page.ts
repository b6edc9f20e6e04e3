import { isDeepStrictEqual } from "node:util";
import { SEATS } from "../../game/seat.ts";
import { describeTerms, nameOf } from "../format.ts";
import type { Page } from "../site/layout.ts";
import { swap, template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import { battleWords, renderBanner } from "./banner.ts";
import battleSource from "./battle.eta" with { type: "text" };
import pageSource from "./page.eta" with { type: "text" };
import { placingWords, renderPlacing } from "./placing.ts";
import { renderResult, resultHeadline } from "./result.ts";
import { nameAt, type PageData, seatsInOrder } from "./page_data.ts";
import { renderSide, sideChanges, type SideHtml } from "./side.ts";
import stageSource from "./stage.eta" with { type: "text" };
import { renderTools } from "./tools.ts";
import waitingSource from "./waiting.eta" with { type: "text" };

type Common = { t: Texts["match"]; path: string };

const page = template<{ stage: string; chat: string }>(pageSource);
const stage = template<{ layout: string; content: string }>(stageSource);
const battle = template<
  Common & { seated: boolean; banner: string; near: SideHtml; far: SideHtml; tools: string }
>(battleSource);
const waiting = template<
  Common & {
    seated: boolean;
    headline: string;
    terms: string;
    code: string;
    link: string;
    reserved: boolean;
    mayJoin: boolean;
  }
>(waitingSource);

const REFRESH_SECONDS = { waiting: 3, over: 5, acting: 30 };

export function matchPage(data: PageData, chat: string): Page {
  return {
    kind: "match",
    title: headline(data),
    body: page({ stage: renderStage(data), chat }),
    live: `${common(data).path}/socket`,
    refreshSeconds: refreshSeconds(data),
    scripts: ["js/match.js"],
  };
}

/** A refresh loses the keyboard's focus, so a player who is to act is left alone until time is up. */
function refreshSeconds({ position: { phase, turn, sides }, seat, clock }: PageData): number {
  if (phase === "over") return REFRESH_SECONDS.over;
  const acting = seat !== null && (turn === seat || phase === "placing" && !sides[seat].ready);
  if (!acting) return REFRESH_SECONDS.waiting;
  return Math.min(REFRESH_SECONDS.acting, Math.ceil((clock?.msLeft ?? Infinity) / 1000) + 1);
}

/** The swaps that bring a page from `old` to `now`; the whole stage if there is no `old`. */
export function pageChanges(old: PageData | undefined, now: PageData): string {
  if (old?.position.phase !== "battle" || now.position.phase !== "battle" || !sameNames(old, now)) {
    return old && looksAlike(old, now) ? "" : swap("stage", renderStage(now));
  }
  let html = sideChanges(old, now, 0) + sideChanges(old, now, 1);
  if (!sameMoment(old, now)) html += swap("turn", renderBanner(now, battleWords(now)));
  if (old.canClaim !== now.canClaim || old.position.coaching !== now.position.coaching) {
    if (now.seat !== null) html += swap("tools", renderTools(now));
  }
  return html;
}

function sameNames(old: PageData, now: PageData): boolean {
  return SEATS.every((seat) => old.players[seat]?.name === now.players[seat]?.name);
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

/** Anyone may join but the offer's maker, unless the seat is kept for someone. */
function mayJoin({ seat, reservedFor, viewer }: PageData): boolean {
  return seat === null && (reservedFor?.id ?? viewer) === viewer;
}

function common({ language, setup }: PageData): Common {
  return { t: TEXTS[language].match, path: `/matches/${setup.code}` };
}

function headline(data: PageData): string {
  const t = TEXTS[data.language].match;
  switch (data.position.phase) {
    case "waiting": {
      const { reservedFor } = data;
      if (data.seat === null) {
        return mayJoin(data) ? t.invites({ name: nameAt(data, 0) }) : t.reserved;
      }
      return reservedFor
        ? t.waitingForRematch({ name: nameOf(reservedFor, data.language) })
        : t.waiting;
    }
    case "placing":
      return placingWords(data).headline;
    case "battle":
      return battleWords(data).headline;
    case "over":
      return resultHeadline(data);
  }
}

function renderStage(data: PageData): string {
  const { position: { phase }, seat, dock } = data;
  const staged = (layout: string, content: string): string => stage({ layout, content });
  if (phase === "waiting") return staged(phase, renderWaiting(data));
  if (phase === "placing" && seat !== null && dock) {
    return staged(phase, renderPlacing(data, seat, dock));
  }
  return staged(phase === "over" ? "battle over" : "battle", renderBattle(data));
}

function renderWaiting(data: PageData): string {
  return waiting({
    ...common(data),
    seated: data.seat !== null,
    headline: headline(data),
    terms: describeTerms(data.setup, data.language),
    code: data.setup.code,
    link: data.origin + common(data).path,
    reserved: data.reservedFor !== undefined,
    mayJoin: mayJoin(data),
  });
}

function renderBattle(data: PageData): string {
  const { phase } = data.position;
  const [near, far] = seatsInOrder(data);
  return battle({
    ...common(data),
    seated: data.seat !== null,
    banner: phase === "over"
      ? renderResult(data)
      : renderBanner(data, phase === "battle" ? battleWords(data) : placingWords(data)),
    near: renderSide(data, near),
    far: renderSide(data, far),
    tools: renderTools(data),
  });
}
