import { join } from "node:path";
import { runFlags } from "./run_flags.ts";

export interface Shim {
  readonly name: string;
  readonly text: string;
}

/**
 * A script that runs the clone from any folder. It names `deno` by its path, which the script of
 * `deno install` does not, because a Deno that came through npx is on no PATH.
 */
export function shimFor(os: string, deno: string, clone: string): Shim {
  const quote = os === "windows" ? quoteForCmd : quoteForSh;
  const [config, main] = ["deno.json", "main.ts"].map((file) => quote(join(clone, file)));
  const args = `run --no-remote --config ${config} ${runFlags(os).join(" ")} ${main}`;
  if (os === "windows") return { name: "armada.cmd", text: batchFile(`${quote(deno)} ${args} %*`) };
  return {
    name: "armada",
    text: `#!/bin/sh
deno=${quote(deno)}
[ -x "$deno" ] || deno=deno
exec "$deno" ${args} "$@"
`,
  };
}

/**
 * cmd reads each line in the console's code page, which is seldom UTF-8. So the page is changed
 * while the command's line is read, and that line changes it back.
 */
function batchFile(command: string): string {
  if (/^\p{ASCII}*$/u.test(command)) return `@${command}\r\n`;
  // Without `<nul`, chcp swallows what was meant for the server.
  const chcp = "%SystemRoot%\\System32\\chcp.com";
  return [
    "@setlocal",
    `@for /f "tokens=2 delims=:." %%p in ('${chcp} ^<nul') do @set page=%%p`,
    `@${chcp} 65001 <nul >nul`,
    `@${chcp} %page% <nul >nul & ${command}`,
    "",
  ].join("\r\n");
}

function quoteForSh(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}

function quoteForCmd(text: string): string {
  return `"${text.replaceAll("%", "%%")}"`;
}
