import { type Cell, formatCell } from "../../game/grid.ts";
import type { Exercise } from "../../game/practice/exercise.ts";
import { type Attempt, nextUntried, progressOf } from "../../game/practice/progress.ts";
import { LADDER } from "../../game/practice/stages.ts";
import { percent } from "../format.ts";
import type { Language } from "../language.ts";
import { questionPage } from "../learning/question.ts";
import { renderVerdict } from "../learning/verdict.ts";
import type { Page } from "../site/layout.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import source from "./practice.eta" with { type: "text" };
import { renderWays } from "./ways.ts";

export interface PracticeData {
  readonly exercise: Exercise;
  /** In the exercise's set. */
  readonly attempts: readonly Attempt[];
  /** Whether this visitor's tries are kept. */
  readonly counts: boolean;
  /** Begins the link that gives others the same set. */
  readonly origin: string;
}

type State = keyof Texts["practice"]["states"];

interface Rung {
  readonly path: string;
  readonly number: number;
  readonly sign: string;
  readonly state: State;
  readonly current: boolean;
}

const SIGNS: Partial<Record<State, string>> = { solved: "✓", missed: "✕" };

const telling = template<{
  t: Texts["practice"];
  hint: string;
  verdict: string;
  ways: string;
  place: string;
  score: string;
  rungs: Rung[];
  origin: string;
  setPath: string;
}>(source);

export function practicePath(set: string, number?: number): string {
  return `/practice/${set}${number ? `/${number}` : ""}`;
}

export function practicePage(data: PracticeData, language: Language): Page {
  const { exercise, attempts, counts, origin } = data;
  const { set, number, stage, rules, waters, count, right } = exercise;
  const t = TEXTS[language].practice;
  const attempt = attempts.find((each) => each.number === number);
  const { solved, tried } = progressOf(attempts);
  const heat = count.covering
    .map((ways, cell) => waters.marks[cell] === "unknown" ? ways / count.ways : 0);
  return questionPage({
    title: t.title,
    waters,
    rules,
    form: { path: practicePath(set, number), kept: counts },
    answer: attempt &&
      { chosen: attempt.cell, right, heat, counts: count.listed[0] && count.covering },
    telling: telling({
      t,
      hint: t.stages[stage.name].hint,
      verdict: attempt ? verdictOn(attempt, data, language) : "",
      ways: attempt ? renderWays(exercise, bestFor(attempt.cell, exercise), language) : "",
      place: t.place({ number, positions: LADDER.length, stage: t.stages[stage.name].name }),
      score: counts && tried > 0 ? t.score({ solved, tried }) : "",
      rungs: LADDER.map((_, index) => rungAt(index + 1, data)),
      origin,
      setPath: practicePath(set),
    }),
  }, language);
}

function rungAt(number: number, { exercise, attempts }: PracticeData): Rung {
  const attempt = attempts.find((each) => each.number === number);
  const state = !attempt ? "untried" : attempt.solved ? "solved" : "missed";
  const [path, current] = [practicePath(exercise.set, number), number === exercise.number];
  return { path, number, sign: SIGNS[state] ?? String(number), state, current };
}

/** The likeliest cell: the one chosen, if none is likelier. */
function bestFor(chosen: Cell, { count: { covering }, right }: Exercise): Cell {
  return covering[chosen] === covering[right[0]!] ? chosen : right[0]!;
}

function verdictOn({ cell, solved }: Attempt, data: PracticeData, language: Language): string {
  const { exercise, attempts } = data;
  const { set, number, count: { ways, covering } } = exercise;
  const t = TEXTS[language].practice;
  const best = bestFor(cell, exercise);
  const facts = (at: Cell): { cell: string; covering: number; ways: number; chance: string } => ({
    cell: formatCell(at),
    covering: covering[at]!,
    ways,
    chance: percent(covering[at]! / ways),
  });
  const next = nextUntried(attempts, number);
  return renderVerdict({
    right: solved,
    headline: !solved ? t.wrong : best === cell ? t.right : t.nearEnough,
    lines: [t.yours(facts(cell)), ...best === cell ? [] : [t.best(facts(best))]],
    onward: next
      ? { path: practicePath(set, next), label: t.next }
      : { path: "/practice", label: t.anotherSet },
  });
}
