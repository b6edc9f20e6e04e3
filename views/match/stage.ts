import { SEATS } from "../../game/seat.ts";
import { describeTerms, nameOf } from "../format.ts";
import type { Page } from "../site/layout.ts";
import { swap, template } from "../template.ts";
import { matchText } from "../text/match.ts";
import { battleWords, renderBanner } from "./banner.ts";
import battleSource from "./battle.eta" with { type: "text" };
import pageSource from "./page.eta" with { type: "text" };
import { placingWords, renderPlacing } from "./placing.ts";
import { renderResult, resultHeadline } from "./result.ts";
import { type MatchScene, nameAt, seatsInOrder } from "./scene.ts";
import { renderSide, sideChanges, type SideHtml } from "./side.ts";
import { renderTools } from "./tools.ts";
import waitingSource from "./waiting.eta" with { type: "text" };

type Common = { t: typeof matchText.en; path: string };

const page = template<Common & { stage: string; chat: string; refreshing: boolean }>(pageSource);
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
export function matchPage(scene: MatchScene, chat: string, holdStill: boolean): Page {
  const { t, path } = common(scene);
  const { phase, turn, sides } = scene.position;
  const acting = scene.seat !== null &&
    (turn === scene.seat || phase === "placing" && !sides[scene.seat].ready);
  const refreshing = phase !== "over" && !acting && !holdStill;
  return {
    kind: "match",
    title: headline(scene),
    body: page({ t, path, stage: renderStage(scene), chat, refreshing }),
    live: `${path}/socket`,
    refreshSeconds: refreshing ? REFRESH_SECONDS : undefined,
    scripts: ["js/match.js"],
  };
}

/** The swaps that bring a page from `old` to `now`; the whole stage if there is no `old`. */
export function stageChanges(old: MatchScene | undefined, now: MatchScene): string {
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

function sameMoment(old: MatchScene, now: MatchScene): boolean {
  return old.position.version === now.position.version &&
    old.clock?.running === now.clock?.running &&
    SEATS.every((seat) => old.players[seat]?.name === now.players[seat]?.name);
}

/** Above all, true when only the other side's dock has changed: that must cause no frame. */
function looksAlike(old: MatchScene, now: MatchScene): boolean {
  return sameMoment(old, now) && old.dock === now.dock && old.canClaim === now.canClaim &&
    SEATS.every((seat) => old.connected[seat] === now.connected[seat]) &&
    old.aftermath?.rematch?.code === now.aftermath?.rematch?.code;
}

function common({ language, setup }: MatchScene): Common {
  return { t: matchText[language], path: `/matches/${setup.code}` };
}

function headline(scene: MatchScene): string {
  const t = matchText[scene.language];
  switch (scene.position.phase) {
    case "waiting": {
      const { reservedFor, mayJoin } = scene.invitation!;
      if (scene.seat === null) return mayJoin ? t.invites(nameAt(scene, 0)) : t.reserved;
      return reservedFor ? t.waitingForRematch(nameOf(reservedFor, scene.language)) : t.waiting;
    }
    case "placing":
      return placingWords(scene).headline;
    case "battle":
      return battleWords(scene).headline;
    case "over":
      return resultHeadline(scene);
  }
}

function renderStage(scene: MatchScene): string {
  const { position: { phase, version }, seat, dock } = scene;
  const stage = (layout: string, content: string): string =>
    `<div id="stage" class="stage ${layout}" data-version="${version}">${content}</div>`;
  if (phase === "waiting") return stage(phase, renderWaiting(scene));
  if (phase === "placing" && seat !== null && dock) {
    return stage(phase, renderPlacing(scene, seat, dock));
  }
  return stage(phase === "over" ? "battle over" : "battle", renderBattle(scene));
}

function renderWaiting(scene: MatchScene): string {
  const { link, reservedFor, mayJoin } = scene.invitation!;
  return waiting({
    ...common(scene),
    seated: scene.seat !== null,
    headline: headline(scene),
    terms: describeTerms(scene.setup, scene.language),
    code: scene.setup.code,
    link,
    reserved: reservedFor !== null,
    mayJoin,
  });
}

function renderBattle(scene: MatchScene): string {
  const { phase } = scene.position;
  const [near, far] = seatsInOrder(scene);
  return battle({
    ...common(scene),
    seated: scene.seat !== null,
    banner: phase === "over"
      ? renderResult(scene)
      : renderBanner(scene, phase === "battle" ? battleWords(scene) : placingWords(scene)),
    near: renderSide(scene, near),
    far: renderSide(scene, far),
    tools: renderTools(scene),
  });
}
