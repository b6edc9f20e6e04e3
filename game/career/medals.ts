import { RULE_SET_NAMES } from "../rules.ts";
import { type CareerMatch, isEarnest, isFairWin, isFinished, isMelee } from "./match.ts";

/** A player's matches, oldest first, in the selections that medals ask about. */
interface History {
  readonly all: readonly CareerMatch[];
  readonly finished: readonly CareerMatch[];
  readonly wins: readonly CareerMatch[];
  /** The wins in matches of two. In a melee, others help to beat a rival. */
  readonly duelsWon: readonly CareerMatch[];
  /** Those of them that sank a whole fleet. */
  readonly sinkings: readonly CareerMatch[];
}

interface Medal {
  readonly group: MedalGroup;
  /** The medal is earned when `count` reaches it. */
  readonly goal: number;
  /** For a single deed, which has no progress to go by: how near it is, as if it were a share done. */
  readonly ease?: number;
  /** Once at the goal it stays there, however the next matches go. */
  count(history: History): number;
}

export const MEDAL_GROUPS = ["skill", "variety", "grit"] as const;
export type MedalGroup = typeof MEDAL_GROUPS[number];

/** Only a win over someone rated about 80 points higher gains this many. */
const UPSET_GAIN = 20;
const WHISKER_HITS = 2;
const RUN_OF_WINS = 3;

const MEDALS = {
  victory: { group: "skill", goal: 1, ease: 0.9, count: ({ wins }) => wins.length },
  blaze: { group: "skill", goal: RUN_OF_WINS, count: ({ all }) => runOfWins(duelsIn(all)) },
  bullseye: once("skill", 0.35, "sinkings", ({ hits, shots }) => hits * 2 >= shots),
  unscathed: once(
    "skill",
    0.25,
    "sinkings",
    ({ rivals }) => rivals.every(({ score }) => score === 0),
  ),
  giant: once("skill", 0.15, "wins", ({ ratingChange }) => (ratingChange ?? 0) >= UPSET_GAIN),
  admiral: once("skill", 0.1, "duelsWon", (match) => levelsIn(match).includes("admiral")),
  champion: once("skill", 0.05, "wins", ({ round }) => round === "final"),
  brawler: once("skill", 0.2, "wins", isMelee),

  broadside: once("variety", 0.45, "wins", ({ rules }) => rules === "salvo"),
  torpedo: once("variety", 0.45, "wins", ({ rules }) => rules === "arsenal"),
  contender: once("variety", 0.2, "finished", ({ tournament }) => tournament !== null),
  explorer: {
    group: "variety",
    goal: RULE_SET_NAMES.length,
    count: ({ finished }) => distinct(finished, ({ rules }) => rules === "own" ? [] : [rules]),
  },
  shipmates: {
    group: "variety",
    goal: 5,
    count: ({ finished }) =>
      distinct(
        finished,
        ({ rivals }) => rivals.filter(({ kind }) => kind === "person").map(({ id }) => id),
      ),
  },
  summit: { group: "variety", goal: 3, count: ({ duelsWon }) => distinct(duelsWon, levelsIn) },
  machine: once(
    "variety",
    0.1,
    "duelsWon",
    ({ rivals }) => rivals.some(({ kind }) => kind === "bot"),
  ),
  allies: once("variety", 0.15, "finished", ({ rivals }) => rivals.some(({ mate }) => mate)),

  launch: { group: "grit", goal: 1, ease: 1, count: ({ finished }) => finished.length },
  boomerang: { group: "grit", goal: 1, ease: 0.3, count: ({ all }) => countRevenges(duelsIn(all)) },
  whisker: once(
    "grit",
    0.25,
    "sinkings",
    ({ hits, rivals }) => rivals.some((rival) => hits - rival.hits <= WHISKER_HITS),
  ),
  powder: {
    group: "grit",
    goal: 200,
    count: ({ finished }) => finished.reduce((sum, { hits }) => sum + hits, 0),
  },
  lighthouse: {
    group: "grit",
    goal: 5,
    count: ({ finished }) => distinct(finished, ({ day }) => [day]),
  },
  storm: { group: "grit", goal: 10, count: ({ finished }) => finished.filter(isMelee).length },
  helm: { group: "grit", goal: 25, count: ({ finished }) => finished.length },
  kraken: { group: "grit", goal: 100, count: ({ finished }) => finished.length },
} satisfies Record<string, Medal>;

export type MedalName = keyof typeof MEDALS;
export const MEDAL_NAMES = Object.keys(MEDALS) as MedalName[];

export interface MedalProgress {
  readonly name: MedalName;
  readonly group: MedalGroup;
  readonly goal: number;
  /** Up to the goal. */
  readonly count: number;
  readonly earned: boolean;
}

/** Every medal, earned or not. */
export function medalsFor(all: readonly CareerMatch[]): MedalProgress[] {
  const wins = all.filter(isFairWin);
  const history = {
    all,
    finished: all.filter(isFinished),
    wins,
    duelsWon: duelsIn(wins),
    sinkings: duelsIn(wins).filter(({ reason }) => reason === "sunk"),
  };
  return MEDAL_NAMES.map((name) => {
    const { group, goal, count: countIn }: Medal = MEDALS[name];
    const count = Math.min(goal, countIn(history));
    return { name, group, goal, count, earned: count === goal };
  });
}

/** The medal of which the largest share is done; among equals, the first in the table. */
export function nearestMedal(medals: readonly MedalProgress[]): MedalProgress | undefined {
  const share = ({ name, count, goal }: MedalProgress): number =>
    (MEDALS[name] as Medal).ease ?? count / goal;
  return medals.filter(({ earned }) => !earned).sort((a, b) => share(b) - share(a))[0];
}

/** A medal for one match of a kind. */
function once(
  group: MedalGroup,
  ease: number,
  among: keyof History,
  qualifies: (match: CareerMatch) => boolean,
): Medal {
  return { group, goal: 1, ease, count: (history) => Number(history[among].some(qualifies)) };
}

function duelsIn(matches: readonly CareerMatch[]): CareerMatch[] {
  return matches.filter((match) => !isMelee(match));
}

function distinct(
  matches: readonly CareerMatch[],
  valuesIn: (match: CareerMatch) => readonly unknown[],
): number {
  const seen = new Set();
  for (const match of matches) for (const value of valuesIn(match)) seen.add(value);
  return seen.size;
}

function levelsIn({ rivals }: CareerMatch): string[] {
  return rivals.flatMap(({ level }) => level ?? []);
}

/** The present run, or the first that was long enough. Resigning at once ends a run too. */
function runOfWins(matches: readonly CareerMatch[]): number {
  let run = 0;
  for (const match of matches) {
    if (isFairWin(match)) run++;
    else if (match.verdict !== "win") run = 0;
    if (run === RUN_OF_WINS) break;
  }
  return run;
}

function countRevenges(matches: readonly CareerMatch[]): number {
  const lostTo = new Set<number>();
  let revenges = 0;
  for (const match of matches) {
    if (isFairWin(match) && match.rivals.some(({ id }) => lostTo.has(id))) revenges++;
    if (match.verdict !== "loss" || !isEarnest(match)) continue;
    for (const { id } of match.rivals) lostTo.add(id);
  }
  return revenges;
}
