import { LEVEL_NAMES } from "../ai/levels.ts";
import { type CareerMatch, isEarnest, isFairWin, isFinished, type Rival } from "./match.ts";
import { MedalCounts, type MedalProgress } from "./medals.ts";

/** The miles at which each rank begins. None shares its name with one of the computer's levels. */
export const RANKS = {
  recruit: 0,
  deckhand: 15,
  sailor: 60,
  pilot: 130,
  bosun: 300,
  mate: 600,
  officer: 1000,
  commander: 1700,
  commodore: 2700,
  chief: 4200,
  master: 6500,
  legend: 10_000,
} as const;

export type RankName = keyof typeof RANKS;
export const RANK_NAMES = Object.keys(RANKS) as RankName[];

export const MILES = { finishing: 10, winning: 20, perLevel: 5 } as const;

export interface Career {
  readonly miles: number;
  readonly rank: RankName;
  /** Undefined at the top. */
  readonly nextRank: RankName | undefined;
  readonly medals: readonly MedalProgress[];
}

/** What one match added to a career. */
export interface Gains {
  /** As that match left it. */
  readonly career: Career;
  readonly miles: number;
  readonly promoted: boolean;
  readonly medals: readonly MedalProgress[];
}

/** A career that is added to match by match, oldest first. Its size does not grow with them. */
export class Logbook {
  #miles = 0;
  readonly #medals = new MedalCounts();

  get career(): Career {
    const step = RANK_NAMES.findLastIndex((rank) => RANKS[rank] <= this.#miles);
    return {
      miles: this.#miles,
      rank: RANK_NAMES[step]!,
      nextRank: RANK_NAMES[step + 1],
      medals: this.#medals.progress,
    };
  }

  /** Adds them all. If the match with `code` is among them, gives what it added. */
  enter(matches: readonly CareerMatch[], code?: string): Gains | undefined {
    let gains: Gains | undefined;
    for (const match of matches) {
      const before = match.code === code ? this.career : undefined;
      this.#miles += milesFor(match);
      this.#medals.add(match);
      if (before) gains = gainsBetween(before, this.career);
    }
    return gains;
  }
}

/** `matches` are oldest first. */
export function careerOf(matches: readonly CareerMatch[]): Career {
  const logbook = new Logbook();
  logbook.enter(matches);
  return logbook.career;
}

function gainsBetween(before: Career, career: Career): Gains {
  return {
    career,
    miles: career.miles - before.miles,
    promoted: career.rank !== before.rank,
    medals: career.medals.filter(({ earned }, at) => earned && !before.medals[at]!.earned),
  };
}

export function milesFor(match: CareerMatch): number {
  if (!isEarnest(match)) return 0;
  return match.hits + (isFinished(match) ? MILES.finishing : 0) +
    (isFairWin(match) ? Math.max(...match.rivals.map(milesForBeating)) : 0);
}

/** The weakest level is worth little, so that beating it for ever is the slow way up. */
function milesForBeating({ level, mate, place }: Rival): number {
  if (mate || place === null) return 0;
  return level === null ? MILES.winning : MILES.perLevel * (LEVEL_NAMES.indexOf(level) + 1);
}
