// `deno task compile [flags]`: builds Armada as one file. See docs/building.md.
import { build } from "./package/build.ts";
import { runTool } from "./tool_error.ts";
import { compileNative } from "./package/native.ts";
import { planBuild, USAGE } from "./package/plan.ts";
import { buildSelfExtracting } from "./package/self_extracting.ts";

await runTool(async () => {
  if (Deno.args.includes("--help")) return console.log(USAGE);
  const plan = planBuild(Deno.args, Deno.build.target);
  await build(plan, { compileNative, buildSelfExtracting, print: console.log });
});
