// `deno task test [paths and flags]`: runs the suite with whatever this machine has.
import { findChromium } from "./chromium.ts";
import { findFirefox } from "./firefox.ts";
import { denoWithStd } from "./with_std.ts";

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

const flags = ["--allow-all", "--no-check", "--parallel"];

const missing = BROWSERS.filter(({ find }) => find() === undefined);
if (missing.length > 0) {
  if (Deno.env.get("CI")) {
    for (const { what, advice } of missing) {
      console.error(`CI must run ${what}, and found no browser. ${advice}`);
    }
    Deno.exit(1);
  }
  flags.push(`--ignore=${missing.map(({ tests }) => tests).join(",")}`);
}

// Tests spend much of their time waiting, so one file for each core leaves a small machine idle.
const DENO_JOBS = Deno.env.get("DENO_JOBS") ?? `${navigator.hardwareConcurrency + 1}`;
const code = await denoWithStd(["test", ...flags, ...Deno.args], { DENO_JOBS });
for (const { what, advice } of missing) console.log(`Skipped ${what}. ${advice}`);
Deno.exit(code);
