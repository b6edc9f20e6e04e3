import { hash } from "node:crypto";
import { basename, dirname, join } from "node:path";
import { ToolError } from "../tool_error.ts";
import { RuntimeUnavailable } from "./native.ts";
import type { Job, Plan } from "./plan.ts";

export interface Workshop {
  compileNative(target: string, output: string): Promise<unknown>;
  buildSelfExtracting(target: string, output: string): Promise<void>;
  print(text: string): void;
}

export async function build(plan: Plan, workshop: Workshop): Promise<void> {
  for (const job of plan.jobs) {
    await replaceWhenWhole(
      job.output,
      (draft) =>
        plan.offline
          ? workshop.buildSelfExtracting(job.target, draft)
          : compileOrFallBack(plan, job.target, draft, workshop),
    );
    const megabytes = (await Deno.stat(job.output)).size / 1e6;
    workshop.print(`Built ${job.output} (${megabytes.toFixed(1)} MB).`);
  }
  if (plan.checksumFile) {
    await Deno.writeTextFile(plan.checksumFile, plan.jobs.map(checksumLine).join(""));
    workshop.print(`Wrote ${plan.checksumFile}.`);
  }
}

async function compileOrFallBack(
  plan: Plan,
  target: string,
  draft: string,
  workshop: Workshop,
): Promise<void> {
  try {
    await workshop.compileNative(target, draft);
  } catch (error) {
    if (!(error instanceof RuntimeUnavailable)) throw error;
    // A checksummed set is for handing out, and must not hold one file of another kind.
    if (plan.checksumFile) {
      throw new ToolError(`${howToSupply(target)}\nOr add --offline, for self-extracting files.`);
    }
    workshop.print(
      "Deno's runtime could not be downloaded, so this will be a self-extracting file " +
        "(as with --offline).",
    );
    await workshop.buildSelfExtracting(target, draft).catch((failure: Error) => {
      throw new ToolError(`${failure.message}\n\n${howToSupply(target)}`);
    });
  }
}

function howToSupply(target: string): string {
  return `Deno's runtime for ${target} could not be downloaded.
Build once with the internet connected. Or fetch denort-${target}.zip from the release
of Deno ${Deno.version.deno}, unzip it here, set DENORT_BIN to the file and build that one target.`;
}

/** A failed build must leave neither half a file nor a hole where the last good one was. */
async function replaceWhenWhole(
  output: string,
  write: (draft: string) => Promise<void>,
): Promise<void> {
  const unwritable = (error: Error): never => {
    throw new ToolError(`${output} cannot be written (${error.message.split(/ \(os error/)[0]}).`);
  };
  await Deno.mkdir(dirname(output), { recursive: true }).catch(unwritable);
  const folder = await Deno.makeTempDir({ dir: dirname(output), prefix: ".draft" }).catch(
    unwritable,
  );
  try {
    const draft = join(folder, basename(output));
    await write(draft);
    await Deno.rename(draft, output).catch(unwritable);
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}

/** In the form that `sha256sum --check` reads. */
function checksumLine({ output }: Job): string {
  return `${hash("sha256", Deno.readFileSync(output))}  ${basename(output)}\n`;
}
