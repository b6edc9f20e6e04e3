import { RULE_SET_NAMES } from "../rules.ts";
import { type CareerMatch, isEarnest, isFairWin, isFinished, isMelee } from "./match.ts";

/** Is given a player's matches one by one, oldest first, and gives the count so far. */
type Counter = (match: CareerMatch) => number;

type Test = (match: CareerMatch) => boolean;

/** In a melee, others help to beat a rival. */
const isDuelWon: Test = (match) => isFairWin(match) && !isMelee(match);
const sankAFleet: Test = (match) => isDuelWon(match) && match.reason === "sunk";

interface Medal {
  readonly group: MedalGroup;
  /** The medal is earned when the count reaches it, and is kept however the next matches go. */
  readonly goal: number;
  /** For a single deed, which has no progress to go by: how near it is, as if it were a share done. */
  readonly ease?: number;
  begin(): Counter;
}

export const MEDAL_GROUPS = ["skill", "variety", "grit"] as const;
export type MedalGroup = typeof MEDAL_GROUPS[number];

/** Only a win over someone rated about 80 points higher gains this many. */
const UPSET_GAIN = 20;
const WHISKER_HITS = 2;

const MEDALS = {
  victory: { group: "skill", goal: 1, ease: 0.9, begin: () => total(isFairWin) },
  blaze: { group: "skill", goal: 3, begin: runOfWins },
  bullseye: once("skill", 0.35, sankAFleet, ({ hits, shots }) => hits * 2 >= shots),
  unscathed: once(
    "skill",
    0.25,
    sankAFleet,
    ({ rivals }) => rivals.every(({ score }) => score === 0),
  ),
  giant: once("skill", 0.15, isFairWin, ({ ratingChange }) => (ratingChange ?? 0) >= UPSET_GAIN),
  admiral: once("skill", 0.1, isDuelWon, (match) => levelsIn(match).includes("admiral")),
  champion: once("skill", 0.05, isFairWin, ({ round }) => round === "final"),
  brawler: once("skill", 0.2, isFairWin, isMelee),

  broadside: once("variety", 0.45, isFairWin, ({ rules }) => rules === "salvo"),
  torpedo: once("variety", 0.45, isFairWin, ({ rules }) => rules === "arsenal"),
  contender: once("variety", 0.2, isFinished, ({ tournament }) => tournament !== null),
  explorer: {
    group: "variety",
    goal: RULE_SET_NAMES.length,
    begin: () => distinct(isFinished, ({ rules }) => rules === "own" ? [] : [rules]),
  },
  shipmates: {
    group: "variety",
    goal: 5,
    begin: () =>
      distinct(
        isFinished,
        ({ rivals }) => rivals.filter(({ kind }) => kind === "person").map(({ id }) => id),
      ),
  },
  summit: { group: "variety", goal: 3, begin: () => distinct(isDuelWon, levelsIn) },
  machine: once(
    "variety",
    0.1,
    isDuelWon,
    ({ rivals }) => rivals.some(({ kind }) => kind === "bot"),
  ),
  allies: once("variety", 0.15, isFinished, ({ rivals }) => rivals.some(({ mate }) => mate)),

  launch: { group: "grit", goal: 1, ease: 1, begin: () => total(isFinished) },
  boomerang: { group: "grit", goal: 1, ease: 0.3, begin: revenges },
  whisker: once(
    "grit",
    0.25,
    sankAFleet,
    ({ hits, rivals }) => rivals.some((rival) => hits - rival.hits <= WHISKER_HITS),
  ),
  powder: {
    group: "grit",
    goal: 200,
    begin: () => total(isFinished, ({ hits }) => hits),
  },
  lighthouse: {
    group: "grit",
    goal: 5,
    begin: () => distinct(isFinished, ({ day }) => [day]),
  },
  storm: {
    group: "grit",
    goal: 10,
    begin: () => total((match) => isFinished(match) && isMelee(match)),
  },
  helm: { group: "grit", goal: 25, begin: () => total(isFinished) },
  kraken: { group: "grit", goal: 100, begin: () => total(isFinished) },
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

/** Counts towards every medal, and keeps none of the matches. */
export class MedalCounts {
  readonly #rows = MEDAL_NAMES.map((name) => ({ name, count: 0, counter: MEDALS[name].begin() }));

  add(match: CareerMatch): void {
    for (const row of this.#rows) {
      const { goal } = MEDALS[row.name];
      if (row.count < goal) row.count = Math.min(goal, row.counter(match));
    }
  }

  /** Every medal, earned or not. */
  get progress(): MedalProgress[] {
    return this.#rows.map(({ name, count }) => {
      const { group, goal } = MEDALS[name];
      return { name, group, goal, count, earned: count === goal };
    });
  }
}

/** The medal of which the largest share is done; among equals, the first in the table. */
export function nearestMedal(medals: readonly MedalProgress[]): MedalProgress | undefined {
  const share = ({ name, count, goal }: MedalProgress): number =>
    (MEDALS[name] as Medal).ease ?? count / goal;
  return medals.filter(({ earned }) => !earned).sort((a, b) => share(b) - share(a))[0];
}

/** A medal for one match of a kind. */
function once(group: MedalGroup, ease: number, among: Test, qualifies: Test): Medal {
  return { group, goal: 1, ease, begin: () => (match) => Number(among(match) && qualifies(match)) };
}

function total(among: Test, worthOf: (match: CareerMatch) => number = () => 1): Counter {
  let sum = 0;
  return (match) => sum += among(match) ? worthOf(match) : 0;
}

function distinct(among: Test, valuesIn: (match: CareerMatch) => readonly unknown[]): Counter {
  const seen = new Set();
  return (match) => {
    if (among(match)) { for (const value of valuesIn(match)) seen.add(value); }
    return seen.size;
  };
}

function levelsIn({ rivals }: CareerMatch): string[] {
  return rivals.flatMap(({ level }) => level ?? []);
}

/** In matches of two. Resigning at once ends a run too. */
function runOfWins(): Counter {
  let run = 0;
  return (match) => {
    if (isDuelWon(match)) run++;
    else if (!isMelee(match) && match.verdict !== "win") run = 0;
    return run;
  };
}

function revenges(): Counter {
  const lostTo = new Set<number>();
  let count = 0;
  return (match) => {
    if (isMelee(match)) return count;
    if (isFairWin(match) && match.rivals.some(({ id }) => lostTo.has(id))) count++;
    if (match.verdict === "loss" && isEarnest(match)) {
      for (const { id } of match.rivals) lostTo.add(id);
    }
    return count;
  };
}
