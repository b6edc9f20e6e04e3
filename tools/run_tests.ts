// `deno task test [paths and flags]`: runs the suite with whatever this machine has.
import { findChromium } from "./chromium.ts";
import { findFirefox } from "./firefox.ts";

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

async function stdIsCached(): Promise<boolean> {
  const args = ["run", "--cached-only", "--no-lock", "tests/support/std/probe.ts"];
  return (await new Deno.Command(Deno.execPath(), { args }).output()).success;
}

const flags = ["--allow-all", "--no-check", "--parallel"];

if (!await stdIsCached()) {
  console.log("@std is not in Deno's cache (`deno install` fetches it): using the node: adapters.");
  flags.push("--no-remote", "--config", "deno.no-jsr.json");
}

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
const args = ["test", ...flags, ...Deno.args];
const { code } = await new Deno.Command(Deno.execPath(), { args, env: { DENO_JOBS } })
  .spawn().status;
for (const { what, advice } of missing) console.log(`Skipped ${what}. ${advice}`);
Deno.exit(code);
