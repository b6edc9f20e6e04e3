import { openerFor } from "../../cli/browser.ts";
import config from "../../deno.json" with { type: "json" };

const SERVE = config.tasks.serve.split(" ");

/**
 * The `serve` task's permissions and limits on the heap, so that no way of running Armada may do
 * more than that one. A build may also open a browser, until it begins to serve.
 */
export function runFlags(os: string): string[] {
  return [
    // Or Deno would remark at every start on a PC that has no opener.
    "--quiet",
    ...SERVE.filter((word) => /^--(allow-|no-prompt$|v8-flags)/.test(word)),
    `--allow-run=${openerFor(os)[0]}`,
  ];
}

/** For the bundle in a self-extracting file, which must pick up nothing from where it is started. */
export function bundleFlags(os: string): string[] {
  return ["--no-config", "--no-remote", "--no-npm", ...runFlags(os)];
}
