// `deno task bench:page`: what a page costs the browser, beside an earlier version in the same run.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { percentile } from "./load/pace.ts";
import { type Cost, measureVisit, type Sample, SLOWDOWN, type Steps } from "./page/visit.ts";
import { PROJECT_ROOT } from "./server_process.ts";
import { runTool, ToolError } from "./tool_error.ts";

const USAGE = `Usage: deno task bench:page [--baseline FOLDER] [--json] [--quick]

  --baseline  a checkout of another version, to measure in turn with this one
  --json      print the figures as JSON, and nothing else on standard output
  --quick     a toy size, which shows only that the benchmark runs`;

const FULL = { rounds: 8, settleMs: 2000, idleMs: 4000, effectMs: 1500, ships: 4 };
const QUICK = { rounds: 1, settleMs: 0, idleMs: 300, effectMs: 100, ships: 1 };

const LABELS: Record<Cost, string> = {
  welcomeCpuPercent: "Idle welcome page, % of a core",
  battleCpuPercent: "Idle battle, % of a core",
  sinkingCpuMs: "A sinking, ms of CPU",
  answerPaintedMs: `Click to first visible answer, ms at ${SLOWDOWN} x slower`,
  hitPaintedMs: `Click to painted hit, ms at ${SLOWDOWN} x slower`,
  sinkingPaintedMs: `Click to painted sinking, ms at ${SLOWDOWN} x slower`,
  nextPaintedMs: `The same for a shot during a sinking`,
};
const NAMES = Object.keys(LABELS) as Cost[];

function readFlags(): { baseline?: string; json?: boolean; quick?: boolean; help?: boolean } {
  const flag = { type: "boolean" } as const;
  const options = { baseline: { type: "string" }, json: flag, quick: flag, help: flag } as const;
  try {
    return parseArgs({ args: Deno.args.filter((word) => word !== "--"), options }).values;
  } catch (error) {
    throw new ToolError(`${(error as Error).message}\n\n${USAGE}`);
  }
}

function figures(value: (name: Cost) => number): Record<Cost, number> {
  const rounded = NAMES.map((name) => [name, Number(value(name).toPrecision(3))]);
  return Object.fromEntries(rounded);
}

/** Step by step, because a shared machine's speed drifts by more than two versions differ. */
async function takeTurns(visits: readonly Steps[], samples: readonly Sample[][]): Promise<void> {
  try {
    for (let ended = false; !ended;) {
      for (const [index, visit] of visits.entries()) {
        const step = await visit.next();
        if (step.done) ended = true;
        else samples[index]!.push(step.value);
      }
    }
  } finally {
    for (const visit of visits) await visit.return(undefined);
  }
}

await runTool(async () => {
  const { baseline, json, quick, help } = readFlags();
  if (help) return console.log(USAGE);
  if (baseline !== undefined && !existsSync(join(baseline, "main.ts"))) {
    throw new ToolError(`"${baseline}" is not a checkout of Armada: it has no main.ts.`);
  }
  const size = quick ? QUICK : FULL;
  const folders = baseline === undefined ? [PROJECT_ROOT] : [PROJECT_ROOT, baseline];
  const samples = folders.map((): Sample[] => []);
  for (let round = 1; round <= size.rounds; round++) {
    console.error(`Round ${round} of ${size.rounds}…`);
    await takeTurns(folders.map((folder) => measureVisit(folder, size)), samples);
  }
  const [now, before] = samples.map((taken) =>
    figures((name) => percentile(taken.flatMap((sample) => sample[name] ?? []), 0.5))
  );
  const ratio = before && figures((name) => now![name] / before[name]);
  if (json) return console.log(JSON.stringify({ now, baseline: before, ratio }, null, 2));
  for (const name of NAMES) {
    const beside = before && ratio ? `, against ${before[name]}: ratio ${ratio[name]}` : "";
    console.log(`${LABELS[name]}: ${now![name]}${beside}`);
  }
});
