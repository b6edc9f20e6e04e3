import { join } from "node:path";
import { RUN_FLAGS } from "./run_flags.ts";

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
  const args = `run --no-remote --config ${config} ${RUN_FLAGS.join(" ")} ${main}`;
  if (os === "windows") return { name: "armada.cmd", text: `@${quote(deno)} ${args} %*\r\n` };
  return {
    name: "armada",
    text: `#!/bin/sh
deno=${quote(deno)}
[ -x "$deno" ] || deno=deno
exec "$deno" ${args} "$@"
`,
  };
}

function quoteForSh(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}

function quoteForCmd(text: string): string {
  return `"${text.replaceAll("%", "%%")}"`;
}
