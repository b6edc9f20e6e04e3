import { IDLE_MINUTES, LATELY_KEPT, type Pulse, STUCK_AT } from "../../game/progress/pulse.ts";
import type { Language } from "../language.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import source from "./doing.eta" with { type: "text" };

export type Status = keyof Texts["host"]["statuses"];

export interface Doing {
  readonly status: Status;
  /** Of a person who is connected. */
  readonly pulse?: Pulse;
}

const line = template<{ status: Status; words: string; note: string; title: string }>(source);

/** One short line, such as "practice stuck 2/7", which its title spells out. */
export function renderDoing(
  { status, pulse }: Doing,
  tags: readonly string[],
  language: Language,
): string {
  const { progress: t, host } = TEXTS[language];
  const { activity, score, alert } = pulse ?? {};
  const reasons = {
    stuck: () => t.reasons.stuck({ wrong: STUCK_AT, kept: LATELY_KEPT }),
    idle: () => t.reasons.idle({ minutes: IDLE_MINUTES }),
  };
  const joined = (...parts: (string | null | undefined)[]): string =>
    parts.filter(Boolean).join(" ");
  return line({
    status,
    words: [activity ? t.activities[activity] : host.statuses[status], ...tags].join(" · "),
    note: joined(alert && t.alerts[alert], score && `${score.good}/${score.all}`),
    title: joined(
      score && t.scores[score.of]({ good: score.good, all: score.all }),
      alert && reasons[alert](),
    ),
  });
}
