import { PLAN_NAMES, type PlanName, PLANS, type Step } from "../../game/plans.ts";
import { hostPage } from "../host/classes/pages.ts";
import { type ClassChoice, renderClassChoice } from "../host/console.ts";
import type { Language } from "../language.ts";
import { practicePath } from "../practice/practice.ts";
import type { Page } from "../site/layout.ts";
import { template } from "../template.ts";
import { say, TEXTS, type Texts } from "../texts.ts";
import source from "./plan.eta" with { type: "text" };

export interface PlanData extends ClassChoice {
  /** Where pupils reach this server. */
  readonly address: string;
  /** The code of the set of positions that the class shares. */
  readonly set: string;
  /** The number of the step that was last set up, or 0. */
  readonly current: number;
  /** What to ask before a step, if it would end something. */
  readonly warning: keyof Texts["warnings"] | undefined;
}

interface ShownStep {
  readonly minutes: string;
  readonly text: string;
  readonly button: string;
  readonly path: string;
  readonly isCurrent: boolean;
  readonly isNext: boolean;
  readonly link?: { readonly path: string; readonly label: string };
}

const page = template<
  Pick<Texts, "host" | "progress" | "warnings"> & Pick<PlanData, "warning"> & {
    t: Texts["plans"];
    tabs: { path: string; name: string; current: boolean }[];
    classChoice: string;
    plan: {
      title: string;
      aim: string;
      setUp: string[];
      steps: ShownStep[];
      questions: readonly { ask: string; answer: string }[];
      afterwards: string;
    };
  }
>(source);

export function planPage(name: PlanName, data: PlanData, language: Language): Page {
  const { plans: t, host, progress, warnings } = TEXTS[language];
  const [plan, steps]: [Texts["plans"][PlanName], readonly Step[]] = [t[name], PLANS[name]];
  const body = page({
    t,
    host,
    progress,
    warnings,
    warning: data.warning,
    classChoice: renderClassChoice(data, language),
    tabs: PLAN_NAMES.map((each) => ({
      path: `/host/plans/${each}`,
      name: t[each].name,
      current: each === name,
    })),
    plan: {
      ...plan,
      setUp: plan.setUp.map((line) => say(line, { address: data.address })),
      steps: steps.map(({ until, position }, index) => ({
        ...plan.steps[index]!,
        minutes: `${steps[index - 1]?.until ?? 0}–${until}`,
        path: `/host/plans/${name}/steps/${index + 1}`,
        isCurrent: index + 1 === data.current,
        isNext: index === data.current,
        link: position === undefined ? undefined : {
          path: practicePath(data.set, position),
          label: t.showPosition({ number: position }),
        },
      })),
    },
  });
  const shown = hostPage(plan.title, body);
  return {
    ...shown,
    live: `/host/plans/${name}/socket`,
    styles: [...shown.styles!, "learning/plans.css"],
  };
}
