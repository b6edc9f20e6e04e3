// `deno task test` runs all but the long tests, and `deno task test:long` runs those. Given paths
// or flags, the first runs what they say.
import { globSync } from "node:fs";
import { findChromium } from "./chromium.ts";
import { findFirefox } from "./firefox.ts";
import { denoWithStd } from "./with_std.ts";

const testFiles = (names: string): string[] =>
  names.split(/\s+/).map((name) => `tests/${name}_test.ts`);

// Files start in the order given. Both lists have the slowest first, so that no core waits at the end.

/** The browser's journeys of more than 15 s, and the benchmarks at a toy size. */
const LONG = testFiles(`browser/look browser/match browser/melee browser/plans browser/arcade
  browser/battle browser/rough_network tools/bench_room browser/bot_editor browser/gestures
  browser/catching_up browser/stillness browser/questions browser/term browser/class browser/ways
  tools/bench_load browser/firefox browser/effects browser/wall browser/amendments browser/display
  browser/learning browser/rivals browser/access browser/phones browser/backups browser/input
  browser/progress browser/bot_sandbox browser/career`);

const SLOW = testFiles(`live/commit routes/arbitrary_input process/starter_bots lan/one_room
  cli/start routes/tournament routes/host_sign_in process/kill routes/kept_names`);

/** Each is named, because Deno forgets `--ignore` when it is given both a folder and a file in it. */
function shortTests(): string[] {
  const all = globSync("tests/**/*_test.ts").map((path) => path.replaceAll("\\", "/")).sort();
  return [...new Set([...SLOW, ...all])].filter((path) => !LONG.includes(path));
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
const asked = isShortRun ? shortTests() : Deno.args.flatMap((arg) => arg === "--long" ? LONG : arg);

const missing = BROWSERS.filter(({ find, tests }) =>
  find() === undefined && !(isShortRun && LONG.includes(tests))
);
if (missing.length > 0 && Deno.env.get("CI")) {
  for (const { what, advice } of missing) {
    console.error(`CI must run ${what}, and found no browser. ${advice}`);
  }
  Deno.exit(1);
}

const flags = ["--allow-all", "--no-check", "--parallel"];
if (missing.length > 0) flags.push(`--ignore=${missing.map(({ tests }) => tests).join(",")}`);

// The short tests often wait, so they get more jobs than there are cores. A journey fills a core.
const DENO_JOBS = Deno.env.get("DENO_JOBS") ??
  String(navigator.hardwareConcurrency + (isShortRun ? 2 : 0));
const code = await denoWithStd(["test", ...flags, ...asked], { DENO_JOBS });
for (const { what, advice } of missing) console.log(`Skipped ${what}. ${advice}`);
if (isShortRun) {
  console.log("`deno task test:long` runs the long browser journeys and the benchmarks' tests.");
}
Deno.exit(code);
