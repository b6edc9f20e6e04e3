// `deno task test` runs all but the long tests, and `deno task test:long` runs those. Given paths
// or flags, the first runs what they say.
import { findChromium } from "./chromium.ts";
import { findFirefox } from "./firefox.ts";
import { denoWithStd } from "./with_std.ts";

const inBrowser = (names: string): string[] =>
  names.split(/\s+/).map((name) => `tests/browser/${name}_test.ts`);

// Files start in the order given. Both lists have the slowest first, so that no core waits at the end.
/** Whole journeys in a browser, and the benchmarks at a toy size. */
const LONG = [
  "tests/tools/bench_room_test.ts",
  "tests/tools/bench_load_test.ts",
  ...inBrowser(`look match melee term plans stillness battle rough_network catching_up bot_editor
    questions ways effects gestures arcade class display input phones wall rivals firefox
    bot_sandbox amendments access backups progress learning`),
];
const SLOWEST_OF_THE_REST = [
  "tests/live/commit_test.ts",
  "tests/lan/one_room_test.ts",
  "tests/routes/arbitrary_input_test.ts",
  "tests/routes/tournament_test.ts",
  "tests/process",
  "tests/cli",
];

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
const asked = isShortRun
  ? [...SLOWEST_OF_THE_REST, "tests"]
  : Deno.args.flatMap((arg) => arg === "--long" ? LONG : arg);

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
const ignored = [...isShortRun ? LONG : [], ...missing.map(({ tests }) => tests)];
if (ignored.length > 0) flags.push(`--ignore=${ignored.join(",")}`);

// The short tests often wait, so they get one job more than there are cores. A browser fills a core.
const DENO_JOBS = Deno.env.get("DENO_JOBS") ??
  String(navigator.hardwareConcurrency + (isShortRun ? 1 : 0));
const code = await denoWithStd(["test", ...flags, ...asked], { DENO_JOBS });
for (const { what, advice } of missing) console.log(`Skipped ${what}. ${advice}`);
if (isShortRun) {
  console.log("`deno task test:long` runs the long browser journeys and the benchmarks' tests.");
}
Deno.exit(code);
