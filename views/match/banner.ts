import { lastPlay } from "../../game/plays/play.ts";
import { isLastChance } from "../../game/position.ts";
import { other } from "../../game/seat.ts";
import { shortNameAt } from "../format.ts";
import { swap, template } from "../template.ts";
import { TEXTS } from "../texts.ts";
import source from "./banner.eta" with { type: "text" };
import changeSource from "./banner_change.eta" with { type: "text" };
import { tellMeleePlay } from "./melee/words.ts";
import { tellPlay } from "./news.ts";
import type { PageData } from "./page_data.ts";

/** What the banner says. The cue picks its colour and its sound. */
export interface Words {
  readonly cue: "turn" | "wait" | "place";
  readonly headline: string;
  readonly news: string;
  readonly warning?: boolean;
}

/** A control character, which no name can hold. */
const NUMBER_SLOT = "\t";

/** News with a number in it that the page counts down: `news`, the seconds, and then `after`. */
interface Wait {
  readonly news: string;
  readonly countdown?: { readonly ms: number; readonly after: string };
}

interface Banner extends Words, Wait {
  readonly version: number;
  readonly clock: PageData["clock"];
  readonly graceMs: number | null;
  readonly timeLeft: string;
  readonly armed: boolean;
}

const banner = template<Banner>(source);
const change = template<{ old: Banner; now: Banner }>(changeSource.replaceAll("\n", ""));

export function renderBanner(data: PageData, words: Words): string {
  return banner(bannerOf(data, words));
}

/** Each shot's banner is the next one's old banner. */
const lastShown = new WeakMap<PageData, Banner>();

/** From one moment of a battle to the next. */
export function bannerChanges(before: PageData, after: PageData): string {
  const old = lastShown.get(before) ?? bannerOf(before, battleWords(before));
  const now = bannerOf(after, battleWords(after));
  lastShown.set(after, now);
  const sameShape = !old.countdown && !now.countdown && old.warning === now.warning &&
    old.clock?.msInAll === now.clock?.msInAll;
  return sameShape ? change({ old, now }) : swap("turn", banner(now));
}

function bannerOf(data: PageData, words: Words): Banner {
  const { position: { version, phase }, clock, language, seat } = data;
  const wait = waitOf(data);
  return {
    cue: words.cue,
    headline: words.headline,
    warning: words.warning,
    news: (wait ?? words).news,
    countdown: wait?.countdown,
    version,
    clock,
    graceMs: clock && seat !== null ? Math.round(clock.graceMs[seat]) : null,
    timeLeft: TEXTS[language].match.timeLeft,
    armed: phase === "battle" && seat !== null,
  };
}

/** Why the clock stands still. Whoever reads this is evidently back, and is told nothing of it. */
function waitOf(data: PageData): Wait | undefined {
  const { clock, seat, language } = data;
  const { match: t, melee } = TEXTS[language];
  if (data.putAside) return { news: (data.setup.melee ? melee : t).putAside };
  if (!clock || clock.waitsFor === null || clock.waitsFor === seat) return undefined;
  if (clock.waitsFor === "both") {
    return seat === null ? { news: data.setup.melee ? melee.allCutOff : t.bothCutOff } : undefined;
  }
  const sentence = t.cutOff({ name: shortNameAt(data, clock.waitsFor), seconds: NUMBER_SLOT });
  const [news = "", after = ""] = sentence.split(NUMBER_SLOT);
  return { news, countdown: { ms: Math.round(clock.graceMs[clock.waitsFor]), after } };
}

export function battleWords(data: PageData): Words {
  const { match: t, melee } = TEXTS[data.language];
  const turn = data.position.turn!;
  const mine = turn === data.seat;
  const warning = mine && isLastChance(data.position, turn);
  return {
    cue: mine ? "turn" : "wait",
    headline: mine && !data.setup.oneScreen
      ? t.yourTurn
      : t.turnOf({ name: shortNameAt(data, turn) }),
    news: warning ? (data.setup.melee ? melee : t).lastChance : battleNews(data),
    warning,
  };
}

export function battleNews(data: PageData): string {
  const { position, setup, seat, language } = data;
  const t = TEXTS[language].match;
  const { sides, turn, turnBegan, clockBegan } = position;
  // Taking the screen over restarts the clock, but is no move.
  const justPassed = clockBegan - turnBegan <= Number(setup.oneScreen ?? false);
  if (sides.at(turn! - 1)!.expiriesInARow > 0 && justPassed) return t.ranOut;
  const play = lastPlay(position);
  if (!play && turn !== seat) return t.battleBegins;
  if (setup.melee) return play ? tellMeleePlay(data, play) : TEXTS[language].melee.firstShot;
  if (!play && setup.rules.salvo) return t.firstVolley;
  if (!play) return setup.rules.typing ? t.firstTyped : t.firstShot;
  const shooter = play.seat === seat && !setup.oneScreen ? t.you : shortNameAt(data, play.seat);
  return tellPlay(play, shooter, sides[other(play.seat)].waters, language, setup.rules.axes);
}
