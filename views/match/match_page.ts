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

const page = template<Common & { stage: string; chat: string; refreshing: boolean }>(pageSource);
const stage = template<{ layout: string; version: number; content: string }>(stageSource);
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

const REFRESH_SECONDS = 3;

/** `holdStill` is for typing in a browser without scripts, where waiting means reloading. */
export function matchPage(data: PageData, chat: string, holdStill: boolean): Page {
  const { t, path } = common(data);
  const { phase, turn, sides } = data.position;
  const acting = data.seat !== null &&
    (turn === data.seat || phase === "placing" && !sides[data.seat].ready);
  const refreshing = phase !== "over" && !acting && !holdStill;
  return {
    kind: "match",
    title: headline(data),
    body: page({ t, path, stage: renderStage(data), chat, refreshing }),
    live: `${path}/socket`,
    refreshSeconds: refreshing ? REFRESH_SECONDS : undefined,
    scripts: ["js/match.js"],
  };
}

/** The swaps that bring a page from `old` to `now`; the whole stage if there is no `old`. */
export function pageChanges(old: PageData | undefined, now: PageData): string {
  if (old?.position.phase !== "battle" || now.position.phase !== "battle") {
    return old && looksAlike(old, now) ? "" : swap("stage", renderStage(now));
  }
  let html = sideChanges(old, now, 0) + sideChanges(old, now, 1);
  if (!sameMoment(old, now)) html += swap("turn", renderBanner(now, battleWords(now)));
  if (old.canClaim !== now.canClaim || old.position.coaching !== now.position.coaching) {
    if (now.seat !== null) html += swap("tools", renderTools(now));
  }
  return html;
}

function sameMoment(old: PageData, now: PageData): boolean {
  return old.position.version === now.position.version &&
    old.clock?.running === now.clock?.running &&
    SEATS.every((seat) => old.players[seat]?.name === now.players[seat]?.name);
}

/** Above all, true when only the other side's dock has changed: that must cause no frame. */
function looksAlike(old: PageData, now: PageData): boolean {
  return sameMoment(old, now) && old.dock === now.dock && old.canClaim === now.canClaim &&
    SEATS.every((seat) => old.connected[seat] === now.connected[seat]) &&
    old.aftermath?.rematch?.code === now.aftermath?.rematch?.code;
}

function common({ language, setup }: PageData): Common {
  return { t: TEXTS[language].match, path: `/matches/${setup.code}` };
}

function headline(data: PageData): string {
  const t = TEXTS[data.language].match;
  switch (data.position.phase) {
    case "waiting": {
      const { reservedFor, mayJoin } = data.invitation!;
      if (data.seat === null) return mayJoin ? t.invites({ name: nameAt(data, 0) }) : t.reserved;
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
  const { position: { phase, version }, seat, dock } = data;
  const staged = (layout: string, content: string): string => stage({ layout, version, content });
  if (phase === "waiting") return staged(phase, renderWaiting(data));
  if (phase === "placing" && seat !== null && dock) {
    return staged(phase, renderPlacing(data, seat, dock));
  }
  return staged(phase === "over" ? "battle over" : "battle", renderBattle(data));
}

function renderWaiting(data: PageData): string {
  const { link, reservedFor, mayJoin } = data.invitation!;
  return waiting({
    ...common(data),
    seated: data.seat !== null,
    headline: headline(data),
    terms: describeTerms(data.setup, data.language),
    code: data.setup.code,
    link,
    reserved: reservedFor !== null,
    mayJoin,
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
