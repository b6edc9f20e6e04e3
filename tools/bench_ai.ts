// `deno task bench:ai`: how well a level of the computer plays.
import { LEVELS } from "../game/ai/levels.ts";
import type { Fleet, Layout } from "../game/fleet.ts";
import { seededRandom } from "../game/random.ts";
import { runTool } from "./tool_error.ts";
import { readFleets } from "./ai/fleet_file.ts";
import { REUSES } from "./ai/history.ts";
import { type Duel, measureDuel, measureStrength, type Strength } from "./ai/measure.ts";
import { HELP, type Options, parseOptions } from "./ai/options.ts";
import { STYLES } from "./ai/styles.ts";

/** Dealt from a stream of their own, so that one seed gives every level the same fleets. */
function* dealFleets({ style, games, rules, seed }: Options): Generator<Fleet> {
  const random = seededRandom(2 * seed + 1);
  for (let game = 0; game < games; game++) yield STYLES[style].deal(rules, random);
}

/** From a third stream, so that the targets are the same with a memory and without. */
function dealPasts({ style, seen, reuse, rules, seed }: Options): (fleet: Fleet) => Layout[] {
  const random = seededRandom(-1 - seed);
  const another = (): Layout => STYLES[style].deal(rules, random);
  return (fleet) =>
    Array.from({ length: seen }, reuse ? REUSES[reuse].earlier(fleet, rules, random) : another);
}

function measure(options: Options): Strength | Duel {
  const { level, against, games, rules, fleets, seed } = options;
  const random = seededRandom(2 * seed);
  if (against) return measureDuel(LEVELS[level], LEVELS[against], games, rules, random);
  const targets = fleets ? readFleets(fleets, rules) : dealFleets(options);
  return measureStrength(LEVELS[level], targets, rules, random, dealPasts(options));
}

function describe(options: Options, result: Strength | Duel): string {
  const { level, rules, against, fleets, style, seen, reuse } = options;
  const estimate = (value: number, scale = 1): string =>
    `${(scale * value).toFixed(2)} ± ${(scale * result.standardError).toFixed(2)}`;
  const figures = "winRate" in result
    ? [`wins      ${estimate(result.winRate, 100)} %`]
    : [`misses    ${estimate(result.meanMisses)}`, `shots     ${estimate(result.meanShots)}`];
  return [
    `${level} against ${against ?? fleets ?? `${style} fleets`}, ${rules.name} rules`,
    ...(seen > 0 ? [`seen      ${seen} (${reuse ?? "other fleets"})`] : []),
    `games     ${result.games}`,
    ...figures,
    ...("meanMoves" in result && result.meanMoves !== result.meanShots
      ? [`moves     ${result.meanMoves.toFixed(2)}`]
      : []),
    `p99 move  ${result.p99MoveMs.toFixed(2)} ms`,
  ].join("\n");
}

function run(args: string[]): string {
  if (args.includes("--help") || args.includes("-h")) return HELP;
  const options = parseOptions(args);
  const result = measure(options);
  if (!options.json) return describe(options, result);
  return JSON.stringify({ level: options.level, rules: options.rules.name, ...result });
}

await runTool(() => console.log(run(Deno.args)));
