import { hostPage } from "../host/classes/pages.ts";
import type { Language } from "../language.ts";
import type { Page } from "../site/layout.ts";
import { template } from "../template.ts";
import { say, TEXTS, type Texts } from "../texts.ts";
import source from "./plan.eta" with { type: "text" };

export const PLAN_NAMES = ["coordinates", "chances", "programming"] as const;
export type PlanName = typeof PLAN_NAMES[number];

/** The minute at which each step begins, and then the end of the lesson. */
const TIMETABLES: Record<PlanName, readonly number[]> = {
  coordinates: [0, 6, 14, 20, 39, 45],
  chances: [0, 7, 22, 27, 39, 45],
  programming: [0, 7, 13, 30, 39, 45],
};

/** What a plan's texts may mention. */
export interface PlanFacts {
  /** Where pupils reach this server. */
  readonly address: string;
  /** The code of a set of positions for the class to share. */
  readonly set: string;
}

const page = template<{
  t: Texts["plans"];
  console: string;
  tabs: { path: string; name: string; current: boolean }[];
  plan: {
    title: string;
    aim: string;
    setUp: string[];
    steps: { minutes: string; text: string }[];
    questions: readonly { ask: string; answer: string }[];
    afterwards: string;
  };
}>(source);

export function planPage(name: PlanName, facts: PlanFacts, language: Language): Page {
  const { plans: t, host } = TEXTS[language];
  const [plan, minutes] = [t[name], TIMETABLES[name]];
  const body = page({
    t,
    console: host.title,
    tabs: PLAN_NAMES.map((each) => ({
      path: `/host/plans/${each}`,
      name: t[each].name,
      current: each === name,
    })),
    plan: {
      ...plan,
      setUp: plan.setUp.map((line) => say(line, facts)),
      steps: plan.steps.map((text, step) => ({
        minutes: `${minutes[step]}–${minutes[step + 1]}`,
        text,
      })),
    },
  });
  const shown = hostPage(plan.title, body);
  return { ...shown, styles: [...shown.styles!, "learning/plans.css"] };
}
