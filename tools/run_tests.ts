// `deno task test` runs all but the long tests, and `deno task test:long` runs those. Given paths
// or flags, the first runs what they say.
import { globSync } from "node:fs";
import { findChromium } from "./chromium.ts";
import { findFirefox } from "./firefox.ts";
import { type Outcome, runBatches } from "./test_batches.ts";
import { denoWithStd, stdFlags } from "./with_std.ts";

const testFiles = (names: string): string[] =>
  names.split(/\s+/).map((name) => `tests/${name}_test.ts`);

// Both lists have the slowest first, so that no core waits at the end.

/** The browser's journeys of more than 15 s, and the benchmarks at a toy size. */
const LONG = testFiles(`browser/look browser/match browser/melee browser/plans browser/arcade
  browser/battle browser/rough_network tools/bench_room browser/bot_editor browser/gestures
  browser/catching_up browser/stillness browser/questions browser/term browser/class browser/ways
  tools/bench_load browser/firefox browser/effects browser/wall browser/amendments browser/display
  browser/learning browser/rivals browser/access browser/phones browser/backups browser/input
  browser/progress browser/bot_sandbox browser/career`);

const SLOW = testFiles(`live/commit routes/arbitrary_input lan/one_room process/starter_bots
  routes/tournament process/kill cli/start routes/host_sign_in routes/kept_names room/room
  data/restore data/start data/scrubbing browser/lan`);

/** Quick files share a process, since starting one takes longer than most of them do. */
const BATCH = 6;

function shortBatches(): string[][] {
  const quick = globSync("tests/**/*_test.ts").map((path) => path.replaceAll("\\", "/")).sort()
    .filter((path) => !LONG.includes(path) && !SLOW.includes(path));
  const batches = SLOW.map((path) => [path]);
  while (quick.length > 0) batches.push(quick.splice(0, BATCH));
  return batches;
}

const BROWSERS = [
  {
    find: findChromium,
    tests: "tests/browser",
    what: "the browser tests",
    advice: "Install Chromium (`apt install chromium`) or set CHROMIUM to its path.",
  },
  {
    find: findFirefox,
    tests: "tests/browser/firefox_test.ts",
    what: "the match in Firefox",
    advice: "Install Firefox (`apt install firefox-esr`) or set FIREFOX to its path.",
  },
];

const isShortRun = Deno.args.length === 0;
const isLongRun = Deno.args.join() === "--long";

const missing = BROWSERS.filter(({ find, tests }) =>
  find() === undefined && !(isShortRun && LONG.includes(tests))
);
if (missing.length > 0 && Deno.env.get("CI")) {
  for (const { what, advice } of missing) {
    console.error(`CI must run ${what}, and found no browser. ${advice}`);
  }
  Deno.exit(1);
}

const FLAGS = ["--allow-all", "--no-check"];
const skipped = missing.map(({ tests }) => tests);

async function runFiles(args: string[]): Promise<Outcome> {
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), { args }).output();
  return { passed: success, output: await new Blob([stdout, stderr]).text() };
}

async function runSuite(batches: string[][], spareJobs: number): Promise<boolean> {
  const jobs = Deno.env.get("DENO_JOBS") || String(navigator.hardwareConcurrency + spareJobs);
  if (!/^[1-9]\d?$/.test(jobs)) {
    console.error(`DENO_JOBS must be a whole number from 1 to 99, not "${jobs}".`);
    Deno.exit(1);
  }
  const possible = batches
    .map((files) => files.filter((path) => !skipped.some((tests) => path.startsWith(tests))))
    .filter((files) => files.length > 0);
  const command = ["test", ...await stdFlags(), ...FLAGS];
  return runBatches(
    possible,
    Number(jobs),
    (files) => runFiles([...command, ...files]),
    console.log,
  );
}

async function runAsked(): Promise<boolean> {
  // The short tests often wait, so they get more jobs than there are cores. A journey fills a core.
  if (isShortRun) return runSuite(shortBatches(), 2);
  if (isLongRun) return runSuite(LONG.map((path) => [path]), 0);
  const ignore = skipped.length > 0 ? [`--ignore=${skipped.join(",")}`] : [];
  const asked = Deno.args.flatMap((arg) => arg === "--long" ? LONG : arg);
  return await denoWithStd(["test", ...FLAGS, "--parallel", ...ignore, ...asked]) === 0;
}

const passed = await runAsked();
for (const { what, advice } of missing) console.log(`Skipped ${what}. ${advice}`);
if (isShortRun) {
  console.log("`deno task test:long` runs the long browser journeys and the benchmarks' tests.");
}
console.log(passed ? "The tests passed." : "Some tests failed.");
Deno.exit(passed ? 0 : 1);
