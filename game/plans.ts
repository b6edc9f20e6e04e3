// What the host can have the class do, and the lesson plans that are made of it.
import type { Axes } from "./axes.ts";
import { QUESTION_CLOCK } from "./questions/sets.ts";
import { RULE_SETS } from "./rules.ts";
import type { Terms } from "./setup.ts";
import type { Field } from "./tournament.ts";

export const DESTINATIONS = ["lobby", "practice", "editor", "tournament"] as const;

/** A plan can also send each pupil into a match of their own against Hunter. */
export type Destination = typeof DESTINATIONS[number] | "hunter";

export const AGAINST_HUNTER: Terms = { rules: RULE_SETS.quick, clock: 0 };

/** What the host chooses for a tournament, besides its length. */
export interface TournamentTerms extends Terms {
  readonly field: Field;
  /** Whether all who are present are entered, and whoever comes later. */
  readonly everyone: boolean;
}

/** All that one button of a plan brings about. Unless it freezes the room, it thaws it. */
export interface SetUp {
  readonly to?: Destination;
  readonly tournament?: TournamentTerms & { readonly minutes: number };
  readonly frozen?: true;
  /** Turns on the newest set of questions, unless one is on. */
  readonly questions?: true;
}

export interface Step {
  /** The minute of the lesson at which the step ends. */
  readonly until: number;
  readonly setUp: SetUp;
  /** A position of the class's set that the host shows on the projector. */
  readonly position?: number;
}

function typingPoints(axes: Axes, minutes: number): SetUp {
  const rules = { ...RULE_SETS.quick, axes, typing: true } as const;
  return { tournament: { rules, clock: 60, field: "people", everyone: true, minutes } };
}

function answering(minutes: number): SetUp {
  const terms = { rules: RULE_SETS.quick, clock: QUESTION_CLOCK };
  return { questions: true, tournament: { ...terms, field: "people", everyone: true, minutes } };
}

const BOT_TOURNAMENT: SetUp = {
  to: "editor",
  tournament: { rules: RULE_SETS.sea, clock: 10, field: "bots", everyone: false, minutes: 8 },
};

/** Each step has its text, and its button's, in the catalogues. */
export const PLANS = {
  coordinates: [
    { until: 6, setUp: { to: "lobby" } },
    { until: 14, setUp: typingPoints("xy", 8) },
    { until: 20, setUp: { frozen: true } },
    { until: 39, setUp: typingPoints("quadrants", 18) },
    { until: 45, setUp: { frozen: true } },
  ],
  chances: [
    { until: 7, setUp: { to: "lobby" } },
    { until: 22, setUp: { to: "practice" } },
    { until: 27, setUp: { frozen: true }, position: 13 },
    { until: 39, setUp: { to: "hunter" } },
    { until: 45, setUp: { frozen: true } },
  ],
  programming: [
    { until: 7, setUp: { to: "editor" } },
    { until: 13, setUp: { frozen: true } },
    { until: 30, setUp: { to: "editor" } },
    { until: 39, setUp: BOT_TOURNAMENT },
    { until: 45, setUp: { frozen: true } },
  ],
  revision: [
    { until: 5, setUp: { to: "lobby", questions: true } },
    { until: 20, setUp: answering(15) },
    { until: 28, setUp: { frozen: true } },
    { until: 40, setUp: answering(12) },
    { until: 45, setUp: { frozen: true } },
  ],
} satisfies Record<string, readonly Step[]>;

export type PlanName = keyof typeof PLANS;
export const PLAN_NAMES = Object.keys(PLANS) as PlanName[];

/** Whether a tournament for this field can go on while the class is at `to`. */
export function goesOnAt(to: Destination, field: Field): boolean {
  return to === "tournament" || to === "editor" && field === "bots";
}
