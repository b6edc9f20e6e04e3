// `deno task check:embedded`: does `deno compile` take in every template, script, style and picture?
import { globSync } from "node:fs";
import { join } from "node:path";
import { PROJECT_ROOT } from "../server_process.ts";
import { runTool, ToolError } from "../tool_error.ts";
import { leftOut, parseFileList } from "./file_list.ts";
import { compileNative } from "./native.ts";
import { inScratchFolder } from "./run.ts";

/** TypeScript is not listed: what a module imports cannot be left out. */
const RESOURCES = "{bots,cli,game,live,routes,static,store,views}/**/*.{css,eta,js,py,sql,svg,txt}";

/** The packages whose files are sent to browsers. */
const PACKAGES = ["htmx.org", "codemirror", "pyodide"];

await runTool(async () => {
  // Only the list is wanted, so any program can stand in for the runtime and nothing is downloaded.
  const report = await inScratchFolder((folder) =>
    compileNative(Deno.build.target, join(folder, "armada"), { DENORT_BIN: Deno.execPath() })
  );
  const listed = parseFileList(report);
  const wanted = globSync(RESOURCES, { cwd: PROJECT_ROOT }).map((path) =>
    path.replaceAll("\\", "/")
  );
  if (wanted.length === 0) throw new ToolError(`No file matches ${RESOURCES}.`);

  const missing = leftOut(wanted, listed);
  missing.push(...PACKAGES.filter((name) => !listed.some((path) => path.includes(`/${name}/`))));
  if (missing.length > 0) {
    throw new ToolError(
      `Nothing imports these, so an executable lacks them:\n${missing.join("\n")}`,
    );
  }
  console.log(
    `deno compile embeds ${PACKAGES.join(", ")} and all ${wanted.length} resource files.`,
  );
});
