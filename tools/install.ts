// `deno task install [--root FOLDER]`: installs a global `armada` command that runs this clone.
import { delimiter, join, resolve } from "node:path";
import { readFlags } from "../cli/command_line.ts";
import { runTool, ToolError } from "./tool_error.ts";
import { typedPath } from "./package/typed_path.ts";
import { shimFor } from "./package/shim.ts";
import { PROJECT_ROOT } from "./server_process.ts";

const USAGE = "Usage: deno task install [--root FOLDER]      (the command goes into FOLDER/bin)";
const OPTIONS = { root: { type: "string" }, help: { type: "boolean" } } as const;

/** Where `deno install` puts commands, which Deno's installer adds to the PATH. */
function defaultRoot(): string {
  const home = Deno.env.get(Deno.build.os === "windows" ? "USERPROFILE" : "HOME");
  const root = Deno.env.get("DENO_INSTALL_ROOT") || (home && join(home, ".deno"));
  if (root) return root;
  throw new ToolError("This user has no home folder, so name a place with --root.");
}

function isOnPath(folder: string): boolean {
  return (Deno.env.get("PATH") ?? "").split(delimiter).some((each) => resolve(each) === folder);
}

await runTool(() => {
  const { root, help } = readFlags(Deno.args, OPTIONS, ToolError);
  if (help) return console.log(USAGE);
  const bin = typedPath(join(root ?? defaultRoot(), "bin"));
  const { name, text } = shimFor(Deno.build.os, Deno.execPath(), PROJECT_ROOT);
  try {
    Deno.mkdirSync(bin, { recursive: true });
    Deno.writeTextFileSync(join(bin, name), text, { mode: 0o755 });
  } catch {
    throw new ToolError(`${bin} cannot be written to; name another place with --root.`);
  }
  console.log(`Installed ${join(bin, name)}. It runs this clone, so keep the clone where it is.`);
  if (!isOnPath(bin)) console.log(`To start it as "armada", add ${bin} to your PATH.`);
});
