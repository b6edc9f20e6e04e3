// Ranks and medals, as the profile and the result of a match show them.
import { LEVEL_NAMES } from "../../game/ai/levels.ts";
import { type Career, type Gains, MILES, RANK_NAMES, RANKS } from "../../game/career/career.ts";
import { MEDAL_GROUPS, type MedalProgress, nearestMedal } from "../../game/career/medals.ts";
import type { PlayerId } from "../../game/player.ts";
import type { Language } from "../language.ts";
import { template } from "../template.ts";
import { say, TEXTS, type Texts } from "../texts.ts";
import artSource from "./art.eta" with { type: "text" };
import gainsSource from "./gains.eta" with { type: "text" };
import ladderSource from "./ladder.eta" with { type: "text" };
import medalsSource from "./medals.eta" with { type: "text" };
import meterSource from "./meter.eta" with { type: "text" };
import rankSource from "./rank.eta" with { type: "text" };

type Text = Texts["career"];
type ShownRank = Record<"art" | "name" | "meter" | "ahead", string>;
type ShownMedal = Record<"id" | "art" | "name" | "how" | "meter" | "progress", string> & {
  earned: boolean;
};

const art = template<{ kind: "rank" | "medal"; name: string }>(artSource);
const meter = template<{ percent: number }>(meterSource);
const rank = template<{ rank: ShownRank; miles: string }>(rankSource);
const ladder = template<{
  title: string;
  ranks: { art: string; name: string; miles: string; reached: boolean }[];
  howToEarn: string;
}>(ladderSource);
const medals = template<
  { t: Text; progress: string; groups: { title: string; medals: ShownMedal[] }[] }
>(medalsSource);
const gains = template<{
  t: Text;
  player: PlayerId;
  rank: ShownRank;
  promoted: boolean;
  miles: string;
  earned: ShownMedal[];
  nearest: ShownMedal | undefined;
}>(gainsSource);

export function renderRank(career: Career, language: Language): string {
  const t = TEXTS[language].career;
  return rank({ rank: shownRank(career, t), miles: t.miles({ miles: career.miles }) });
}

export function renderLadder({ miles }: Career, language: Language): string {
  const t = TEXTS[language].career;
  const { finishing, winning, perLevel } = MILES;
  return ladder({
    title: t.allRanks,
    ranks: RANK_NAMES.map((name) => ({
      art: art({ kind: "rank", name }),
      name: t.ranks[name],
      miles: t.miles({ miles: RANKS[name] }),
      reached: miles >= RANKS[name],
    })),
    howToEarn: t.howToEarn({
      finishing,
      winning,
      least: perLevel,
      most: perLevel * LEVEL_NAMES.length,
    }),
  });
}

export function renderMedals({ medals: all }: Career, language: Language): string {
  const t = TEXTS[language].career;
  return medals({
    t,
    progress: t.progress({ count: all.filter(({ earned }) => earned).length, goal: all.length }),
    groups: MEDAL_GROUPS.map((group) => ({
      title: t.groups[group],
      medals: all.filter((medal) => medal.group === group).map((medal) => shownMedal(medal, t)),
    })),
  });
}

/** What a match has just earned this player, and what is nearest. */
export function renderGains(player: PlayerId, gained: Gains, language: Language): string {
  const t = TEXTS[language].career;
  const { career, miles, promoted } = gained;
  const [shown, nearest] = [shownRank(career, t), nearestMedal(career.medals)];
  return gains({
    t,
    player,
    rank: shown,
    promoted,
    miles: miles === 0 ? t.tooShort : `+${t.miles({ miles })} · ${shown.ahead}`,
    earned: gained.medals.map((medal) => shownMedal(medal, t)),
    nearest: nearest && shownMedal(nearest, t),
  });
}

function shownRank({ miles, rank: name, nextRank }: Career, t: Text): ShownRank {
  const shown = { art: art({ kind: "rank", name }), name: t.ranks[name] };
  if (!nextRank) return { ...shown, meter: meterAt(1), ahead: t.topRank };
  return {
    ...shown,
    meter: meterAt((miles - RANKS[name]) / (RANKS[nextRank] - RANKS[name])),
    ahead: t.toNextRank({ miles: RANKS[nextRank] - miles, rank: t.ranks[nextRank] }),
  };
}

function shownMedal({ name, count, goal, earned }: MedalProgress, t: Text): ShownMedal {
  const isBegun = count > 0 && !earned;
  return {
    id: name,
    art: art({ kind: "medal", name }),
    name: t.medals[name].name,
    how: say(t.medals[name].how, { goal }),
    earned,
    meter: isBegun ? meterAt(count / goal) : "",
    progress: isBegun ? t.progress({ count, goal }) : "",
  };
}

function meterAt(share: number): string {
  return meter({ percent: Math.floor(share * 100) });
}
