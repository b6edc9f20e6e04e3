// `deno task test [paths and flags]`: runs the suite with whatever this machine has.
import { findChromium } from "./chromium.ts";

async function stdIsCached(): Promise<boolean> {
  const args = ["run", "--cached-only", "--no-lock", "tests/support/std/probe.ts"];
  return (await new Deno.Command(Deno.execPath(), { args }).output()).success;
}

const flags = ["--allow-all", "--no-check"];

if (!await stdIsCached()) {
  console.log("@std is not in Deno's cache (`deno install` fetches it): using the node: adapters.");
  flags.push("--no-remote", "--config", "deno.no-jsr.json");
}

const hasBrowser = findChromium() !== undefined;
const HOW_TO_GET_IT = "Install Chromium (`apt install chromium`) or set CHROMIUM to its path.";
if (!hasBrowser) {
  if (Deno.env.get("CI")) {
    console.error(`CI must run the browser tests, and found no browser. ${HOW_TO_GET_IT}`);
    Deno.exit(1);
  }
  flags.push("--ignore=tests/browser");
}

const { code } = await new Deno.Command(Deno.execPath(), { args: ["test", ...flags, ...Deno.args] })
  .spawn().status;
if (!hasBrowser) console.log(`Skipped the browser tests. ${HOW_TO_GET_IT}`);
Deno.exit(code);
